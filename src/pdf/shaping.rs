//! Text into kerned glyphs. Each character takes the first font that has it.

use super::Area;
use crate::problem::{Problem, read_bytes};
use crate::scene::fonts::lacking;
use harfrust::{Buffer, Font, GlyphId, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont};
use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};
use std::{ops::Range, path::Path};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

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
    pub(super) ink: Area,
    pub(super) glyphs: Vec<Glyph>,
    /// The first character that no font has.
    missing: Option<char>,
}

impl Run {
    /// Fails if no font has one of its characters.
    pub fn check(&self) -> Result<(), Problem> {
        let Some(letter) = self.missing else { return Ok(()) };
        Err(lacking(letter, &self.text).hint("remove it, or name a file that has it as `font`"))
    }
}

/// A typeface, and how much larger than the rest of its run it is set.
type Choice = (usize, f32);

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

pub(super) struct Typeface {
    pub bytes: Cow<'static, [u8]>,
    pub font: Font,
    /// A plan costs more to make than a line does to shape.
    plans: RwLock<Vec<Arc<ShapePlan>>>,
}

type Runs = HashMap<String, Arc<Run>>;

/// The fonts of one book, and all that has been shaped with them.
pub struct Fonts {
    /// The built-in ones, parsed on first use, and then the author's.
    typefaces: Vec<OnceLock<Typeface>>,
    /// For each [`Face`], the typefaces to try, and the runs so far.
    faces: [(Vec<usize>, RwLock<Runs>); 7],
}

const BUILT_IN: [fn() -> &'static [u8]; 7] = [
    || notosans::REGULAR_TTF,
    || notosans::BOLD_TTF,
    || notosans::ITALIC_TTF,
    || notosans::BOLD_ITALIC_TTF,
    dejavu::sans_mono::regular,
    dejavu::sans::regular,
    dejavu::sans::bold,
];

impl Typeface {
    fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(path)?;
        let refuse = |fault: &str| {
            Problem::new(format!("{} {fault}", path.file_name().unwrap_or_default().display()))
                .hint("name a static TrueType or OpenType font: a .ttf or .otf file")
        };
        let font = Font::new(bytes.clone(), 0).filter(|font| font.units_per_em() > 0);
        let font = font.ok_or_else(|| refuse("is not a font"))?;
        if font.axes().get(0).is_some() {
            return Err(refuse("is a variable font, which presses misprint"));
        }
        let typeface = Self { bytes: bytes.into(), font, plans: RwLock::default() };
        typeface.subset(&[0]).map_err(|_| refuse("has no outlines that a PDF can hold"))?;
        Ok(typeface)
    }

    fn has(&self, letter: char) -> bool {
        self.font.charmap().map_unicode(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    fn plan(&self, buffer: &Buffer) -> Arc<ShapePlan> {
        let (script, direction) = (buffer.script(), buffer.direction());
        let key = ShapePlanKey::new(&self.font, script, direction);
        let mut plans = self.plans.write().unwrap_or_else(PoisonError::into_inner);
        plans.iter().find(|plan| key.matches(plan)).cloned().unwrap_or_else(|| {
            let plan = Arc::new(ShapePlan::new(&self.font, direction, script, None, &[]));
            plans.push(plan.clone());
            plan
        })
    }

    /// Shapes a `part` of the run's text onto its end.
    fn shape(&self, (font, zoom): Choice, part: Range<usize>, run: &mut Run) {
        let (shaper, mut buffer) = (ShaperFont::new(&self.font), Buffer::new());
        let text = &run.text[part.clone()];
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let plan = self.plan(&buffer);
        if harfrust::shape(&shaper, &mut buffer, ShapeOptions::new().plan(Some(&plan))).is_err() {
            run.missing = run.missing.or(text.chars().next());
            return;
        }
        let em = |units: i32| zoom * units as f32 / f32::from(self.font.units_per_em());
        let mut starts: Vec<_> =
            buffer.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.push(text.len());
        starts.sort_unstable();
        let mut previous = None;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (id, start) = (GlyphId::new(info.glyph_id), info.cluster as usize);
            if id == GlyphId::NOTDEF {
                run.missing = run.missing.or(text[start..].chars().next());
            }
            let (x, rise) = (run.width + em(position.x_offset), em(position.y_offset));
            if let Some(ink) = shaper.glyph_extents(id).filter(|ink| ink.width != 0) {
                let (left, top) = (x + em(ink.x_bearing), -rise - em(ink.y_bearing));
                run.ink.join(Area::new(left, top, em(ink.width), em(ink.height.abs())));
            }
            // Of several glyphs for one character, the first carries the text.
            let repeated = previous.replace(start) == Some(start);
            let end =
                if repeated { start } else { starts[starts.partition_point(|&it| it <= start)] };
            run.glyphs.push(Glyph {
                font,
                zoom,
                id: info.glyph_id as u16,
                x: (x * 1000.0).round() as i32,
                rise: (rise * 1000.0).round() as i32,
                width: shaper.glyph_h_advance(id) * 1000 / i32::from(self.font.units_per_em()),
                text: part.start + start..part.start + end,
            });
            run.width += em(position.x_advance);
        }
    }
}

