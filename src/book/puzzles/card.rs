//! One puzzle's key, as the answers set it. A list of moves is read back from the lines as they
//! were set, and replayed.

use super::figure;
use super::label::reference;
use crate::book::parts::manuscript::{Entry, Outline, blame};
use crate::book::text::paragraph::{Align, Span};
use crate::book::text::style::Style;
use crate::pdf::Frame;
use crate::problem::Problem;
use crate::words::Phrase;

/// Between one key and the next.
pub const GAP: f32 = 11.0;
/// The least between two that have no words to run together.
const CLOSE: f32 = 5.0;
/// A route is shown in pictures if they take no more rows than this.
const STRIP_ROWS: usize = 2;
/// How much closer than prose a key's lines are, in ems.
const TIGHTER: f32 = 0.17;

/// How a chapter's keys are set.
#[derive(Clone, Copy)]
pub struct Cards {
    pub columns: usize,
    /// From one column to the next.
    pitch: f32,
    width: f32,
    /// The least width of keys that are no wider than their pictures, and so stand in the middle of
    /// their columns.
    centred: Option<f32>,
    /// What holds any of their pictures, or any picture of their strips.
    outline: Outline,
    /// Of those pictures, and the most that they have room for.
    scale: f32,
    most: f32,
    /// How many pictures go in a row of a strip.
    strip: Option<usize>,
}

impl Cards {
    /// As many to a row as fit in `room`, with their pictures `enlarged` so many times.
    pub fn fit(
        entries: &[Entry],
        strips: bool,
        enlarged: f32,
        room: f32,
        style: &Style,
    ) -> Result<Self, Problem> {
        let routes = entries.iter().all(|entry| entry.key.key.strip && entry.key_picture.is_none());
        if strips
            && routes
            && let Some(cards) = Self::with_strips(entries, room, style)?
        {
            return Ok(cards);
        }
        let outline = Outline::round(entries.iter().filter_map(|entry| entry.key_picture));
        // A key that is too wide for the page at that size is made to fit, and left to preflight.
        let scale = (least_scale(outline, style) * enlarged).min(room / outline.width);
        let em = style.small.size;
        let text = |entry: &Entry| match &entry.key.key {
            key if !key.notes.is_empty() && entry.key_picture.is_none() => (17.0 * em).min(room),
            key if key.moves.is_some() => 11.0 * em,
            _ => 7.5 * em,
        };
        let narrowest = entries.iter().map(text).fold(outline.width * scale, f32::max);
        let is_picture =
            |entry: &Entry| entry.key_picture.is_some() && entry.key.key.moves.is_none();
        let are_pictures = entries.iter().all(is_picture);
        let has_notes = entries.iter().any(|entry| !entry.key.key.notes.is_empty());
        let gap = if are_pictures && !has_notes { CLOSE } else { GAP };
        let columns = (((room + gap) / (narrowest + gap)) as usize).max(1);
        let pitch = (room + gap) / columns as f32;
        let most = ((room + GAP) / columns as f32 - GAP) / outline.width;
        let centred = are_pictures.then_some(narrowest);
        Ok(Self { columns, pitch, width: pitch - gap, centred, outline, scale, most, strip: None })
    }

    /// Keys as wide as the page, if the longest strip has room.
    fn with_strips(entries: &[Entry], room: f32, style: &Style) -> Result<Option<Self>, Problem> {
        let start =
            |entry: &Entry| Ok(Outline::of(&entry.puzzle.strip(&[], 2, style.ink)?[0].scene));
        let starts: Vec<_> = entries.iter().map(start).collect::<Result<_, Problem>>()?;
        let outline = Outline::round(starts.into_iter());
        let (scale, longest) =
            (least_scale(outline, style), entries.iter().map(stills).fold(1, usize::max));
        let across =
            (((room + figure::GAP) / (outline.width * scale + figure::GAP)) as usize).min(longest);
        let most = ((room + figure::GAP) / across as f32 - figure::GAP) / outline.width;
        let (width, centred, strip) = (room, None, Some(across));
        let cards = Self { columns: 1, pitch: room, width, centred, outline, scale, most, strip };
        Ok((longest <= across * STRIP_ROWS).then_some(cards))
    }

    /// With pictures that many times as large, or as large as there is room for.
    #[must_use]
    pub fn zoomed(self, zoom: f32) -> Self {
        Self { scale: (self.scale * zoom).min(self.most).max(self.scale), ..self }
    }

    /// The most by which a row of keys grows taller, once [zoomed](Self::zoomed).
    pub fn growth(self, zoom: f32, entries: &[Entry]) -> f32 {
        let height = |entry: &Entry| match self.strip {
            Some(across) => stills(entry).div_ceil(across) as f32 * self.outline.height,
            None => entry.key_picture.map_or(0.0, |picture| picture.height),
        };
        (self.zoomed(zoom).scale - self.scale) * entries.iter().map(height).fold(0.0, f32::max)
    }

