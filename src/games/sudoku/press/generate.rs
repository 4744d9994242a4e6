//! Makes a solution, then its regions or cages, then its givens, until a board has the right level.

use super::givens::Filled;
use super::killer::Cutter;
use super::{fill, jigsaw};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::{Board, Kind, Rules, boxes};
use crate::kit::board::regions::Neighbours;
use crate::kit::logic::{Climb, EMPTY, Value, climb};
use crate::kit::{Difficulty, Rng};
use std::sync::Arc;

/// Many times what the rarest kind of board takes.
const MOST_ATTEMPTS: usize = 200_000;

pub struct Generator {
    pub kind: Kind,
    pub level: Difficulty,
    /// The kind's rules, with boxes and no cages.
    pub plain: Arc<Rules>,
    neighbours: Neighbours,
}

impl Generator {
    pub fn new(kind: Kind, side: usize, level: Difficulty) -> Self {
        let plain = Rules::new(kind, boxes(side)).expect("a box has as many cells as a row");
        Self { kind, level, neighbours: Neighbours::new(plain.size()), plain: plain.into() }
    }

    /// A board and its solution.
    pub fn generate(&self, rng: &mut Rng) -> Option<(Board, Vec<Value>)> {
        (0..MOST_ATTEMPTS).find_map(|_| self.attempt(rng))
    }

    pub fn attempt(&self, rng: &mut Rng) -> Option<(Board, Vec<Value>)> {
        let Self { level, plain, neighbours, .. } = self;
        let mut solution = fill::at_random(Grid::blank(plain.clone()), rng)?;
        let board = match self.kind {
            Kind::Classic | Kind::X => {
                Filled { rules: plain, solution: &solution }.board(*level, rng)?
            }
            Kind::Jigsaw => {
                let rules = &jigsaw::bend(plain, neighbours, &mut solution, rng)?.into();
                // Regions cost more than givens, so they have several tries.
                (0..20).find_map(|_| Filled { rules, solution: &solution }.board(*level, rng))?
            }
            Kind::Killer => self.killer(&solution, rng)?,
        };
        Some((board, solution))
    }

    fn killer(&self, solution: &[Value], rng: &mut Rng) -> Option<Board> {
        let Self { level, plain, neighbours, .. } = self;
        let cutter = Cutter { plain, neighbours, solution, level: *level };
        if *level > Difficulty::Easy {
            return Some(Board {
                rules: cutter.enough_cages(rng)?,
                givens: vec![EMPTY; solution.len()],
            });
        }
        let board = Filled { rules: &cutter.any_cages(rng)?, solution }.board(*level, rng)?;
        // The cages must be needed.
        let mut uncaged =
            Grid::new(&Board { rules: plain.clone(), givens: board.givens.clone() }).ok()?;
        (climb(&mut uncaged, Difficulty::Medium) == Climb::Stuck).then_some(board)
    }
}