impl Fonts {
    /// A problem is [about](Problem::about) `font`, `bold_font` or `italic_font`.
    pub fn new(own: OwnFonts) -> Result<Self, Problem> {
        let mut typefaces: Vec<_> = BUILT_IN.iter().map(|_| OnceLock::new()).collect();
        let mut read = |path: Option<&Path>, setting| {
            let typeface = path.map(Typeface::read).transpose().map_err(|it| it.about(setting))?;
            Ok(typeface.map(|typeface| {
                typefaces.push(typeface.into());
                typefaces.len() - 1
            }))
        };
        let regular = read(own.regular, "font")?;
        let (bold, italic) = (read(own.bold, "bold_font")?, read(own.italic, "italic_font")?);
        let [sans, sans_bold, sans_italic, both, mono, symbols, bold_symbols] =
            std::array::from_fn(Some);
        let faces = [
            vec![regular, sans, symbols],
            vec![bold, regular, sans_bold, bold_symbols, symbols],
            vec![italic, regular, sans_italic, symbols],
            vec![bold, italic, regular, both, bold_symbols, symbols],
            vec![mono, sans, symbols, regular],
            vec![sans, symbols, regular],
            vec![sans_bold, bold_symbols, symbols, bold, regular],
        ];
        let faces = faces.map(|order| (order.into_iter().flatten().collect(), RwLock::default()));
        Ok(Self { typefaces, faces })
    }

    pub(super) fn typeface(&self, index: usize) -> &Typeface {
        self.typefaces[index].get_or_init(|| {
            let bytes = BUILT_IN[index]();
            let font = Font::new(bytes, 0).expect("the built-in fonts are fonts");
            Typeface { bytes: bytes.into(), font, plans: RwLock::default() }
        })
    }

    pub fn shape(&self, text: &str, face: Face) -> Arc<Run> {
        let (order, runs) = &self.faces[face as usize];
        if let Some(run) = runs.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return run.clone();
        }
        let run = Arc::new(self.shape_afresh(text, face, order));
        runs.write().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned(), run.clone());
        run
    }

    fn shape_afresh(&self, text: &str, face: Face, order: &[usize]) -> Run {
        let text: String = text.nfc().map(|it| if it.is_control() { ' ' } else { it }).collect();
        let mut parts: Vec<(Choice, Range<usize>)> = Vec::new();
        let in_scene = matches!(face, Face::Board | Face::BoardBold);
        for (at, letter) in text.char_indices() {
            let has = |font: &usize| self.typeface(*font).has(letter);
            let last = parts.last().map(|((font, _), _)| *font);
            // An accent stays with its letter. A joiner that no font has is left to the shaper.
            let font = last.filter(|font| is_combining_mark(letter) && has(font));
            let font =
                font.or_else(|| order.iter().copied().find(has)).or(last).unwrap_or(order[0]);
            let font = (font, if ARROWS.contains(&letter) && !in_scene { ARROW_ZOOM } else { 1.0 });
            match parts.last_mut() {
                Some((last, part)) if *last == font => part.end = at + letter.len_utf8(),
                _ => parts.push((font, at..at + letter.len_utf8())),
            }
        }
        let mut run = Run { text, width: 0.0, ink: Area::EMPTY, glyphs: Vec::new(), missing: None };
        for (font, part) in parts {
            self.typeface(font.0).shape(font, part, &mut run);
        }
        run
    }
}
