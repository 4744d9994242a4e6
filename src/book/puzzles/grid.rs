//! How a chapter's pages are divided among its puzzles, and the drawing of them.

use super::label::{self, Label, LabelLook, LabelRoom};
use super::slot::{Needs, Rest, Slot};
use crate::book::parts::manuscript::{Entry, Manuscript};
use crate::book::text::style::{FAINT, Style};
use crate::pdf::{Frame, Mark, Pair};
use crate::problem::Problem;

/// Between one puzzle and the next.
pub(super) const GAP: f32 = 20.0;

/// Where a puzzle's label and its QR code stand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Labelling {
    /// Both in a line over it.
    Over,
    /// The label over it, and the code in the margin that its being centred leaves.
    CodeAside,
    /// The same, with the puzzle moved over to make room.
    CodeSqueezed,
    /// Both in a column beside it.
    Beside,
}

/// An arrangement that holds every puzzle of a chapter.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub slot: Slot,
    /// The least share of its spares that any puzzle has room for.
    pub spares: f32,
    /// The height of the tallest puzzle.
    pub tallest: f32,
}

/// How a chapter's pages are divided.
#[derive(Clone, Copy)]
pub struct Grid {
    pub per_page: usize,
    pub(super) columns: usize,
    /// One puzzle's part of the page.
    pub(super) share: Pair,
    pub(super) fit: Fit,
    pub(super) label: LabelRoom,
    pub(super) labelling: Labelling,
    /// Whether lines divide the page, to show which parts go with which board.
    pub(super) ruled: bool,
}

impl Grid {
    /// Whether each puzzle takes two facing pages.
    pub fn is_spread(&self) -> bool {
        matches!(self.fit.slot.rest, Rest::Opposite | Rest::Across)
    }

    /// A page of puzzles, each with its answer's page; or the page `opposite` one.
    pub fn page<'a>(
        &self,
        entries: impl Iterator<Item = (&'a Entry, Option<usize>)>,
        opposite: bool,
        manuscript: &Manuscript,
        style: &Style,
    ) -> Result<Frame, Problem> {
        let share = self.share;
        let mut page = Frame::new((share.0 + GAP) * self.columns as f32 - GAP, 0.0);
        for (index, (entry, answer_page)) in entries.enumerate() {
            let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
            let (x, y) = (column * (share.0 + GAP), row * (share.1 + GAP));
            let line = |across, down| Mark::Line { across, down, width: 0.75, colour: FAINT };
            if self.ruled && row > 0.0 && column == 0.0 {
                page.put(0.0, y - GAP / 2.0, line(page.width, 0.0));
            }
            if self.ruled && column > 0.0 {
                page.put(x - GAP / 2.0, y, line(0.0, share.1));
            }
            // The eye puts the middle of a page a little above its centre.
            let drop = if opposite { 0.0 } else { (share.1 - self.fit.tallest) * 0.42 };
            page.put(x, y + drop, self.puzzle(entry, answer_page, opposite, manuscript, style)?);
        }
        Ok(page)
    }

    /// One puzzle, in a frame as wide as its share.
    fn puzzle(
        &self,
        entry: &Entry,
        answer_page: Option<usize>,
        opposite: bool,
        manuscript: &Manuscript,
        style: &Style,
    ) -> Result<Frame, Problem> {
        let (game, sheet, scales) =
            (entry.puzzle.game(), entry.sheet(style.ink)?, self.fit.slot.scales);
        let placed = self.fit.slot.place(&Needs::of(&sheet)).expect("every sheet was measured");
        let mut frame =
            Frame::new(if opposite { self.fit.slot.room.0 } else { placed.size.0 }, 0.0);
        let mut left = (self.share.0 - frame.width) / 2.0;
        if !opposite {
            let label = Label::new(entry, &sheet, manuscript, style);
            let mut look =
                LabelLook { style, room: self.label, accent: style.accent(game), answer_page };
            match self.labelling {
                Labelling::Over => frame.put(0.0, 0.0, label.over(&look, frame.width)),
                Labelling::Beside => {
                    frame.put(0.0, 0.0, label.beside(&look));
                    left = (left - self.fit.slot.label.0 / 2.0).max(0.0);
                }
                Labelling::CodeAside | Labelling::CodeSqueezed => {
                    look.room = self.label.without_qr();
                    frame.put(0.0, 0.0, label.over(&look, frame.width));
                    let top = (placed.size.1 - self.label.qr - 1.0).max(0.0);
                    frame.put(frame.width + label::GAP, top, label.qr(self.label.qr));
                    left = left.min(self.share.0 - frame.width - label::GAP - self.label.qr);
                }
            }
            frame.put(placed.board.0, placed.board.1, style.draw(sheet.board, scales.board, game));
        }
        let parts = sheet.parts.into_iter().map(|scene| style.draw(scene, scales.parts, game));
        let spares = sheet.spares.into_iter().map(|scene| style.draw(scene, scales.spares, game));
        let scenes = parts.zip(placed.parts).chain(spares.zip(placed.spares));
        for (index, (scene, (x, y))) in scenes.enumerate() {
            let is_opposite = index >= placed.with_board;
            if is_opposite == opposite {
                frame.put(x, y, scene);
            }
        }
        let mut whole = Frame::new(self.share.0, 0.0);
        whole.put(left, 0.0, frame);
        Ok(whole)
    }
}
