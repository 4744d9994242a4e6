//! A chapter's pages: how many puzzles each holds, at what scale, and the drawing of them.

use super::label::{self, Label, LabelRoom, Setting};
use super::slot::{Needs, Rest, Scales, Slot};
use crate::book::parts::manuscript::{Chapter, Entry, Manuscript, in_order};
use crate::book::text::style::{FAINT, Style};
use crate::pdf::{Frame, Mark, Pair};
use crate::problem::Problem;
use crate::scene::{CELL, Scene};
use rayon::prelude::*;

/// Between one puzzle and the next.
const GAP: f32 = 20.0;
/// The most puzzles that a page is given unasked.
pub const MOST_UNASKED: usize = 12;
/// The numbers that it may be given, which make a regular grid.
const UNASKED: [usize; 7] = [MOST_UNASKED, 9, 8, 6, 4, 3, 2];
/// The part of its share's height that a puzzle must fill, for that to be worth the smaller cells.
const ENOUGH_HEIGHT: f32 = 0.74;
/// The share of its spares that a puzzle must keep, for a page to be given more puzzles unasked.
const ENOUGH_SPARES: f32 = 0.66;
/// How much larger than the least a board may be printed. Beyond it, a puzzle looks like a toy.
const MOST_ZOOM: f32 = 2.2;
/// The same for its parts and spares, unless they have a page to themselves.
const MOST_SMALL_ZOOM: f32 = 1.7;

/// What a chapter's puzzles need, whatever the page.
#[derive(Clone)]
pub struct Demands {
    /// Without repeats.
    needs: Vec<Needs>,
    least: Scales,
    label: LabelRoom,
}

/// Where a puzzle's label and its QR code stand.
#[derive(Clone, Copy, PartialEq)]
enum Labelling {
    /// Both in a line over it.
    Over,
    /// The label over it, and the code in the margin that its being centred leaves.
    CodeAside,
    /// The same, with the puzzle moved over to make room.
    CodeSqueezed,
    /// Both in a column beside it.
    Beside,
}

impl Labelling {
    const CENTRED: [Self; 2] = [Self::Over, Self::CodeAside];
    const OFF_CENTRE: [Self; 2] = [Self::CodeSqueezed, Self::Beside];
}

/// How a chapter's pages are divided.
#[derive(Clone, Copy)]
pub struct Grid {
    pub per_page: usize,
    columns: usize,
    /// One puzzle's part of the page.
    share: Pair,
    slot: Slot,
    label: LabelRoom,
    labelling: Labelling,
    /// Whether lines divide the page, to show which parts go with which board.
    ruled: bool,
    /// The least share of its spares that any puzzle has room for.
    spares: f32,
    /// The height of the tallest puzzle.
    tallest: f32,
}

impl Demands {
    pub fn measure(
        chapter: &Chapter,
        manuscript: &Manuscript,
        style: &Style,
    ) -> Result<Self, Problem> {
        // No book has more pages than this, and no digit is wider than 0.
        let last_page = style.counted("book.answer-on", 4 * manuscript.count() + 100);
        let reference = style
            .width(&last_page.replace(|letter: char| letter.is_ascii_digit(), "0"), style.small);
        let measure = |entry: &Entry| {
            let sheet = entry.sheet(style.ink)?;
            let small = |scenes: &[Scene]| {
                scenes
                    .iter()
                    .map(|scene| style.least_scale(scene, style.small_cell))
                    .fold(0.0, f32::max)
            };
            let board = style.least_scale(&sheet.board, style.cell);
            let least = Scales { board, parts: small(&sheet.parts), spares: small(&sheet.spares) };
            let label = Label::new(entry, &sheet, manuscript, style).room(reference, style);
            Ok((Needs::of(&sheet), least, label))
        };
        let mut all =
            Self { needs: Vec::new(), least: Scales::default(), label: LabelRoom::default() };
        for (needs, least, label) in in_order(chapter.entries.par_iter().map(measure))? {
            all.needs.push(needs);
            all.label = all.label.with(label);
            all.least.board = all.least.board.max(least.board);
            all.least.parts = all.least.parts.max(least.parts);
            all.least.spares = all.least.spares.max(least.spares);
        }
        all.needs.sort();
        all.needs.dedup();
        Ok(all)
    }

