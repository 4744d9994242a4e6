//! Where a hand-made board goes wrong, for the author who has to mend it.

use crate::kit::{AnyGame, AnyPuzzle, Cell, Fragment};
use crate::problem::Problem;
use crate::scene::{Gallery, Palette, svg};

/// A message names so many cells or changes, and counts the rest.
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
        let cause = format!("two of them differ at {}", Self::names(&cells));
        Self { cells, cause, mend: mend.into() }
    }

    /// `A1, B2 and C3`.
    pub fn names(cells: &[Cell]) -> String {
        listed(&cells.iter().map(|at| at.name()).collect::<Vec<_>>())
    }

    /// A mend that has been seen to work: its changes, and the notation of the board that they make.
    pub fn mended(changes: &[String], notation: &str) -> String {
        format!("{}, which makes this board:\n{}", listed(changes), notation.trim_end())
    }

    /// Adds all this to the problem of `puzzle`, with a picture of the board.
    pub(super) fn explain(self, problem: Problem, puzzle: &dyn AnyPuzzle) -> Problem {
        let table = puzzle.table(&[], None).ok();
        let drawn =
            table.map(|table| Fragment { scene: table.draw(), layout: table.facts().layout });
        self.explain_over(problem, puzzle.game(), drawn)
    }

    /// The same for a drawing, which may not be well enough formed to be a puzzle.
    pub fn explain_over(
        self,
        mut problem: Problem,
        game: &dyn AnyGame,
        drawn: Option<Fragment>,
    ) -> Problem {
        problem.message = format!("{}: {}", problem.message, self.cause);
        problem.picture = drawn.map(|drawn| self.picture(game, drawn).into());
        problem.hint(self.mend)
    }

    fn picture(&self, game: &dyn AnyGame, Fragment { mut scene, layout }: Fragment) -> String {
        let mut gallery = Gallery::default();
        for name in scene.pictures() {
            if let Some(bytes) = game.picture(name) {
                gallery.add(name, bytes);
            }
        }
        scene.add(layout.marks(&self.cells));
        svg::file(scene, Palette::Light(game.accent()), &gallery)
    }
}

/// `one, two and three`.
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
