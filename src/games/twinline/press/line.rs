//! Draws a random line, with every line about as likely as any other.
//!
//! It starts as a snake through the top half, and is stirred by backbites: the last cell joins a
//! neighbouring pair, and the edge that this makes spare is cut. A backbite always leaves a whole
//! line, so nothing is searched for; and each is as likely as the one that undoes it, which is why
//! no line is favoured.

use crate::games::twinline::fold::{Fold, FoldedCell};
use crate::kit::{Rng, Side, cell};

/// Stirs for each cell of the line, before the first line is taken and before each later one.
const FIRST_STIRS: usize = 24;
const LATER_STIRS: usize = 6;
/// Each half of the board has at least one cell of the line in this many.
const LEAST_SHARE: usize = 5;

pub struct Line<'a> {
    fold: &'a Fold,
    pub cells: Vec<FoldedCell>,
    /// How many stirs it has had.
    pub steps: u64,
}

impl<'a> Line<'a> {
    pub fn snake(fold: &'a Fold) -> Self {
        let snake = fold.size.cells().take(fold.pairs).map(|at| {
            let col = if at.row % 2 == 0 { at.col } else { fold.size.cols - 1 - at.col };
            fold.folded_cell(cell(at.row, col))
        });
        Self { fold, cells: snake.collect(), steps: 0 }
    }

    /// Turns this into another line.
    pub fn stir(&mut self, rng: &mut Rng) {
        let stirs = self.fold.pairs * if self.steps == 0 { FIRST_STIRS } else { LATER_STIRS };
        for _ in 0..stirs {
            match Side::ALL.get(rng.below(5)) {
                Some(&side) => self.backbite(side),
                None => self.cells.reverse(),
            }
        }
        // The twin is as good a line, and owes nothing to the half that the snake was in.
        let turn = rng.chance(50);
        self.cells.iter_mut().for_each(|folded| *folded = folded.twin_if(turn));
        self.steps += stirs as u64;
    }

    fn backbite(&mut self, side: Side) {
        let last = self.cells[self.cells.len() - 1];
        if !self.fold.inner[last.pair()].has(side) {
            return;
        }
        let bitten = self.fold.beyond(last.pair(), side).twin_if(last.is_below());
        let place = self.cells.iter().rposition(|folded| folded.pair() == bitten.pair());
        let place = place.expect("the line has a cell of every pair");
        // If it bit the twin line, then it is the twin of the loose part that joins on.
        let turn = self.cells[place] != bitten;
        let loose = &mut self.cells[place + 1..];
        loose.reverse();
        loose.iter_mut().for_each(|folded| *folded = folded.twin_if(turn));
    }

    /// Whether it strays well into all four halves. A line that keeps to one hardly meets its twin.
    pub fn is_spread(&self) -> bool {
        let is_left = |folded: FoldedCell| self.fold.cell(folded).col < self.fold.size.cols / 2;
        let below = self.cells.iter().filter(|folded| folded.is_below()).count();
        let left = self.cells.iter().filter(|&&folded| is_left(folded)).count();
        let all = self.cells.len();
        [below, all - below, left, all - left].iter().all(|share| share * LEAST_SHARE >= all)
    }
}