    /// The best grid of `per_page` puzzles, or else of as many as leave room for a pencil.
    pub fn grid(&self, per_page: Option<usize>, room: Pair, style: &Style) -> Option<Grid> {
        const ON_ONE_PAGE: [Rest; 3] = [Rest::Under, Rest::Split, Rest::Beside];
        let of = |count: usize, rests: &[Rest], labellings: [Labelling; 2]| {
            let is_allowed = |columns: &usize| per_page.is_some() || count.is_multiple_of(*columns);
            let grids = |columns| {
                labellings
                    .map(|labelling| self.grids((count, columns), rests, labelling, room, style))
            };
            best((1..=count).filter(is_allowed).flat_map(grids).flatten())
        };
        let anyhow = |count, rests: &[Rest]| {
            of(count, rests, Labelling::CENTRED).or_else(|| of(count, rests, Labelling::OFF_CENTRE))
        };
        let alone = || anyhow(1, &ON_ONE_PAGE).or_else(|| anyhow(1, &[Rest::Opposite]));
        let is_roomy = |grid: &Grid| {
            let cell = grid.slot.scales.board * CELL as f32;
            let fills = grid.tallest >= grid.share.1 * ENOUGH_HEIGHT;
            cell >= style.roomy_cell && fills && grid.spares >= ENOUGH_SPARES
        };
        match per_page {
            Some(1) => alone(),
            Some(count) => anyhow(count, &ON_ONE_PAGE),
            None => {
                let mut grids = UNASKED
                    .into_iter()
                    .filter_map(|count| of(count, &ON_ONE_PAGE, Labelling::CENTRED));
                grids.find(is_roomy).or_else(alone)
            }
        }
    }

    /// Each arrangement that fits, grown as far as it can be without losing a spare.
    fn grids(
        &self,
        (count, columns): (usize, usize),
        rests: &[Rest],
        labelling: Labelling,
        room: Pair,
        style: &Style,
    ) -> Vec<Grid> {
        let share = |length: f32, ways: usize| (length + GAP) / ways as f32 - GAP;
        let share = (share(room.0, columns), share(room.1, count.div_ceil(columns)));
        let (code, words) = (self.label.qr + label::GAP, self.label.without_qr().over(style));
        let (room, label) = match labelling {
            Labelling::Over => (share, (self.label.over(style), false)),
            Labelling::Beside => (share, (self.label.beside(style), true)),
            _ if self.label.qr == 0.0 || share.1 < words.1 + code => return Vec::new(),
            Labelling::CodeAside => ((share.0 - 2.0 * code, share.1), (words, false)),
            Labelling::CodeSqueezed => ((share.0 - code, share.1), (words, false)),
        };
        let grow = |&rest: &Rest| {
            let at = |zoom: f32, small: f32| {
                let Scales { board, parts, spares } = self.least;
                let scales =
                    Scales { board: board * zoom, parts: parts * small, spares: spares * small };
                self.try_slot(Slot { room, scales, rest, label })
            };
            // First everything grows together, and then the small scenes take what is left.
            let least = at(1.0, 1.0)?;
            let (zoom, grid) = grown((1.0, least), MOST_ZOOM, |zoom| at(zoom, zoom.sqrt()));
            let most = if rest == Rest::Opposite { MOST_ZOOM } else { zoom.min(MOST_SMALL_ZOOM) };
            let (_, grid) = grown((zoom.sqrt(), grid), most, |small| at(zoom, small));
            Some(Grid { per_page: count, columns, share, labelling, ..grid })
        };
        rests.iter().filter_map(grow).collect()
    }

