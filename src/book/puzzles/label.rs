//! What stands with a puzzle: its number, level and target, its answer's page, and its QR code.

use super::qr::Qr;
use crate::book::parts::manuscript::{Entry, Manuscript, level_name};
use crate::book::text::style::{CAPITAL, Style, Type};
use crate::kit::Sheet;
use crate::pdf::{Frame, Mark, Pair};
use crate::scene::Rgb;
use crate::words::Phrase;
use jiff::civil::Date;

/// Between a label and its puzzle. It is also the clear border that a QR code needs.
pub const GAP: f32 = 6.0;

/// One puzzle's label.
pub struct Label {
    number: String,
    /// Its date, its level and its target.
    facts: Vec<String>,
    /// The same without the level, where a date can stand in for it.
    brief: Vec<String>,
    qr: Option<Qr>,
}

/// The room that holds any label of a chapter.
#[derive(Clone, Copy, Default)]
pub struct LabelRoom {
    number: f32,
    /// The widest text with the facts on one line, and with a line each.
    joined: f32,
    apart: f32,
    facts: usize,
    pub qr: f32,
}

fn number_type(style: &Style) -> Type {
    style.small.display().sized(line_pitch(style) / CAPITAL + style.small.size)
}

fn line_pitch(style: &Style) -> f32 {
    style.small.size * 1.3
}

impl Label {
    pub fn new(entry: &Entry, sheet: &Sheet, manuscript: &Manuscript, style: &Style) -> Self {
        let level = entry.puzzle.level().map(|level| level_name(style.words, level).to_owned());
        let target = sheet.target.as_ref().map(|target| style.words.say(target));
        // The player has an author's pictures only if the site publishes them.
        let own = |name: &&str| manuscript.catalog.own_pictures().get(name).is_some();
        let base = manuscript.base_url.filter(|_| !sheet.board.pictures().iter().any(own));
        let (game, puzzle) = (entry.puzzle.game().name(), &entry.puzzle);
        let qr =
            base.and_then(|base| Qr::new(&format!("{base}{game}/play.html#{}", puzzle.code())));
        let date = entry.date.map(|date| written(date, style));
        let brief = date.clone().or(level.clone()).into_iter().chain(target.clone()).collect();
        let facts = date.into_iter().chain(level).chain(target).collect();
        Self { number: entry.number.to_string(), facts, brief, qr }
    }

    /// `reference` is as wide as any that points to its answer.
    pub fn room(&self, reference: f32, style: &Style) -> LabelRoom {
        let width = |text: &String| style.width(text, style.small.bold());
        LabelRoom {
            number: style.width(&self.number, number_type(style)),
            joined: width(&self.brief.join(" · ")).max(reference),
            apart: self.brief.iter().map(width).fold(reference, f32::max),
            facts: self.brief.len(),
            qr: self.qr.as_ref().map_or(0.0, Qr::side),
        }
    }

    /// The label as a line over a puzzle `width` wide.
    pub fn over(&self, look: &LabelLook, width: f32) -> Frame {
        let LabelLook { style, room, .. } = *look;
        let mut frame = Frame::new(width, room.over(style).1);
        let number = style.line(&self.number, number_type(style).coloured(look.accent));
        let (x, top) = (number.width + style.small.size * 0.7, frame.height - number.height - 1.0);
        frame.put(0.0, top, number);
        let line = |facts: &[String]| style.line(&facts.join(" · "), style.small.bold());
        let fits = |facts: &Frame| x + facts.width + room.qr <= width;
        let facts = Some(line(&self.facts)).filter(fits).unwrap_or_else(|| line(&self.brief));
        match look.reference() {
            Some(reference) => {
                frame.put(x, top, facts);
                frame.put(x, top + line_pitch(style), reference);
            }
            None => frame.put(x, top + line_pitch(style), facts),
        }
        if room.qr > 0.0 {
            frame.put(width - room.qr, frame.height - room.qr, self.qr(room.qr));
        }
        frame
    }

    /// The label as a column beside a puzzle.
    pub fn beside(&self, look: &LabelLook) -> Frame {
        let LabelLook { style, room, .. } = *look;
        let mut frame = style.line(&self.number, number_type(style).coloured(look.accent));
        frame.height += style.small.size * 0.4;
        let facts = self.brief.iter().map(|fact| style.line(fact, style.small.bold()));
        for line in facts.chain(look.reference()) {
            frame.stack(line_pitch(style) - line.height, line);
        }
        frame.stack(GAP + style.small.size / 2.0, self.qr(room.qr));
        frame
    }

    pub fn qr(&self, side: f32) -> Frame {
        self.qr.as_ref().map(|qr| qr.draw(side)).unwrap_or_default()
    }
}

fn written(date: Date, style: &Style) -> String {
    let month = style.words.of("date", &format!("month-{}", date.month())).to_owned();
    let phrase = Phrase::key("date.day").with(date.day() as u32).with(month);
    style.words.say(&phrase.with(date.year() as u32))
}

/// What a label is set with.
pub struct LabelLook<'a> {
    pub style: &'a Style<'a>,
    pub room: LabelRoom,
    pub accent: Rgb,
    /// `None` where the answers are not in this file.
    pub answer_page: Option<usize>,
}

impl LabelLook<'_> {
    fn reference(&self) -> Option<Frame> {
        self.answer_page.map(|page| reference(self.style, "book.answer-on", page))
    }
}

/// Quiet words that name a page, and lead to it on a screen.
pub fn reference(style: &Style, key: &'static str, page: usize) -> Frame {
    let mut frame = style.line(&style.counted(key, page), style.small.coloured(style.quiet));
    frame.put(0.0, -2.0, Mark::Link { width: frame.width, height: frame.height + 4.0, page });
    frame
}

impl LabelRoom {
    /// For the words alone.
    #[must_use]
    pub fn without_qr(self) -> Self {
        Self { qr: 0.0, ..self }
    }

    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            number: self.number.max(other.number),
            joined: self.joined.max(other.joined),
            apart: self.apart.max(other.apart),
            facts: self.facts.max(other.facts),
            qr: self.qr.max(other.qr),
        }
    }

    /// The least width, and the height, of a label over its puzzle.
    pub fn over(&self, style: &Style) -> Pair {
        let qr = if self.qr > 0.0 { self.qr + GAP } else { 0.0 };
        let height = number_type(style).size * CAPITAL + 1.0;
        (self.number + style.small.size * 0.7 + self.joined + qr, height.max(self.qr))
    }

    /// The width, and the least height, of a label beside its puzzle.
    pub fn beside(&self, style: &Style) -> Pair {
        let text = number_type(style).size + (self.facts + 1) as f32 * line_pitch(style);
        (self.number.max(self.apart).max(self.qr), text + 2.0 * GAP + self.qr)
    }
}
