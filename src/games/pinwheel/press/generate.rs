//! Makes a board of a given par: walks back from a solved board, then nudges it until it is hard
//! enough.

use super::gauge::{Gauge, Measure};
use super::grade::{BANDS, Band};
use super::greedy::Greedy;
use crate::games::pinwheel::Pinwheel;
use crate::games::pinwheel::rules::{Board, MAX_SIDE, Spin};
use crate::kit::refusal::{found_none, size_within};
use crate::kit::{Cell, Game, Level, Made, Request, Rng, Size, Turn};
use crate::problem::Problem;

/// Walks to try for one board.
const WALKS: usize = 2000;
/// Nudges that may pass without raising par, before a new walk.
const PATIENCE: usize = 800;
/// How many more stages than its board a nudge's search may meet before its last move.
const SPARE_STAGES: usize = 4;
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
        let gauge = Gauge::new(size, band.dots);
        let mut ascent = Ascent { band, size, par, gauge, greedy: Greedy::default() };
        let made = (0..WALKS).find_map(|_| {
            let board = ascent.run(walk_back(size, band.dots, par, rng)?, rng)?;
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
        // With both chequer colours in use, fewer dots suit each anchor, and routes are longer.
        let alternates = anchors.last().is_none_or(|last: &Cell| last.distance(at) % 2 == 1);
        if alternates && !anchors.contains(&at) {
            anchors.push(at);
        }
    }
    rng.shuffle(&mut anchors);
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
struct Ascent {
    band: &'static Band,
    size: Size,
    par: usize,
    gauge: Gauge,
    greedy: Greedy,
}

impl Ascent {
    /// Moves one dot or anchor of `cells` at a time, and keeps each change that does no harm.
    fn run(&mut self, mut cells: Vec<Cell>, rng: &mut Rng) -> Option<Board> {
        self.load(&cells)?;
        let mut reached = self.gauge.measure(self.par, usize::MAX)?;
        let (mut nudges, mut tried, mut idle) = (self.nudges(&cells), 0, 0);
        while idle < PATIENCE && tried < nudges.len() {
            // No nudge is tried twice on one board.
            let drawn = tried + rng.below(nudges.len() - tried);
            nudges.swap(tried, drawn);
            let (index, to) = nudges[tried];
            tried += 1;
            if cells.contains(&to) {
                continue;
            }
            idle += 1;
            let was = std::mem::replace(&mut cells[index], to);
            let Some(measure) = self.no_worse(&cells, reached) else {
                cells[index] = was;
                continue;
            };
            if measure.par > reached.par {
                idle = 0;
            }
            (reached, tried) = (measure, 0);
            if reached.par == self.par
                && self.band.foils(&mut self.greedy, &mut self.gauge.positions, self.par)
            {
                let (dots, anchors) = cells.split_at(self.band.dots);
                return Board::new(self.size, dots, anchors).ok();
            }
        }
        None
    }

    /// Each of `cells` with each cell that it may go to. That has the same chequer colour, since a
    /// spin never changes a dot's colour, and each colour must keep as many anchors as dots.
    fn nudges(&self, cells: &[Cell]) -> Vec<(usize, Cell)> {
        let mut nudges = Vec::new();
        for (index, from) in cells.iter().enumerate() {
            let alike = self.size.cells().filter(|to| to.distance(*from) % 2 == 0);
            nudges.extend(alike.map(|to| (index, to)));
        }
        nudges
    }

    /// `None` if the first move is hardly a choice.
    fn load(&mut self, cells: &[Cell]) -> Option<()> {
        let (dots, anchors) = cells.split_at(self.band.dots);
        self.gauge.load(dots, anchors);
        (self.gauge.openings() >= least_openings(self.size)).then_some(())
    }

    /// A board's measure, if its par is higher than that `reached`, or is the same with not many
    /// more stages. Par rises far more often from a board with few.
    fn no_worse(&mut self, cells: &[Cell], reached: Measure) -> Option<Measure> {
        self.load(cells)?;
        if self.gauge.dash_beats(reached.par) {
            return None;
        }
        let measure = self.gauge.measure(self.par, reached.stages + SPARE_STAGES)?;
        let is_wider = measure.stages * 10 > reached.stages * 13 && reached.par < self.par;
        (measure.par > reached.par || (measure.par == reached.par && !is_wider)).then_some(measure)
    }
}