    fn try_slot(&self, slot: Slot) -> Option<Grid> {
        let (mut spares, mut tallest) = (1.0f32, 0.0f32);
        for needs in &self.needs {
            let placed = slot.place(needs)?;
            if !needs.spares.is_empty() {
                spares = spares.min(placed.spares.len() as f32 / needs.spares.len() as f32);
            }
            tallest = tallest.max(placed.size.1);
        }
        let ruled = self.needs.iter().any(|needs| !needs.parts.is_empty());
        let (share, label, labelling) = (slot.room, self.label, Labelling::Over);
        Some(Grid {
            per_page: 1,
            columns: 1,
            share,
            slot,
            label,
            labelling,
            ruled,
            spares,
            tallest,
        })
    }

    /// The same puzzles on boards of so many cells fewer each way.
    pub fn shrunk(&self, cells: i32) -> Self {
        let mut demands = self.clone();
        for Needs { board, .. } in &mut demands.needs {
            *board = (board.0 - cells * CELL, board.1 - cells * CELL);
        }
        demands
    }
}

/// The greatest zoom, from that of `grid` up to `most`, at which no spare is lost.
fn grown(mut grid: (f32, Grid), mut most: f32, at: impl Fn(f32) -> Option<Grid>) -> (f32, Grid) {
    for _ in 0..7 {
        let zoom = (grid.0 + most) / 2.0;
        match at(zoom).filter(|larger| larger.spares >= grid.1.spares) {
            Some(larger) => grid = (zoom, larger),
            None => most = zoom,
        }
    }
    grid
}

/// The grid with the most spares, then the largest scenes. The plainer wins a near tie.
fn best(grids: impl Iterator<Item = Grid>) -> Option<Grid> {
    let size = |grid: &Grid| grid.slot.scales.board + grid.slot.scales.spares;
    let better =
        |next: &Grid, best: &Grid| (next.spares, size(next)) > (best.spares, size(best) * 1.06);
    grids.reduce(|best, next| if better(&next, &best) { next } else { best })
}

impl Grid {
    /// Whether each puzzle takes two facing pages.
    pub fn is_spread(&self) -> bool {
        self.slot.rest == Rest::Opposite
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
            let drop = if opposite { 0.0 } else { (share.1 - self.tallest) * 0.42 };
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
            (entry.puzzle.game(), entry.sheet(style.ink)?, self.slot.scales);
        let placed = self.slot.place(&Needs::of(&sheet)).expect("every sheet was measured");
        let mut frame = Frame::new(if opposite { self.slot.room.0 } else { placed.size.0 }, 0.0);
        let mut left = (self.share.0 - frame.width) / 2.0;
        if !opposite {
            let label = Label::new(entry, &sheet, manuscript, style);
            let mut setting =
                Setting { style, room: self.label, accent: style.accent(game), answer_page };
            match self.labelling {
                Labelling::Over => frame.put(0.0, 0.0, label.over(&setting, frame.width)),
                Labelling::Beside => {
                    frame.put(0.0, 0.0, label.beside(&setting));
                    left = (left - self.slot.label.0.0 / 2.0).max(0.0);
                }
                Labelling::CodeAside | Labelling::CodeSqueezed => {
                    setting.room = self.label.without_qr();
                    frame.put(0.0, 0.0, label.over(&setting, frame.width));
                    let top = (placed.size.1 - self.label.qr - 1.0).max(0.0);
                    frame.put(frame.width + label::GAP, top, label.qr(self.label.qr));
                    left = left.min(self.share.0 - frame.width - label::GAP - self.label.qr);
                }
            }
            frame.put(placed.board.0, placed.board.1, style.draw(sheet.board, scales.board, game));
        }
        if opposite == self.is_spread() {
            let parts = sheet.parts.into_iter().map(|scene| style.draw(scene, scales.parts, game));
            let spares =
                sheet.spares.into_iter().map(|scene| style.draw(scene, scales.spares, game));
            for (scene, (x, y)) in parts.zip(placed.parts).chain(spares.zip(placed.spares)) {
                frame.put(x, y, scene);
            }
        }
        let mut whole = Frame::new(self.share.0, 0.0);
        whole.put(left, 0.0, frame);
        Ok(whole)
    }
}
