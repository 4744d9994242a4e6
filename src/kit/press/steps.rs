//! A whole solve, step by step, as a player who took every hint would see it.

use crate::kit::{Cell, Layout, Playable, Publish, Puzzle, Status, Step, Table};
use crate::problem::Problem;
use crate::words::Words;
use serde::Serialize;

impl<G: Publish> Puzzle<G> {
    /// The steps from the start to a win.
    pub(super) fn steps(&self) -> Result<Vec<Step>, Problem> {
        let mut table = Table::new(self.clone());
        let steps = Step::all(&mut table);
        if table.status() != Status::Won {
            let (game, taken) = (G::NAME, steps.len());
            return Err(Problem::new(format!(
                "this {game} board cannot be explained past step {taken}"
            )));
        }
        Ok(steps)
    }
}

/// A step as a record has it.
#[derive(Serialize)]
pub(super) struct StepRecord {
    technique: &'static str,
    say: String,
    /// An edge is given as a cell beside it; `moves` has its name.
    cells: Vec<Cell>,
    witnesses: Vec<Cell>,
    moves: Vec<String>,
}

impl StepRecord {
    pub fn new(step: Step, layout: &Layout, words: &Words) -> Self {
        let on_board = |places: Vec<Cell>| {
            let mut cells: Vec<_> =
                places.into_iter().map(|at| layout.feature(at).cell()).collect();
            cells.dedup();
            cells
        };
        let Step { technique, say, cells, witnesses, moves, .. } = step;
        Self {
            technique,
            say: words.say(&say),
            cells: on_board(cells),
            witnesses: on_board(witnesses),
            moves,
        }
    }
}
