//! Games, plans and puzzles with their types erased, so that nothing above `games` is generic or
//! knows which games there are.

use crate::kit::{
    Cell, Extent, Failure, Fragment, Hand, Ink, Ledger, Lesson, Level, Lot, Material, Playable,
    Request, Rng, Setting, Size, Variant, Verified,
};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Scene};
use crate::words::{Phrase, Words};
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
    fn variants(&self) -> &'static [Variant];
    fn pencil_lesson(&self, ink: Ink) -> Vec<(Scene, Phrase)>;
    fn moves_key(&self) -> Option<&'static str>;
    fn is_unique(&self) -> bool;
    fn deals(&self) -> bool;
    fn picture(&self, name: &str) -> Option<Arc<[u8]>>;
    fn picture_names(&self) -> Vec<String>;
    /// Entries that its modules need, besides those of its own topic.
    fn module_words(&self, words: &Words) -> Vec<(&'static str, String)>;
    /// The names of the foreign formats that it writes.
    fn foreign(&self) -> Vec<&'static str>;
    fn plan(&self, request: &Request) -> Result<Box<dyn AnyPlan>, Problems>;
    fn read_code(&self, code: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    fn read_notation(&self, text: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// Reads the notation of something less than a board, in games that draw such figures.
    fn read_fragment(&self, text: &str) -> Option<Result<Fragment, Problem>>;
    /// Reads a record's `board`.
    fn read_board(
        &self,
        board: &RawValue,
        level: Option<&Level>,
    ) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// `None` if the text is in none of its foreign formats.
    fn read_foreign(
        &self,
        text: &str,
        extent: Extent,
    ) -> Option<Result<Box<dyn AnyPuzzle>, Problem>>;
}

impl PartialEq for dyn AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// The one of `games` that an author calls `name`, in any letter case.
pub fn game_named(
    games: &[&'static dyn AnyGame],
    name: &str,
) -> Result<&'static dyn AnyGame, Problem> {
    let found = games.iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
    let names = games.iter().map(|game| game.name());
    found.copied().ok_or_else(|| Problem::unknown("game", name, names))
}

/// A checked request.
pub trait AnyPlan: Send + Sync {
    fn qualifier(&self) -> Option<&'static str>;
    fn choose(&self, slot: &str, ledger: &Ledger, rng: &mut Rng) -> Hand;
    fn hand(&self, puzzle: &Verified) -> Hand;
    fn generate(&self, hand: &[Lot], rng: &mut Rng) -> Result<Verified, Problem>;
    fn generate_another(&self, hand: &[Lot], rng: &mut Rng) -> Result<Verified, Problem>;
    fn material(&self) -> Material;
    /// What the lock keeps of a puzzle that this plan made.
    fn lock(&self, puzzle: &Verified) -> String;
    fn mend(&self, locked: &Verified) -> Result<Option<Verified>, Problem>;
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
    /// The level that it is most like, in a game that grades no boards from elsewhere.
    fn likeness(&self) -> Option<&'static Level>;
    /// Its columns and rows.
    fn size(&self) -> Size;
    /// The least number of moves, in games that count it.
    fn par(&self) -> Option<u32>;
    /// The board as `generate --format text` prints it.
    fn notation(&self) -> String;
    /// The board, drawn for a terminal.
    fn diagram(&self) -> String;
    /// The puzzle in one of its game's foreign formats.
    fn foreign(&self, format: &str) -> Result<String, Problem>;
    /// Its variant, unless it is of the game's usual kind.
    fn variant(&self) -> Option<&'static Variant>;
    /// Makes a puzzle of a board that starts solved, in games that can.
    fn scramble(&self, rng: &mut Rng) -> Option<Box<dyn AnyPuzzle>>;
    /// The same puzzle as readers see it, if it shows names that `words` has.
    fn in_words(&self, words: &Words) -> Option<Box<dyn AnyPuzzle>>;
    /// The record of a puzzle that has no answer.
    fn unsolved_record(&self) -> String;
    /// Solves and verifies. `None` if there is no solution.
    fn solve(&self) -> Result<Option<Verified>, Problem>;
    /// Where it goes wrong, if it has no solution or several.
    fn failure(&self) -> Option<Failure>;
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
