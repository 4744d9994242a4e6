//! Embeds and chapters with their puzzles in hand, checked and ready to draw.

use super::Catalog;
use crate::kit::{AnyPuzzle, Cell, Playable, Status, Verified};
use crate::problem::{Place, Problem, Problems};
use crate::project::{Board, Chapter, Embed, Puzzles, Show};
use crate::scene::Scene;
use rayon::prelude::*;
use std::sync::Arc;

/// An embed whose board, moves and cells have all been checked.
#[derive(Clone)]
pub struct Exhibit {
    /// How it is shown.
    pub show: Show,
    /// The moves made before it is shown or played; in a replay, the moves to step through.
    pub moves: Vec<String>,
    /// The cells to point at.
    pub marks: Vec<Cell>,
    /// The text under it.
    pub caption: Option<String>,
    pin: Option<Cell>,
    shown: Shown,
}

#[derive(Clone)]
enum Shown {
    Verified(Verified),
    /// Only a figure may be this.
    Unproved(Arc<dyn AnyPuzzle>),
}

impl Exhibit {
    /// Its puzzle.
    pub fn puzzle(&self) -> &dyn AnyPuzzle {
        match &self.shown {
            Shown::Verified(verified) => verified.puzzle(),
            Shown::Unproved(puzzle) => puzzle.as_ref(),
        }
    }

    /// The puzzle with its answer, unless it is a figure of a board that may have none.
    pub fn verified(&self) -> Option<&Verified> {
        match &self.shown {
            Shown::Verified(verified) => Some(verified),
            Shown::Unproved(_) => None,
        }
    }

    /// The puzzle in play, after its moves and with its pin planted.
    pub fn table(&self) -> Result<Box<dyn Playable>, Problem> {
        self.puzzle().table(&self.moves, self.pin)
    }

    /// That position as it looks on screen, with its marks.
    pub fn scene(&self) -> Result<Scene, Problem> {
        let table = self.table()?;
        let mut scene = table.draw();
        scene.add(table.facts().layout.marks(&self.marks));
        Ok(scene)
    }
}

impl Catalog {
    /// Checks an embed against its board. Its order, if it has one, must have been filled.
    pub fn exhibit(&self, embed: &Embed) -> Result<Exhibit, Problem> {
        let shown = match &embed.board {
            Board::Made(order) => Shown::Verified(self.puzzle(&order.name, "1").clone()),
            Board::Given(puzzle, _) if embed.show == Show::Figure => {
                Shown::Unproved(puzzle.clone())
            }
            Board::Given(puzzle, place) => Shown::Verified(
                Verified::promised(puzzle.as_ref())
                    .map_err(|it| it.hint("mend it, or set show = \"figure\"").at(place))?,
            ),
        };
        let (show, caption) = (embed.show, embed.caption.clone());
        let mut exhibit =
            Exhibit { show, moves: Vec::new(), marks: Vec::new(), caption, pin: None, shown };
        let puzzle = exhibit.puzzle();
        let cell = |name: &str, place: &Place| puzzle.cell_named(name).map_err(|it| it.at(place));
        let moves = match (&embed.moves, exhibit.verified()) {
            (Some((text, place)), _) => puzzle.read_moves(text).map_err(|it| it.at(place))?,
            (None, Some(verified)) if matches!(show, Show::Answer | Show::Replay) => {
                verified.moves()
            }
            (None, _) => Vec::new(),
        };
        let (names, place) = &embed.mark;
        let marks = names.iter().map(|name| cell(name, place)).collect::<Result<_, _>>()?;
        let mut pin = None;
        if let Some((name, place)) = &embed.pin {
            // Moves that end the game leave nothing for a pin to show.
            let playing = puzzle.table(&moves, None)?.status() == Status::Playing;
            pin = Some(cell(name, place)?).filter(|_| playing);
            puzzle.table(&moves, pin).map_err(|problem| problem.at(place))?;
        }
        (exhibit.moves, exhibit.marks, exhibit.pin) = (moves, marks, pin);
        Ok(exhibit)
    }

    /// A chapter's puzzles. What it asks for, dailies included, must have been filled.
    pub fn chapter(&self, chapter: &Chapter) -> Result<Vec<Verified>, Problems> {
        match &chapter.puzzles {
            Puzzles::Made(order) => Ok(self.puzzles(order).cloned().collect()),
            Puzzles::Daily { game, dates, .. } => {
                Ok(dates.iter().map(|&date| self.daily(*game, date).clone()).collect())
            }
            Puzzles::Given(given) => {
                let solve = |(puzzle, place): &(Arc<dyn AnyPuzzle>, Place)| {
                    Verified::promised(puzzle.as_ref()).map_err(|problem| problem.at(place))
                };
                Problems::gather(given.par_iter().map(solve).collect::<Vec<_>>())
            }
        }
    }
}