    /// A row of keys. If it is only to be measured, their pictures need not be `drawn`.
    pub fn row(
        &self,
        entries: &[Entry],
        pages: &[usize],
        drawn: bool,
        style: &Style,
    ) -> Result<Frame, Problem> {
        let used =
            self.centred.map_or(self.width, |least| least.max(self.outline.width * self.scale));
        let (mut row, inset) = (Frame::default(), (self.width - used).max(0.0) / 2.0);
        for (column, entry) in entries.iter().enumerate() {
            let card = self.card(entry, pages[entry.number - 1], drawn, style);
            let card = card.map_err(|problem| blame(entry.number, problem))?;
            row.height = row.height.max(card.height);
            row.put(column as f32 * self.pitch + inset, 0.0, card);
        }
        Ok(row)
    }

    fn card(
        &self,
        entry: &Entry,
        page: usize,
        drawn: bool,
        style: &Style,
    ) -> Result<Frame, Problem> {
        let (puzzle, game) = (&entry.puzzle, entry.puzzle.game());
        let draw = |scene| style.draw(scene, self.scale, game);
        let look = style.small.display().sized(style.small.size + 2.0).coloured(style.accent(game));
        let mut card = style.line(&entry.number.to_string(), look);
        let back = reference(style, "book.page", page);
        card.put(card.width + style.small.size * 0.6, card.height - back.height, back);
        if let Some(outline) = entry.key_picture {
            let scene = if drawn { puzzle.key(style.ink)?.key.picture } else { None };
            card.stack(4.0, scene.map_or(Frame::new(0.0, outline.height * self.scale), draw));
        }
        // Its lines must not depend on the zoom, since it is measured before that is known.
        let text = key_text(entry, self.centred.unwrap_or(self.width), Align::Left, style)?;
        if text.height > 0.0 {
            card.stack(2.5, text);
        }
        if let Some(across) = self.strip {
            let pitch = |side: f32| side * self.scale + figure::GAP;
            let (width, height) = (pitch(self.outline.width), pitch(self.outline.height));
            let rows = stills(entry).div_ceil(across);
            let across = stills(entry).div_ceil(rows);
            let mut strip = Frame::new(self.width, rows as f32 * height - figure::GAP);
            if drawn {
                let stills = puzzle.strip(&puzzle.moves(), usize::MAX, style.ink)?;
                for (at, still) in stills.into_iter().enumerate() {
                    let (column, row) = ((at % across) as f32, (at / across) as f32);
                    strip.put(column * width, row * height, draw(still.scene));
                }
            }
            card.stack(1.0, strip);
        }
        Ok(card)
    }
}

/// The least scale for the pictures of keys.
fn least_scale(outline: Outline, style: &Style) -> f32 {
    style.least_scale_for(outline.smallest_type, style.small_cell)
}

/// How many pictures its strip has: one before each move, and one after the last.
fn stills(entry: &Entry) -> usize {
    entry.key.moves.split(' ').count() + 1
}

/// A key's notes and its moves, once those have been replayed as a reader will see them.
pub fn key_text(entry: &Entry, width: f32, align: Align, style: &Style) -> Result<Frame, Problem> {
    let (key, em, mut frame) = (&entry.key.key, style.small.size, Frame::default());
    for note in &key.notes {
        // What a note is about, such as a group's name, stands out where it opens the note.
        let text = style.words.say(note);
        let subject = match note {
            Phrase::Key(_, slots) => slots.first().map(|first| style.words.say(first)),
            _ => None,
        };
        let subject = subject.filter(|subject| text.starts_with(subject)).unwrap_or_default();
        let (subject, rest) = text.split_at(subject.len());
        let spans = [Span::new(subject, style.small.bold()), Span::new(rest, style.small)];
        for (index, line) in
            style.paragraph(&spans, width - em, align).lines.into_iter().enumerate()
        {
            let mut hung = Frame::new(width, line.height);
            hung.put(if index == 0 { 0.0 } else { em }, 0.0, line);
            frame.stack(-TIGHTER * em, hung);
        }
    }
    if let Some(words) = &key.moves {
        let words = Span::new(style.words.say(words) + " ", style.small.italic());
        let moves = Span::new(entry.key.moves.replace(' ', "  "), style.small);
        let set = style.paragraph(&[words, moves], width, align);
        entry.puzzle.check_printed(&set.texts[1])?;
        for (index, line) in set.lines.into_iter().enumerate() {
            frame.stack(if index == 0 { 0.0 } else { -TIGHTER * em }, line);
        }
    }
    Ok(frame)
}
