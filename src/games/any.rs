//! Games, plans and puzzles with their types erased, so that nothing above `games` is generic or
//! knows which games there are.

use super::{Cell, Ink, Lesson, Level, Material, Playable, Request, Rng, Setting, Size, Verified};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Scene};
use crate::words::Phrase;
use serde_json::value::RawValue;
use std::sync::Arc;

/// One of the games. Methods named as in [`Publish`](super::Publish) do as it says.
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;
    fn tag(&self) -> &'static str;
    fn levels(&self) -> &'static [Level];
    fn accent(&self) -> Accent;
    fn settings(&self) -> &'static [Setting];
    fn lesson(&self) -> Lesson;
    fn pencil_lesson(&self, ink: Ink) -> Vec<(Scene, Phrase)>;
    fn is_unique(&self) -> bool;
    fn deals(&self) -> bool;
    fn picture(&self, name: &str) -> Option<Arc<[u8]>>;
    fn picture_names(&self) -> Vec<String>;
    /// The name of its foreign format.
    fn foreign(&self) -> Option<&'static str>;
    fn plan(&self, request: &Request) -> Result<Box<dyn AnyPlan>, Problems>;
    fn read_code(&self, code: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    fn read_notation(&self, text: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// Reads a record's `board`.
    fn read_board(
        &self,
        board: &RawValue,
        level: Option<&Level>,
    ) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// `None` if the line is not in its foreign format.
    fn read_foreign(&self, line: &str) -> Option<Result<Box<dyn AnyPuzzle>, Problem>>;
}

impl PartialEq for dyn AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// A checked request.
pub trait AnyPlan: Send + Sync {
    fn generate(&self, rng: &mut Rng) -> Result<Verified, Problem>;
    fn material(&self) -> Material;
    /// What the lock keeps of a puzzle that this plan made.
    fn lock(&self, puzzle: &Verified) -> String;
    /// Solves and verifies what the lock kept.
    fn unlock(&self, word: &str) -> Result<Verified, Problem>;
}

/// A well-formed puzzle, which may have any number of solutions.
pub trait AnyPuzzle: Send + Sync + std::any::Any {
    /// Its game.
    fn game(&self) -> &'static dyn AnyGame;
    /// One URL-safe word that holds the puzzle, and no answer.
    fn code(&self) -> String;
    /// Its difficulty, unless it fits none.
    fn level(&self) -> Option<&'static Level>;
    /// Its columns and rows.
    fn size(&self) -> Size;
    /// The least number of moves, in games that count it.
    fn par(&self) -> Option<u32>;
    /// The board as `generate --format text` prints it.
    fn notation(&self) -> String;
    /// The puzzle in its game's foreign format.
    fn foreign(&self) -> Option<String>;
    /// The record of a puzzle that has no answer.
    fn unsolved_record(&self) -> String;
    /// Solves and verifies. `None` if there is no solution.
    fn solve(&self) -> Result<Option<Verified>, Problem>;
    /// Replays a record's `answer`.
    fn verify(&self, answer: &RawValue) -> Result<Verified, Problem>;
    /// The cell that people call `name`.
    fn cell_named(&self, name: &str) -> Result<Cell, Problem>;
    /// Reads a list of moves as people type it, checks that each is legal, and respells them.
    fn read_moves(&self, text: &str) -> Result<Vec<String>, Problem>;
    /// The puzzle in play, after moves from [`AnyPuzzle::read_moves`] and with a pin planted.
    fn table(&self, moves: &[String], pin: Option<Cell>) -> Result<Box<dyn Playable>, Problem>;
    /// At most `most` pictures of these moves, from the start to the end.
    fn strip(&self, moves: &[String], most: usize, ink: Ink) -> Result<Vec<Still>, Problem>;
}

/// One picture of a strip.
pub struct Still {
    pub scene: Scene,
    /// Which moves lead from this picture to the next. The last picture has none.
    pub moves: std::ops::Range<usize>,
}
