//! The answers: keys in rows, chapter by chapter. A list of moves is read back from the lines as
//! they were set, and replayed.

use super::figure::{self, Figures};
use super::flow::{Block, Column, Keep, paginate};
use super::label::reference;
use super::manuscript::{Chapter, Entry, Manuscript, blame, in_order};
use super::paragraph::{Align, Span};
use super::slot::Pair;
use super::style::{Style, least_scale};
use crate::problem::Problem;
use crate::scene::Scene;
use crate::scene::pdf::{BLACK, Frame};
use crate::words::Phrase;
use rayon::prelude::*;

/// Between one key and the next.
const GAP: f32 = 11.0;
/// How much larger than the least a key's picture may be printed.
const MOST_ZOOM: f32 = 1.5;
/// A route is shown in pictures if they take no more rows than this.
const STRIP_ROWS: usize = 2;

/// One row of a page of answers.
pub enum Row<'a> {
    Heading(Frame),
    Keys(Cards, &'a [Entry]),
}

/// How a chapter's keys are set.
#[derive(Clone, Copy)]
pub struct Cards {
    columns: usize,
    width: f32,
    /// What is left of each column on either side of its key.
    inset: f32,
    /// Of their pictures, or of those of their strips.
    scale: f32,
    strips: bool,
}

/// The pages of answers. `pages` has each puzzle's page, in order.
pub fn plan<'a>(
    manuscript: &'a Manuscript,
    pages: &[usize],
    room: Pair,
    style: &Style,
) -> Result<Vec<Vec<(f32, Row<'a>)>>, Problem> {
    let mut blocks = Vec::new();
    for (index, chapter) in manuscript.chapters.iter().enumerate() {
        let mut headings = Column::new(style, room.0);
        if index == 0 {
            headings.add_title(style.words.get("book.answers"), BLACK);
        }
        if manuscript.chapters.len() > 1 {
            headings
                .add_heading(&chapter.title, style.heading(1).coloured(style.accent(chapter.game)));
        }
        let heading = headings.frame();
        let height = heading.height - GAP / 2.0;
        blocks.push(Block {
            height,
            content: Row::Heading(heading),
            before: 1.5 * GAP,
            keep: Keep::Firmly,
        });
        let blamed = |problem: Problem| problem.at(&chapter.asked.place);
        let cards = Cards::fit(chapter, pages, manuscript.book.design.strips, room, style)
            .map_err(blamed)?;
        let row = |entries: &'a [Entry]| {
            let height = cards.row(entries, pages, false, style)?.height;
            Ok(Block { content: Row::Keys(cards, entries), height, before: GAP, keep: Keep::No })
        };
        let rows = in_order(chapter.entries.par_chunks(cards.columns).map(row));
        blocks.extend(rows.map_err(blamed)?);
    }
    Ok(paginate(blocks, room.1))
}

/// The puzzles whose keys are in these rows.
pub fn entries<'a>(rows: &[(f32, Row<'a>)]) -> impl Iterator<Item = &'a Entry> {
    rows.iter().flat_map(|(_, row)| match row {
        Row::Keys(_, entries) => *entries,
        Row::Heading(_) => &[],
    })
}

/// Draws one of the pages that [`plan`] gave.
pub fn page(
    rows: &[(f32, Row)],
    pages: &[usize],
    width: f32,
    style: &Style,
) -> Result<Frame, Problem> {
    let mut page = Frame::new(width, 0.0);
    for (y, row) in rows {
        match row {
            Row::Heading(heading) => page.put(0.0, *y, heading.clone()),
            Row::Keys(cards, entries) => page.put(0.0, *y, cards.row(entries, pages, true, style)?),
        }
    }
    Ok(page)
}

impl Cards {
    fn fit(
        chapter: &Chapter,
        pages: &[usize],
        strips: bool,
        room: Pair,
        style: &Style,
    ) -> Result<Self, Problem> {
        if let Some(cards) = Self::with_strips(chapter, room, style)?.filter(|_| strips) {
            return Ok(cards);
        }
        let em = style.small.size;
        let pictures = || chapter.entries.iter().filter_map(|entry| entry.key_picture);
        let least = pictures()
            .map(|it| it.legible)
            .fold(least_scale(&Scene::default(), style.small_cell), f32::max);
        let widest = pictures().map(|picture| picture.width).fold(1.0, f32::max);
        let text = |entry: &Entry| match &entry.key.key {
            key if !key.notes.is_empty() => (17.0 * em).min(room.0),
            key if key.moves.is_some() => 11.0 * em,
            _ => 7.5 * em,
        };
        let narrowest = chapter.entries.iter().map(text).fold(widest * least, f32::max);
        let columns = (((room.0 + GAP) / (narrowest + GAP)) as usize).max(1);
        let width = (room.0 + GAP) / columns as f32 - GAP;
        let cards = Self { columns, width, inset: 0.0, scale: least, strips: false };
        // The pictures grow into the room that whole rows leave over. The first keys speak for all.
        let first = &chapter.entries[..chapter.entries.len().min(24)];
        let height = cards.row(first, pages, false, style)?.height + GAP;
        let spare = (room.1 + GAP) / ((room.1 + GAP) / height).floor().max(1.0) - height;
        let tallest = pictures().map(|picture| picture.height).fold(1.0, f32::max);
        let scale = (width / widest).min(least + (spare - 0.1) / tallest);
        let scale = scale.clamp(least, least * MOST_ZOOM);
        let wordless =
            chapter.entries.iter().all(|it| it.key.moves.is_empty() && it.key.key.notes.is_empty());
        let inset = if wordless { (width - narrowest.max(widest * scale)) / 2.0 } else { 0.0 };
        Ok(Self { scale, inset: inset.max(0.0), ..cards })
    }

