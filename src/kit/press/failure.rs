//! Where a hand-made board goes wrong, for the author who has to mend it.

use crate::kit::{AnyPuzzle, Cell};
use crate::problem::Problem;
use crate::scene::{Gallery, Palette, svg};

/// A message names so many cells, and counts the rest.
const MOST_NAMED: usize = 8;

/// Why a board has no solution, or several.
pub struct Failure {
    /// The places of the layout to mark.
    pub cells: Vec<Cell>,
    /// What follows "has no solution:" or "has more than one solution:".
    pub cause: String,
    /// What would mend it.
    pub mend: String,
}

impl Failure {
    /// Two solutions differ at these cells.
    pub fn differing(cells: Vec<Cell>, mend: impl Into<String>) -> Self {
        let names: Vec<_> = cells.iter().map(|at| at.name()).collect();
        Self {
            cause: format!("two of them differ at {}", listed(&names)),
            cells,
            mend: mend.into(),
        }
    }

    /// Adds all this to the problem of `puzzle`, with a picture of the board.
    pub(super) fn explain(self, mut problem: Problem, puzzle: &dyn AnyPuzzle) -> Problem {
        problem.message = format!("{}: {}", problem.message, self.cause);
        problem.picture = puzzle.table(&[], None).ok().map(|table| {
            let mut scene = table.draw();
            scene.add(table.facts().layout.marks(&self.cells));
            svg::file(scene, Palette::Light(puzzle.game().accent()), &Gallery::default()).into()
        });
        problem.hint(self.mend)
    }
}

/// `A1, B2 and C3`.
pub fn listed(names: &[String]) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        _ if names.len() > MOST_NAMED => {
            format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
        }
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
