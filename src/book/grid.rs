//! A chapter's pages: how many puzzles each holds, at what scale, and the drawing of them.

use super::label::{Label, LabelRoom, Setting};
use super::manuscript::{Chapter, Entry, Manuscript, blame, in_order};
use super::page::Page;
use super::printer;
use super::slot::{Needs, Pair, Rest, Scales, Slot};
use super::style::{Style, least_scale};
use crate::problem::Problem;
use crate::project::{Design, Trim};
use crate::scene::Scene;
use crate::scene::pdf::Frame;
use rayon::prelude::*;

/// Between one puzzle and the next.
const GAP: f32 = 20.0;
/// The most puzzles that a page is given unasked.
const MOST: usize = 24;
/// How many spares a puzzle must have room for, before a page is given more puzzles unasked.
const ENOUGH_SPARES: usize = 4;
/// How much larger than the least a board may be printed. Beyond it, a puzzle looks like a toy.
const MOST_ZOOM: f32 = 2.2;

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
    zoom: f32,
    /// The fewest spares of any puzzle that lacks some.
    spares: usize,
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
            let at = |zoom| self.try_slot(Slot { room, scales: self.least, rest, label }, zoom);
            let (mut grid, mut too_much) = (at(1.0)?, MOST_ZOOM);
            for _ in 0..8 {
                let zoom = (grid.zoom + too_much) / 2.0;
                match at(zoom).filter(|larger| larger.spares >= grid.spares) {
                    Some(larger) => grid = larger,
                    None => too_much = zoom,
                }
            }
            Some(Grid { per_page: count, columns, ..grid })
        };
        let ways =
            labels.into_iter().flat_map(|label| rests.iter().map(move |&rest| (rest, label)));
        ways.filter_map(grow).collect()
    }

    fn try_slot(&self, mut slot: Slot, zoom: f32) -> Option<Grid> {
        let Scales { board, parts, spares } = slot.scales;
        let gently = zoom.sqrt();
        slot.scales =
            Scales { board: board * zoom, parts: parts * gently, spares: spares * gently };
        let (mut spares, mut tallest) = (usize::MAX, 0.0f32);
        for needs in &self.needs {
            let placed = slot.place(needs)?;
            if placed.spares.len() < needs.spares.len() {
                spares = spares.min(placed.spares.len());
            }
            tallest = tallest.max(placed.size.1);
        }
        Some(Grid { per_page: 1, columns: 1, slot, label: self.label, zoom, spares, tallest })
    }

    /// Why there is no grid, and what would fit.
    pub fn misfit(
        &self,
        chapter: &Chapter,
        design: &Design,
        pages: usize,
        style: &Style,
    ) -> Problem {
        const TRIMS: [(f32, f32); 6] =
            [(5.5, 8.5), (6.0, 9.0), (7.0, 10.0), (8.0, 10.0), (8.5, 11.0), (11.69, 16.54)];
        let per_page = chapter.asked.per_page;
        let fits = |demands: &Self, per_page, trim| {
            demands.grid(per_page, Page::new(design, trim, pages, style).room(), style).is_some()
        };
        let mut ways = Vec::new();
        let fewer = (1..per_page.unwrap_or(1)).rev().find(|&it| fits(self, Some(it), design.trim));
        ways.extend(fewer.map(|count| format!("per_page = {count}")));
        let sizes = chapter.entries.iter().map(|entry| entry.puzzle.size());
        let size = sizes.max_by_key(|size| size.cols * size.rows).expect("a chapter has puzzles");
        let smaller = (1..size.cols.min(size.rows) - 3).find(|&less| {
            let mut demands = self.clone();
            for Needs { board, .. } in &mut demands.needs {
                *board = (board.0 - less * crate::scene::CELL, board.1 - less * crate::scene::CELL);
            }
            fits(&demands, per_page, design.trim)
        });
        ways.extend(smaller.map(|it| format!("size = \"{}x{}\"", size.cols - it, size.rows - it)));
        let mut trims = TRIMS.into_iter().map(|(width, height)| Trim::inches(width, height));
        let larger = trims.find(|&it| printer::rules(design).takes(it) && fits(self, per_page, it));
        ways.extend(larger.map(|trim| format!("trim = \"{trim}\"")));
        let what = match per_page {
            Some(count @ 2..) => format!("{count} {size} {} puzzles do", chapter.game.name()),
            _ => format!("a {size} {} puzzle does", chapter.game.name()),
        };
        let problem = Problem::new(format!("{what} not fit on a page of {}", design.trim));
        problem.hint(match ways.is_empty() {
            true => "use a smaller puzzle, or a larger `trim`".to_owned(),
            false => format!("it would with {}", ways.join(", or with ")),
        })
    }
}

/// The grid with the most spares, then the largest boards. The plainer wins a near tie.
fn best(grids: impl Iterator<Item = Grid>) -> Option<Grid> {
    let better =
        |next: &Grid, best: &Grid| (next.spares, next.zoom) > (best.spares, best.zoom * 1.06);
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
                    true => label.beside(&setting, board.height),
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
            let drop = if self.is_spread() { 0.0 } else { (room.1 - self.tallest) / 3.0 };
            page.put(
                column * (room.0 + GAP),
                row * (room.1 + GAP) + drop,
                frame.centred_in(room.0),
            );
        }
        Ok(page)
    }
}
