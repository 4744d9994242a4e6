//! Makes a puzzle of a picture: tries ways of laying it on the grid, and changes the fewest cells
//! that let line logic solve it.

use super::master::{Draft, Master};
use crate::games::nonogram::known::Known;
use crate::games::nonogram::rules::{Board, Grid};
use crate::kit::{Cell, Difficulty, Rng, Side, Size};

/// The drafts that are compared for a picture's first grid, and for each later one.
const FIRST_DRAFTS: usize = 24;
const LATER_DRAFTS: usize = 8;
/// How often, in a hundred, a later draft has one more of its corners rounded or filled.
const CORNER_CHANCE: usize = 50;
/// The most steps that one search takes.
const MOST_STEPS: u32 = 400;
/// The cells that are tried for each change.
const TRIED_CELLS: usize = 8;
/// A draft with a greater error has lost its picture.
const WORST_ERROR: f32 = 0.6;

/// A level from a board's size, and from the [effort](Known::sweep) of its sweeps.
pub fn level_of(size: Size, effort: usize) -> Difficulty {
    /// For boards of up to so many cells: the sweep that settles the average cell, in hundredths, from
    /// which a board is medium, hard and expert.
    const BOUNDS: [(usize, [usize; 3]); 5] = [
        (9 * 9, [185, 215, 280]),
        (12 * 12, [280, 340, 450]),
        (17 * 17, [165, 400, 550]),
        (22 * 22, [155, 185, 500]),
        (usize::MAX, [160, 185, 210]),
    ];
    let bounds = BOUNDS.iter().find(|(cells, _)| size.area() <= *cells).map(|(_, bounds)| bounds);
    let passed = bounds.into_iter().flatten().filter(|&&bound| 100 * effort >= bound * size.area());
    Difficulty::ALL[1 + passed.count()]
}

/// A search for a grid of one picture.
pub struct Search<'a> {
    master: &'a Master,
    size: Size,
    /// `None` if any will do.
    level: Option<Difficulty>,
    /// The drafts that it has made, and the times that it has run line logic.
    pub steps: u32,
}

impl<'a> Search<'a> {
    pub const fn new(master: &'a Master, size: Size, level: Option<Difficulty>) -> Self {
        Self { master, size, level, steps: 0 }
    }

    /// The truest grid that it finds. It is the same every time.
    pub fn first(&mut self) -> Option<Draft> {
        let (master, size, rng) = (self.master, self.size, &mut Rng::new(0));
        if master.is_pixel_art(size) {
            return self.best_of(vec![master.placed(size, None)]);
        }
        self.best_of((0..FIRST_DRAFTS).map(|_| master.sampled(size, rng)).collect())
    }

    /// Any good grid, for a picture that returns.
    pub fn another(&mut self, rng: &mut Rng) -> Option<Draft> {
        let (master, size) = (self.master, self.size);
        let draft = |_| {
            let mut draft = if master.is_pixel_art(size) {
                master.placed(size, Some(rng))
            } else {
                master.sampled(size, rng)
            };
            // A picture lies on a small grid in only a few ways, which years of dailies use up.
            while rng.chance(CORNER_CHANCE) {
                flip_a_corner(&mut draft.filled, size, rng);
            }
            draft
        };
        self.best_of((0..LATER_DRAFTS).map(draft).collect())
    }

    /// Of the truer drafts, the one that needs the fewest changes.
    fn best_of(&mut self, mut drafts: Vec<Draft>) -> Option<Draft> {
        self.steps += drafts.len() as u32;
        drafts.sort_by(|a, b| a.error.total_cmp(&b.error));
        drafts.truncate(drafts.len().div_ceil(2));
        drafts.retain(|draft| draft.error <= WORST_ERROR);
        let mut stuck = Vec::new();
        for draft in drafts {
            let (known, level) = self.solve(&draft.filled)?;
            if self.is_wanted(level) {
                return Some(Draft { level, ..draft });
            }
            stuck.extend(level.is_none().then_some((draft, known)));
        }
        for _ in 0..=self.size.area() / 100 {
            // Only the most promising are worth the steps that a change takes.
            stuck.sort_by_key(|(_, known)| known.open);
            stuck.truncate(3);
            for (mut draft, known) in std::mem::take(&mut stuck) {
                let (known, level) = self.change_one(&mut draft, &known)?;
                if self.is_wanted(level) {
                    return Some(Draft { level, ..draft });
                }
                stuck.extend(level.is_none().then_some((draft, known)));
            }
        }
        None
    }

    fn is_wanted(&self, level: Option<Difficulty>) -> bool {
        level.is_some() && (self.level.is_none() || level == self.level)
    }

    /// What line logic finds of a grid, and the level if that is all of it. `None` once the search
    /// has used its steps.
    fn solve(&mut self, filled: &Grid) -> Option<(Known, Option<Difficulty>)> {
        self.steps = Some(self.steps + 1).filter(|&steps| steps <= MOST_STEPS)?;
        let mut known = Known::of(&Board { size: self.size, clues: filled.clues(), picture: None });
        let effort = known.sweep().ok()?;
        let level = (known.open == 0).then(|| level_of(self.size, effort));
        Some((known, level))
    }

    /// Of the unsettled cells that the picture will miss least, changes the one that helps most.
    fn change_one(
        &mut self,
        draft: &mut Draft,
        known: &Known,
    ) -> Option<(Known, Option<Difficulty>)> {
        let harm = |&at: &Cell| {
            let is_filled = draft.filled.has(at);
            let alike =
                Side::ALL.iter().filter(|&&side| draft.filled.has(at.step(side)) == is_filled);
            let sureness =
                (draft.cover[self.size.index(at)] - 0.5) * if is_filled { 1.0 } else { -1.0 };
            (100.0 * sureness) as i32 + 10 * (alike.count() as i32 - 2).abs()
        };
        let mut cells: Vec<_> = self.size.cells().filter(|&at| known.is_open(at)).collect();
        cells.sort_by_cached_key(harm);
        let mut tried = Vec::new();
        for &at in cells.iter().take(TRIED_CELLS) {
            draft.filled.flip(at);
            let (known, level) = self.solve(&draft.filled)?;
            if self.is_wanted(level) {
                return Some((known, level));
            }
            draft.filled.flip(at);
            tried.push((at, known, level));
        }
        let (at, known, level) = tried.into_iter().min_by_key(|(_, known, _)| known.open)?;
        draft.filled.flip(at);
        Some((known, level))
    }
}

fn flip_a_corner(filled: &mut Grid, size: Size, rng: &mut Rng) {
    let mut tries = (0..size.area()).map(|_| size.cell(rng.below(size.area())));
    if let Some(at) = tries.find(|&at| is_corner(filled, at)) {
        filled.flip(at);
    }
}

/// Whether a cell is the tip of a solid corner, of the picture or of its ground.
fn is_corner(filled: &Grid, at: Cell) -> bool {
    let is_alike = |other: Cell| filled.has(other) == filled.has(at);
    Side::ALL.into_iter().any(|side| {
        let (inward, outward) = ([side, side.spun(1)], [side.spun(2), side.spun(3)]);
        is_alike(at.step(inward[0]).step(inward[1]))
            && inward.iter().all(|&side| is_alike(at.step(side)))
            && !outward.iter().any(|&side| is_alike(at.step(side)))
    })
}
