//! Chooses which digits of a solution to give. They come in pairs, half a turn apart.

use super::fill;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::{Board, Rules};
use crate::kit::logic::{Climb, EMPTY, Value, climb, climb_until};
use crate::kit::{Difficulty, Rng};
use std::sync::Arc;

/// A solution, and the rules that it keeps.
pub struct Filled<'a> {
    pub rules: &'a Arc<Rules>,
    pub solution: &'a [Value],
}

impl Filled<'_> {
    /// A board of just this level, or `None` if the givens came out too kind.
    pub fn board(&self, level: Difficulty, rng: &mut Rng) -> Option<Board> {
        let mut pairs = self.enough_for(level, rng)?;
        if level > Difficulty::Easy {
            // Last added, first tried: each was needed only with the givens that it had then.
            for place in (0..pairs.len()).rev() {
                let pair = pairs.swap_remove(place);
                if !self.can_spare(pair, &pairs, level)? {
                    pairs.push(pair);
                }
            }
            if climb(&mut self.grid(&pairs)?, level) != Climb::Solved(level) {
                return None;
            }
        }
        let mut givens = vec![EMPTY; self.solution.len()];
        for cell in pairs.iter().flat_map(|&pair| self.cells(pair)) {
            givens[cell] = self.solution[cell];
        }
        Some(Board { rules: self.rules.clone(), givens })
    }

    /// Starts with a random share of the pairs, and adds another wherever the ladder sticks.
    fn enough_for(&self, level: Difficulty, rng: &mut Rng) -> Option<Vec<usize>> {
        let area = self.solution.len();
        let mut pairs: Vec<_> = (0..area.div_ceil(2)).collect();
        rng.shuffle(&mut pairs);
        // At 9x9 that is 36 givens for easy, or 37 with the centre, which is its own pair.
        let least = if level == Difficulty::Easy { area * 4 / 9 } else { area * 3 / 10 };
        let has_centre = area % 2 == 1 && pairs[..least / 2].contains(&(area / 2));
        let spare = pairs.split_off(least.div_ceil(2) + usize::from(has_centre));
        let (mut grid, mut spare) = (self.grid(&pairs)?, spare.into_iter());
        while climb(&mut grid, level.min(Difficulty::Medium)) == Climb::Stuck {
            let pair = spare.find(|&pair| self.cells(pair).any(|cell| grid.open.has(cell)))?;
            self.give(pair, &mut grid)?;
            pairs.push(pair);
        }
        Some(pairs)
    }

    /// Whether the techniques of a level find the digits of one pair from the `others`.
    fn can_spare(&self, pair: usize, others: &[usize], level: Difficulty) -> Option<bool> {
        let mut grid = self.grid(others)?;
        let is_back = |grid: &Grid| !self.cells(pair).any(|cell| grid.open.has(cell));
        if climb_until(&mut grid, Difficulty::Easy, is_back) != Climb::Stuck {
            return Some(true);
        }
        // Most boards that stick have two solutions, which is quicker to show than that every harder
        // technique fails.
        let is_ambiguous =
            level > Difficulty::Medium && fill::finds_rival(grid.clone(), self.solution);
        Some(!is_ambiguous && climb_until(&mut grid, level, is_back) != Climb::Stuck)
    }

    fn cells(&self, pair: usize) -> impl Iterator<Item = usize> + use<> {
        [pair, self.solution.len() - 1 - pair].into_iter()
    }

    fn give(&self, pair: usize, grid: &mut Grid) -> Option<()> {
        for cell in self.cells(pair) {
            if grid.open.has(cell) {
                grid.place(cell, self.solution[cell]).ok()?;
            }
        }
        Some(())
    }

    fn grid(&self, pairs: &[usize]) -> Option<Grid> {
        let mut grid = Grid::blank(self.rules.clone());
        pairs.iter().try_for_each(|&pair| self.give(pair, &mut grid))?;
        Some(grid)
    }
}