    /// Keys as wide as the page, if they all have strips and the longest has room.
    fn with_strips(chapter: &Chapter, room: Pair, style: &Style) -> Result<Option<Self>, Problem> {
        if !chapter.entries.iter().all(|entry| entry.key.key.strip && entry.key_picture.is_none()) {
            return Ok(None);
        }
        let (mut least, mut widest, mut longest) = (0.0f32, 0, 0);
        for entry in &chapter.entries {
            let start = &entry.puzzle.strip(&[], 2, style.ink)?[0].scene;
            least = least.max(least_scale(start, style.small_cell));
            widest = widest.max(start.width);
            longest = longest.max(entry.key.moves.split(' ').count() + 1);
        }
        let across =
            |count: usize| ((room.0 + figure::GAP) / count as f32 - figure::GAP) / widest as f32;
        let scale =
            (1..=STRIP_ROWS).map(|rows| across(longest.div_ceil(rows))).find(|it| *it > least);
        let scale = scale.map(|scale| (scale - 0.0001).clamp(least, least * 1.15));
        Ok(scale.map(|scale| Self { columns: 1, width: room.0, inset: 0.0, scale, strips: true }))
    }

    /// A row of keys. If it is only to be measured, their pictures need not be `drawn`.
    fn row(
        &self,
        entries: &[Entry],
        pages: &[usize],
        drawn: bool,
        style: &Style,
    ) -> Result<Frame, Problem> {
        let mut row = Frame::default();
        for (column, entry) in entries.iter().enumerate() {
            let card = self.card(entry, pages[entry.number - 1], drawn, style);
            let card = card.map_err(|problem| blame(entry.number, problem))?;
            row.height = row.height.max(card.height);
            row.put(column as f32 * (self.width + GAP) + self.inset, 0.0, card);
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
        let game = entry.puzzle.game();
        let look = style.small.bold().sized(style.small.size + 2.0).coloured(style.accent(game));
        let mut card = style.line(&entry.number.to_string(), look);
        let back = reference(style, "book.page", page);
        card.put(card.width + style.small.size * 0.6, card.height - back.height, back);
        if let Some(outline) = entry.key_picture {
            let scene = if drawn { entry.puzzle.key(style.ink)?.key.picture } else { None };
            let blank = || Scene::new(outline.width as i32, outline.height as i32);
            card.stack(
                4.0,
                Frame::of_scene(scene.unwrap_or_else(blank), self.scale, style.palette(game)),
            );
        }
        let text = key_text(entry, self.width, style)?;
        if text.height > 0.0 {
            card.stack(2.5, text);
        }
        if self.strips {
            let mut strip = Figures::new(style, game, self.width);
            strip.add_strip(entry.puzzle.puzzle(), &entry.puzzle.moves(), usize::MAX, |_| {
                self.scale
            })?;
            strip.rows().into_iter().for_each(|row| card.stack(2.0, row));
        }
        Ok(card)
    }
}

/// A key's notes and its moves, once those have been replayed as a reader will see them.
pub fn key_text(entry: &Entry, width: f32, style: &Style) -> Result<Frame, Problem> {
    let (key, mut frame) = (&entry.key.key, Frame::default());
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
        let hang = style.small.size;
        for (index, line) in
            style.paragraph(&spans, width - hang, Align::Left).lines.into_iter().enumerate()
        {
            let y = frame.height;
            frame.height += line.height;
            frame.put(if index == 0 { 0.0 } else { hang }, y, line);
        }
    }
    if let Some(words) = &key.moves {
        let words = Span::new(style.words.say(words) + " ", style.small.italic());
        let moves = Span::new(entry.key.moves.replace(' ', "  "), style.small);
        let set = style.paragraph(&[words, moves], width, Align::Left);
        entry.puzzle.check_printed(&set.texts[1])?;
        frame.stack(2.0, set.frame());
    }
    Ok(frame)
}
