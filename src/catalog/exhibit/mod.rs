//! Embeds and chapters with their puzzles in hand, checked and ready to draw.

mod walkthrough;

use super::Catalog;
use crate::kit::{AnyPuzzle, Cell, Playable, Status, Step, Verified};
use crate::parallel;
use crate::problem::{Place, Problem, Problems};
use crate::project::{Board, Chapter, Embed, Given, Puzzles, Show};
use crate::scene::{Group, Scene};
use crate::words::Words;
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
    /// Its arrows and labels.
    pub annotations: Group,
    /// The author's words for the steps of a walkthrough.
    pub notes: Vec<String>,
    /// The text under it.
    pub caption: Option<String>,
    pin: Option<Cell>,
    /// Those of a walkthrough.
    steps: Vec<Step>,
    shown: Shown,
}

#[derive(Clone)]
enum Shown {
    Verified(Verified),
    /// Only a figure may be this.
    Unproved(Arc<dyn AnyPuzzle>),
}

impl Shown {
    fn in_words(self, words: &Words) -> Self {
        match self {
            Self::Verified(verified) => Self::Verified(verified.in_words(words)),
            Self::Unproved(puzzle) => {
                Self::Unproved(puzzle.in_words(words).map_or(puzzle, Arc::from))
            }
        }
    }

    fn puzzle(&self) -> &dyn AnyPuzzle {
        match self {
            Self::Verified(verified) => verified.puzzle(),
            Self::Unproved(puzzle) => puzzle.as_ref(),
        }
    }
}

impl Exhibit {
    /// Its puzzle.
    pub fn puzzle(&self) -> &dyn AnyPuzzle {
        self.shown.puzzle()
    }

    /// The puzzle with its answer, unless it is a figure of a board that may have none.
    pub fn verified(&self) -> Option<&Verified> {
        match &self.shown {
            Shown::Verified(verified) => Some(verified),
            Shown::Unproved(_) => None,
        }
    }

    /// Whether the author has drawn nothing on it, so that any picture of its position will do.
    pub fn is_plain(&self) -> bool {
        self.pin.is_none() && self.marks.is_empty() && self.annotations.items.is_empty()
    }

    /// The puzzle in play, after its moves and with its pin planted.
    pub fn table(&self) -> Result<Box<dyn Playable>, Problem> {
        self.puzzle().table(&self.moves, self.pin)
    }

    /// That position as it looks on screen, with its marks, arrows and labels.
    pub fn scene(&self) -> Result<Scene, Problem> {
        Ok(self.annotated(&*self.table()?))
    }

    fn annotated(&self, table: &dyn Playable) -> Scene {
        let mut scene = table.draw();
        scene.add(table.facts().layout.marks(&self.marks));
        scene.add(self.annotations.clone());
        scene
    }
}

impl Catalog {
    /// Checks an embed against its board. Its order, if it has one, must have been filled. Any
    /// names on the board are in these words.
    pub fn exhibit_in(&self, embed: &Embed, words: &Words) -> Result<Exhibit, Problem> {
        let shown = self.shown(embed)?.in_words(words);
        let puzzle = shown.puzzle();
        let cell = |name: &str, place: &Place| {
            puzzle.cell_named(name).map_err(|problem| problem.at(place))
        };
        let moves = match (&embed.moves, &shown, embed.show) {
            (Some((text, place)), ..) => {
                puzzle.read_moves(text).map_err(|problem| problem.at(place))?
            }
            (None, Shown::Verified(verified), Show::Answer | Show::Replay) => verified.moves(),
            (None, ..) => Vec::new(),
        };
        let (names, place) = &embed.mark;
        let marks = names.iter().map(|name| cell(name, place)).collect::<Result<_, _>>()?;
        let table = puzzle.table(&moves, None)?;
        let mut pin = None;
        if let Some((name, place)) = &embed.pin {
            // Moves that end the game leave nothing for a pin to show.
            pin = Some(cell(name, place)?).filter(|_| table.status() == Status::Playing);
            puzzle.table(&moves, pin).map_err(|problem| problem.at(place))?;
        }
        let named = |name: &str| puzzle.cell_named(name);
        let annotations = embed.annotations.draw(&table.draw(), &table.facts().layout, named)?;
        let mut steps = Vec::new();
        if embed.show == Show::Walkthrough {
            let place = embed.moves.as_ref().map_or(&embed.place, |(_, place)| place);
            steps = walkthrough::steps(table, &embed.notes).map_err(|problem| problem.at(place))?;
        }
        let (notes, caption) = (embed.notes.0.clone(), embed.caption.clone());
        Ok(Exhibit {
            show: embed.show,
            moves,
            marks,
            annotations,
            notes,
            caption,
            pin,
            steps,
            shown,
        })
    }

    fn shown(&self, embed: &Embed) -> Result<Shown, Problem> {
        let verified = match &embed.board {
            Board::Made(order) => self.puzzle(&order.name, "1").clone(),
            Board::Collected { name, slot, .. } => self.puzzle(name, slot).clone(),
            Board::Given(given) if embed.show == Show::Figure => {
                return Ok(Shown::Unproved(given.puzzle.clone()));
            }
            Board::Given(given) => self.hand_made(given).map_err(|mut problem| {
                let mend = problem.hint.take().unwrap_or_else(|| "mend it".into());
                problem.hint(format!(
                    "{}\nor set show = \"figure\" for a picture alone",
                    mend.trim_end()
                ))
            })?,
            Board::Daily { .. } | Board::Fragment(..) => {
                return Err(Problem::new("this embed has no one puzzle"));
            }
        };
        Ok(Shown::Verified(verified))
    }

    /// A chapter's puzzles. What it asks for, dailies included, must have been filled. Any
    /// names on the board are in these words.
    pub fn chapter(&self, chapter: &Chapter) -> Result<Vec<Verified>, Problems> {
        match &chapter.puzzles {
            Puzzles::Made(order) => Ok(self.puzzles(order).cloned().collect()),
            Puzzles::Daily { run, dates, .. } => {
                Ok(dates.iter().map(|date| self.puzzle(run, &date.to_string()).clone()).collect())
            }
            Puzzles::Given(given) => {
                let solve = |(puzzle, place): &(Arc<dyn AnyPuzzle>, Place)| {
                    self.hand_made(&Given { puzzle: puzzle.clone(), place: place.clone() })
                };
                Problems::gather(parallel::map(given, solve))
            }
        }
    }
}
