//! A chapter's pages: how many puzzles each holds, at what scale, and the drawing of them.

use super::label::{Label, LabelRoom, Setting};
use super::slot::{Needs, Pair, Rest, Scales, Slot};
use crate::book::parts::manuscript::{Chapter, Entry, Manuscript, blame, in_order};
use crate::book::text::style::{FAINT, Style, least_scale};
use crate::pdf::{Frame, Mark};
use crate::problem::Problem;
use crate::scene::{CELL, Scene};
use rayon::prelude::*;

/// Between one puzzle and the next.
const GAP: f32 = 20.0;
/// The most puzzles that a page is given unasked.
const MOST: usize = 24;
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

/// How a chapter's pages are divided.
#[derive(Clone, Copy)]
pub struct Grid {
    pub per_page: usize,
    columns: usize,
    slot: Slot,
    label: LabelRoom,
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
        // No book has more pages than this, and digits are all of one width.
        let last_page = 4 * manuscript.count() + 100;
        let reference = style.width(&style.counted("book.answer-on", last_page), style.small);
        let measure = |entry: &Entry| {
            let sheet = entry.puzzle.sheet(style.ink).map_err(|it| blame(entry.number, it))?;
            let small = |scenes: &[Scene]| {
                scenes.iter().map(|it| least_scale(it, style.small_cell)).fold(0.0, f32::max)
            };
            let board = least_scale(&sheet.board, style.cell);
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

    /// The best grid of `per_page` puzzles, or else of as many as fit.
    pub fn grid(&self, per_page: Option<usize>, room: Pair, style: &Style) -> Option<Grid> {
        let of = |count: usize, full: bool| {
            let columns = (1..=count).filter(|&columns| !full || count.is_multiple_of(columns));
            let rests = [Rest::Under, Rest::Split, Rest::Beside];
            best(columns.flat_map(|columns| self.grids(count, columns, &rests, room, style)))
        };
        let spread = || best(self.grids(1, 1, &[Rest::Opposite], room, style).into_iter());
        match per_page {
            Some(1) => of(1, true).or_else(spread),
            Some(count) => of(count, false),
            None => {
                let mut grids = (2..=MOST).rev().filter_map(|count| of(count, true));
                let roomy = grids.find(|grid| grid.spares >= ENOUGH_SPARES);
                roomy.or_else(|| of(1, true)).or_else(spread)
            }
        }
    }

    /// Each arrangement that fits, grown as far as it can be without losing a spare.
    fn grids(
        &self,
        count: usize,
        columns: usize,
        rests: &[Rest],
        room: Pair,
        style: &Style,
    ) -> Vec<Grid> {
        let share = |length: f32, ways: usize| (length + GAP) / ways as f32 - GAP;
        let room = (share(room.0, columns), share(room.1, count.div_ceil(columns)));
        let labels = [(self.label.over(style), false), (self.label.beside(style), true)];
        let grow = |(rest, label)| {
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
            Some(Grid { per_page: count, columns, ..grid })
        };
        let ways =
            labels.into_iter().flat_map(|label| rests.iter().map(move |&rest| (rest, label)));
        ways.filter_map(grow).collect()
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
        Some(Grid { per_page: 1, columns: 1, slot, label: self.label, ruled, spares, tallest })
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
        let Slot { room, scales, label: (_, beside), .. } = self.slot;
        let mut page = Frame::new((room.0 + GAP) * self.columns as f32 - GAP, 0.0);
        for (index, (entry, answer_page)) in entries.enumerate() {
            let (game, sheet) = (entry.puzzle.game(), entry.puzzle.sheet(style.ink)?);
            let placed = self.slot.place(&Needs::of(&sheet)).expect("every sheet was measured");
            let mut frame = Frame::new(if opposite { room.0 } else { placed.size.0 }, 0.0);
            let draw = |scene, scale| Frame::of_scene(scene, scale, style.palette(game));
            if !opposite {
                let label = Label::new(entry, &sheet, manuscript, style);
                let setting =
                    Setting { style, room: self.label, accent: style.accent(game), answer_page };
                let board = draw(sheet.board, scales.board);
                let label = match beside {
                    true => label.beside(&setting),
                    false => label.over(&setting, placed.size.0),
                };
                frame.put(0.0, 0.0, label);
                frame.put(placed.board.0, placed.board.1, board);
            }
            if opposite == self.is_spread() {
                let parts = sheet.parts.into_iter().map(|scene| draw(scene, scales.parts));
                let spares = sheet.spares.into_iter().map(|scene| draw(scene, scales.spares));
                for (scene, (x, y)) in parts.zip(placed.parts).chain(spares.zip(placed.spares)) {
                    frame.put(x, y, scene);
                }
            }
            let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
            let (x, y) = (column * (room.0 + GAP), row * (room.1 + GAP));
            let line = |across, down| Mark::Line { across, down, width: 0.75, colour: FAINT };
            if self.ruled && row > 0.0 && column == 0.0 {
                page.put(0.0, y - GAP / 2.0, line(page.width, 0.0));
            }
            if self.ruled && column > 0.0 {
                page.put(x - GAP / 2.0, y, line(0.0, room.1));
            }
            let drop = if self.is_spread() { 0.0 } else { (room.1 - self.tallest) / 3.0 };
            page.put(x, y + drop, frame.centred_in(room.0));
        }
        Ok(page)
    }
}
