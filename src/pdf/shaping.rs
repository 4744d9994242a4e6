//! Text into kerned glyphs. Each character takes the first font that has it.

use super::typeface::{BuiltIn, Choice, Typeface};
use super::{Area, Pair};
use crate::problem::Problem;
use crate::project::BookStyle;
use crate::scene::{Align, Text, fonts::lacking};
use harfrust::Direction;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};
use std::{ops::Range, path::Path};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The most runs that a face remembers. Each puzzle's number is one, and is soon done with.
const MOST_RUNS: usize = 8192;
/// At the size of the text round them, ↻ and ↺ are too small to tell apart.
const ARROWS: [char; 2] = ['↺', '↻'];
const ARROW_ZOOM: f32 = 1.3;

/// A style of type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    /// For titles and numbers.
    Display,
    Code,
    /// In scenes, whose games have counted on the built-in font's widths.
    Board,
    BoardBold,
}

/// An author's font files.
#[derive(Clone, Copy, Default)]
pub struct OwnFonts<'a> {
    pub regular: Option<&'a Path>,
    pub bold: Option<&'a Path>,
    pub italic: Option<&'a Path>,
}

/// One line of shaped text. Its lengths are in ems.
#[derive(Debug)]
pub struct Run {
    pub text: String,
    pub width: f32,
    /// The box round its outlines, from the start of its baseline.
    pub ink: Area,
    pub(super) glyphs: Vec<Glyph>,
    /// The first character that no font has.
    pub(super) missing: Option<char>,
}

impl Run {
    fn empty(text: &str) -> Self {
        let text =
            text.nfc().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        Self { text, width: 0.0, ink: Area::EMPTY, glyphs: Vec::new(), missing: None }
    }

    /// Fails if no font has one of its characters.
    pub fn check(&self) -> Result<(), Problem> {
        let Some(letter) = self.missing else { return Ok(()) };
        Err(lacking(letter, &self.text).hint("remove it, or name a file that has it as `font`"))
    }
}

/// Its lengths are in thousandths of an em, as in a PDF.
#[derive(Debug)]
pub(super) struct Glyph {
    pub font: usize,
    pub zoom: f32,
    pub id: u16,
    pub x: i32,
    pub rise: i32,
    /// The width that the PDF's font will state, before `zoom`.
    pub width: i32,
    /// The bytes of the run's text that it stands for.
    pub text: Range<usize>,
}

type Runs = HashMap<String, Arc<Run>>;

/// The fonts of one book, and what has lately been shaped with them.
pub struct Fonts {
    /// The built-in ones, parsed on first use, and then the author's.
    typefaces: Vec<OnceLock<Typeface>>,
    /// For each [`Face`], the typefaces to try, and the runs so far.
    faces: [(Vec<Choice>, RwLock<Runs>); 8],
}

impl Fonts {
    /// A problem is [about](Problem::about) `font`, `bold_font` or `italic_font`.
    pub fn new(style: BookStyle, own: OwnFonts) -> Result<Self, Problem> {
        use BuiltIn::*;
        let mut typefaces: Vec<_> = BuiltIn::ALL.iter().map(|_| OnceLock::new()).collect();
        let mut read = |path: Option<&Path>, setting| {
            let typeface = path.map(Typeface::read).transpose();
            Ok(typeface.map_err(|problem| problem.about(setting))?.map(|typeface| {
                typefaces.push(typeface.into());
                (typefaces.len() - 1, 1.0)
            }))
        };
        let regular = read(own.regular, "font")?;
        let (bold, italic) = (read(own.bold, "bold_font")?, read(own.italic, "italic_font")?);
        let family = match style {
            BookStyle::Modern => [Sans, SansBold, SansItalic, SansBoldItalic, SansBold],
            BookStyle::Classic => [Serif, SerifBold, SerifItalic, SerifBoldItalic, SerifBold],
            BookStyle::Playful => [Round, RoundBold, RoundItalic, RoundBoldItalic, RoundDisplay],
        };
        let order = |before: &[Option<Choice>], built_in: &[BuiltIn]| {
            let built_in = built_in.iter().map(|font| font.choice());
            // An author's font has the last word on any character that the others lack.
            let all = before.iter().flatten().copied().chain(built_in).chain(regular);
            (all.collect(), RwLock::default())
        };
        let faces = [
            order(&[regular], &[family[0], Sans, Symbols]),
            order(&[bold, regular], &[family[1], SansBold, SymbolsBold, Symbols]),
            order(&[italic, regular], &[family[2], SansItalic, Symbols]),
            order(&[bold, italic, regular], &[family[3], SansBoldItalic, SymbolsBold, Symbols]),
            order(&[bold, regular], &[family[4], family[1], SansBold, SymbolsBold, Symbols]),
            order(&[], &[Mono, Sans, Symbols]),
            order(&[], &[Sans, Symbols]),
            order(&[], &[SansBold, SymbolsBold, Symbols]),
        ];
        Ok(Self { typefaces, faces })
    }

