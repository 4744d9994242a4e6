//! Cuts a solved board into cages, and cuts it again wherever the ladder sticks.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::{Rules, sum_of};
use crate::kit::board::regions::{CellSet, Neighbours, Regions};
use crate::kit::logic::{Climb, Value, Values, climb};
use crate::kit::{Difficulty, Rng};
use std::sync::Arc;

/// How many times the cages of one solution are cut again, for each row of the board.
const RECUTS: usize = 12;
/// No cage is larger, so that its combinations can be held in the head.
const MOST_CELLS: usize = 5;

pub struct Cutter<'a> {
    /// The rules, without cages.
    pub plain: &'a Rules,
    pub neighbours: &'a Neighbours,
    pub solution: &'a [Value],
    pub level: Difficulty,
}

impl Cutter<'_> {
    /// Small cages, for a board that will have givens too.
    pub fn any_cages(&self, rng: &mut Rng) -> Option<Arc<Rules>> {
        let mut cages = Vec::new();
        self.cut(CellSet::all(self.plain.size()), &mut cages, rng)?;
        Some(self.rules(&cages))
    }

    /// Cages that need no givens, and just the level's techniques.
    pub fn enough_cages(&self, rng: &mut Rng) -> Option<Arc<Rules>> {
        let (mut cages, all) = (Vec::new(), CellSet::all(self.plain.size()));
        self.cut(all, &mut cages, rng)?;
        // The cages that came nearest, the cells where they may be cut again, and how many they left open.
        let (mut best, mut to_recut, mut fewest_open) = (cages.clone(), all, usize::MAX);
        for _ in 0..RECUTS * self.plain.side {
            let mut grid = Grid::blank(self.rules(&cages));
            match climb(&mut grid, self.level) {
                Climb::Solved(level) if level == self.level => return Some(grid.rules),
                Climb::Solved(_) => (best, to_recut, fewest_open) = (cages, all, usize::MAX),
                _ if grid.open.count() <= fewest_open => {
                    (best, to_recut, fewest_open) = (cages, grid.open, grid.open.count());
                }
                _ => {}
            }
            cages = (0..8).find_map(|_| self.recut(&best, to_recut.pick(rng)?, rng))?;
        }
        None
    }

    /// The same cages, but for those of a cell and its neighbours.
    fn recut(&self, cages: &[CellSet], cell: usize, rng: &mut Rng) -> Option<Vec<CellSet>> {
        let near = self.neighbours.of(cell) | CellSet::only(cell);
        let (gone, mut kept): (Vec<CellSet>, Vec<_>) =
            cages.iter().partition(|cage| cage.meets(near));
        self.cut(gone.into_iter().fold(CellSet::NONE, |free, cage| free | cage), &mut kept, rng)?;
        Some(kept)
    }

    /// Puts the free cells into cages. A cage of one cell would be a given, so a cell that is left
    /// alone joins a neighbour's; `None` if it cannot.
    fn cut(&self, mut free: CellSet, cages: &mut Vec<CellSet>, rng: &mut Rng) -> Option<()> {
        let sizes: &[usize] = match self.level {
            Difficulty::Hard => &[2, 2, 2, 3, 3, 3, 4],
            Difficulty::Expert => &[2, 3, 3, 3, 4, 4],
            _ => &[2, 2, 2, 2, 3, 3],
        };
        while let Some(first) = free.first() {
            let mut cage = CellSet::only(first);
            for _ in 1..*rng.pick(sizes)? {
                let beside = (self.neighbours.around(cage) & free).iter();
                let fitting: CellSet = beside.filter(|&cell| self.fits(cage, cell)).collect();
                cage |= fitting.pick(rng).into_iter().collect();
            }
            free -= cage;
            if cage.has_several() {
                cages.push(cage);
            } else {
                let beside = cages.iter_mut().filter(|cage| cage.meets(self.neighbours.of(first)));
                let fitting = beside.filter(|cage| self.fits(**cage, first));
                let smallest = fitting.min_by_key(|cage| cage.count())?;
                *smallest |= cage;
            }
        }
        Some(())
    }

    fn fits(&self, cage: CellSet, cell: usize) -> bool {
        let digits = cage
            .iter()
            .map(|cell| Values::only(self.solution[cell]))
            .fold(Values::NONE, Values::plus);
        !digits.has(self.solution[cell]) && (digits.count() as usize) < MOST_CELLS
    }

    fn rules(&self, cages: &[CellSet]) -> Arc<Rules> {
        let cages = Regions::from_sets(self.plain.size(), cages);
        let sums = cages.all().iter().map(|&cage| sum_of(cage, self.solution) as u8).collect();
        self.plain.clone().with_cages(cages, sums).into()
    }
}
