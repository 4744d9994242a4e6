//! Makes a board of a given par: walks back from a solved board, then nudges it until it is hard
//! enough.

use super::grade::{BANDS, Band};
use super::greedy::Greedy;
use crate::games::pinwheel::Pinwheel;
use crate::games::pinwheel::positions::{Positions, turned};
use crate::games::pinwheel::rules::{Board, MAX_SIDE, Spin};
use crate::games::pinwheel::solve::Search;
use crate::kit::refusal::{found_none, size_within};
use crate::kit::{Cell, Game, Level, Made, Request, Rng, Size, Turn};
use crate::problem::Problem;

/// Walks to try for one board.
const WALKS: usize = 2000;
/// Nudges that may pass without raising par, before a new walk.
const PATIENCE: usize = 800;
/// How often in a hundred a step back frees a dot when it need not.
const FREEING: usize = 60;

/// The fewest safe spins with which a board may start. Small boards have no room for more.
const fn least_openings(size: Size) -> usize {
    if size.cols < 7 || size.rows < 7 { 4 } else { 6 }
}

/// A level at a size.
pub struct Plan {
    band: &'static Band,
    level: &'static Level,
    size: Size,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problem> {
        let level = request.level;
        let band = BANDS.iter().find(|band| band.difficulty == level.difficulty);
        let band = band.ok_or_else(|| {
            Problem::new(format!("pinwheel has no {} level", level.name)).about("difficulty")
        })?;
        let size = size_within::<Pinwheel>(request, band.least_side..=MAX_SIDE)?;
        Ok(Self { band, level, size })
    }

    pub fn generate(&self, rng: &mut Rng) -> Result<Made<Pinwheel>, Problem> {
        let Self { band, level, size } = *self;
        let par = band.par.start() + rng.below(band.par.clone().count());
        let positions = Positions::new(size, band.dots);
        let mut climb = Climb {
            band,
            size,
            par,
            positions,
            search: Search::default(),
            greedy: Greedy::default(),
        };
        let made = (0..WALKS).find_map(|_| {
            let board = climb.run(walk_back(size, band.dots, par, rng)?, rng)?;
            Some(Made { answer: Pinwheel::reveal(&board)?, board })
        });
        made.ok_or_else(|| found_none::<Pinwheel>(level, size))
    }
}

fn any_cell(size: Size, rng: &mut Rng) -> Cell {
    size.cell(rng.below(size.area()))
}

/// The dots, then the anchors, of a board that `steps` spins solve. `None` if the walk sticks.
fn walk_back(size: Size, count: usize, steps: usize, rng: &mut Rng) -> Option<Vec<Cell>> {
    let mut anchors = Vec::with_capacity(count);
    while anchors.len() < count {
        let at = any_cell(size, rng);
        if !anchors.contains(&at) {
            anchors.push(at);
        }
    }
    let mut loose = Vec::with_capacity(2 * count);
    let mut visited: Vec<Vec<Cell>> = Vec::new();
    for step in 0..steps {
        // The anchors are in a random order, so their dots are freed in turn.
        let pinned = count - loose.len();
        if pinned > 0 && (step == 0 || pinned >= steps - step || rng.chance(FREEING)) {
            loose.push(anchors[loose.len()]);
        }
        let spin = (0..4 * size.area()).find_map(|_| {
            let spin = Spin { pin: any_cell(size, rng), turn: Turn::BOTH[rng.below(2)] };
            let after = || loose.iter().map(|dot| dot.turned(spin.pin, spin.turn));
            // An anchor either holds a pinned dot, or would have pinned this one too soon.
            let rests = after().all(|at| size.contains(at) && !anchors.contains(&at));
            (rests && !visited.iter().any(|old| after().eq(old.iter().copied()))).then_some(spin)
        })?;
        loose.iter_mut().for_each(|dot| *dot = dot.turned(spin.pin, spin.turn));
        visited.push(loose.clone());
    }
    loose.extend(anchors);
    Some(loose)
}

/// The way from a walk's board up to the par that was drawn.
struct Climb {
    band: &'static Band,
    size: Size,
    par: usize,
    positions: Positions,
    search: Search,
    greedy: Greedy,
}

impl Climb {
    /// Moves one dot or anchor of `cells` at a time, and keeps each change unless par falls.
    fn run(&mut self, mut cells: Vec<Cell>, rng: &mut Rng) -> Option<Board> {
        let mut reached = self.measure(&cells)?;
        let mut idle = 0;
        while idle < PATIENCE {
            idle += 1;
            let (index, to) = self.nudge(&cells, rng)?;
            let was = std::mem::replace(&mut cells[index], to);
            let Some(par) = self.measure(&cells).filter(|&par| par >= reached) else {
                cells[index] = was;
                continue;
            };
            if par > reached {
                (reached, idle) = (par, 0);
            }
            if par == self.par && self.band.foils(&mut self.greedy, &mut self.positions, par) {
                let (dots, anchors) = cells.split_at(self.band.dots);
                return Board::new(self.size, dots, anchors).ok();
            }
        }
        None
    }

    /// One of `cells`, and an empty cell for it. That has the same chequer colour, since a spin
    /// never changes a dot's colour, and each colour must keep as many anchors as dots.
    fn nudge(&self, cells: &[Cell], rng: &mut Rng) -> Option<(usize, Cell)> {
        (0..self.size.area()).find_map(|_| {
            let (index, to) = (rng.below(cells.len()), any_cell(self.size, rng));
            (to.distance(cells[index]) % 2 == 0 && !cells.contains(&to)).then_some((index, to))
        })
    }

    /// A board's par, unless that is over the target or the first move is hardly a choice.
    fn measure(&mut self, cells: &[Cell]) -> Option<usize> {
        let (dots, anchors) = cells.split_at(self.band.dots);
        self.positions.load(dots, anchors, &[]);
        if self.openings() < least_openings(self.size) {
            return None;
        }
        Some(self.search.run(&mut self.positions, self.par)?.moves)
    }

    /// How many spins are safe at the start.
    fn openings(&self) -> usize {
        let stage = &self.positions.stages[0];
        let lead = self.positions.lead(stage.left, Positions::START);
        let safe = |turn| self.positions.ground.reach(lead, turn) & stage.safe[turned(0, turn)];
        Turn::BOTH.into_iter().flat_map(|turn| safe(turn).iter(stage.colour)).count()
    }
}