    pub(super) fn typeface(&self, index: usize) -> &Typeface {
        self.typefaces[index].get_or_init(|| Typeface::built_in(index))
    }

    /// A whole line, with any Hebrew or Arabic in it running from right to left.
    pub fn shape(&self, text: &str, face: Face) -> Arc<Run> {
        let runs = &self.faces[face as usize].1;
        if let Some(run) = runs.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return run.clone();
        }
        let mut run = Run::empty(text);
        let whole = 0..run.text.len();
        let stretches = match bidi(&run.text) {
            Some(order) => stretches(&order, whole),
            None => vec![(whole, false)],
        };
        for (stretch, backwards) in stretches {
            self.extend(&mut run, stretch, backwards, face);
        }
        let (run, mut runs) = (Arc::new(run), runs.write().unwrap_or_else(PoisonError::into_inner));
        if runs.len() == MOST_RUNS {
            runs.clear();
        }
        runs.insert(text.to_owned(), run.clone());
        run
    }

    /// A scene's text, and the start of its baseline.
    pub(super) fn place(&self, text: &Text) -> (Arc<Run>, Pair) {
        let run = self.shape(&text.text, if text.bold { Face::BoardBold } else { Face::Board });
        let before = match text.align {
            Align::Start => 0.0,
            Align::Middle => run.width / 2.0,
            Align::End => run.width,
        };
        (run, (text.at.x as f32 - before * text.size as f32, text.at.y as f32))
    }

    /// A part of a line, whose direction the text round it has decided.
    pub fn shape_one_way(&self, text: &str, face: Face, backwards: bool) -> Arc<Run> {
        let mut run = Run::empty(text);
        let whole = 0..run.text.len();
        self.extend(&mut run, whole, backwards, face);
        Arc::new(run)
    }

    /// Shapes a stretch of the run's text onto its right-hand end.
    fn extend(&self, run: &mut Run, stretch: Range<usize>, backwards: bool, face: Face) {
        let order = &self.faces[face as usize].0;
        let in_scene = matches!(face, Face::Board | Face::BoardBold);
        let mut parts: Vec<(Choice, Range<usize>)> = Vec::new();
        for (offset, letter) in run.text[stretch.clone()].char_indices() {
            let has = |(font, _): &Choice| self.typeface(*font).has(letter);
            let last = parts.last().map(|(choice, _)| *choice);
            // An accent stays with its letter. A joiner that no font has is left to the shaper.
            let choice = last.filter(|choice| is_combining_mark(letter) && has(choice));
            let choice = choice.or_else(|| order.iter().copied().find(has)).or(last);
            let mut choice = choice.unwrap_or(order[0]);
            if ARROWS.contains(&letter) && !in_scene {
                choice.1 = ARROW_ZOOM;
            }
            let start = stretch.start + offset;
            match parts.last_mut() {
                Some((last, part)) if *last == choice => part.end = start + letter.len_utf8(),
                _ => parts.push((choice, start..start + letter.len_utf8())),
            }
        }
        if backwards {
            parts.reverse();
        }
        let way = if backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        for (choice, part) in parts {
            self.typeface(choice.0).shape(choice, part, way, run);
        }
    }
}

/// The directions within `text`. `None` if it all runs from left to right.
pub fn bidi(text: &str) -> Option<ParagraphBidiInfo<'_>> {
    const FIRST_HEBREW: char = '\u{590}';
    let may_turn = text.chars().any(|letter| letter >= FIRST_HEBREW);
    may_turn.then(|| ParagraphBidiInfo::new(text, None)).filter(ParagraphBidiInfo::has_rtl)
}

/// The stretches of a line from left to right, each with whether it runs backwards.
pub fn stretches(order: &ParagraphBidiInfo, line: Range<usize>) -> Vec<(Range<usize>, bool)> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = order.visual_runs(line);
    runs.into_iter().map(|run| (run.clone(), levels[run.start].is_rtl())).collect()
}
