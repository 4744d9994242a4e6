//! What a game must say for itself to be played. All of this also runs in the browser.

use super::{Button, Cell, Input, Layout, Rng, Size, Stat, Step, Table, code};
use crate::scene::Scene;
use crate::words::Phrase;

/// The rules, drawing and controls of one game.
///
/// This part is compiled to wasm, where every kilobyte is downloaded: it does without floats,
/// hash maps, `Debug` output and the standard library's sorts.
pub trait Game: Sized + 'static {
    /// In commands, addresses and word keys.
    const NAME: &'static str;
    /// The two letters that start its codes.
    const TAG: &'static str;
    /// From easiest to hardest. One is `Medium`.
    const LEVELS: &'static [Level];
    /// What a first-time player is taught.
    const LESSON: Lesson;
    /// Its kinds other than the usual one.
    const VARIANTS: &'static [Variant] = &[];
    /// The newest format of its codes, from 1 to 9. [`Game::decode`] reads every one up to this.
    const CODE_VERSION: u8 = 1;
    /// Whether a finger that moves over the board plays, instead of scrolling the page.
    const DRAGS: bool = false;
    /// Whether a move that was undone can be redone.
    const REDO: bool = true;
    /// Whether [`Game::deal`] makes new boards in the browser.
    const DEALS: bool = false;

    /// A puzzle as it starts. A value of this type is well formed, though it may have no solution.
    type Board: Clone + PartialEq + Send + Sync;
    /// What moves have made of it.
    type State: Clone + Send + Sync;
    type Move: Clone + Send + Sync;
    /// What the player has set up without making a move: a pin, a chosen screw, locked cells.
    type Controls: Default;

    fn size(board: &Self::Board) -> Size;

    /// Which of [`Game::VARIANTS`] a board is.
    fn variant(_board: &Self::Board) -> Option<&'static Variant> {
        None
    }

    fn start(board: &Self::Board) -> Self::State;

    /// Makes a move, or says why not and leaves `state` alone. Any move may arrive here, from a
    /// record or a damaged save.
    fn apply(board: &Self::Board, state: &mut Self::State, step: &Self::Move)
    -> Result<(), Phrase>;

    /// The win condition.
    fn status(board: &Self::Board, state: &Self::State) -> Status;

    /// Whether two states look the same on the board, however they were reached.
    fn same_position(a: &Self::State, b: &Self::State) -> bool;

    /// A move as people write it: one word without `+` or `,`. Saves and printed keys hold these.
    fn write_move(board: &Self::Board, step: &Self::Move) -> String;

    fn read_move(board: &Self::Board, text: &str) -> Option<Self::Move>;

    /// The oldest format of code that holds this board. Saves go by the code, so a board that an
    /// older format held keeps that format.
    fn code_version(_board: &Self::Board) -> u8 {
        1
    }

    /// Writes the board into a code. Equal boards give equal bits.
    fn encode(board: &Self::Board, out: &mut code::Writer);

    /// Reads any bits at all, and gives a board only if it is well formed.
    fn decode(bits: &mut code::Reader) -> Option<Self::Board>;

    /// Where the cells that take input lie in the scene of [`Game::draw`].
    fn layout(board: &Self::Board) -> Layout;

    /// The board on screen. Its width and height depend on the board alone.
    fn draw(table: &Table<Self>) -> Scene;

    /// What a screen reader says of each cell of the layout, row by row, its name first.
    fn describe(table: &Table<Self>) -> Vec<Phrase>;

    /// Acts on the player's input, and says whether it meant anything to this game. A declined
    /// arrow moves the cursor, and any other declined key is left to the browser.
    fn input(table: &mut Table<Self>, input: Input) -> bool;

    /// The next step from the position on the table. Taking one after another wins any board that
    /// can still be won.
    fn hint(table: &mut Table<Self>) -> Step;

    /// Solves one of the game's own puzzles, for a player who asks to see a past daily's answer.
    /// It may give `None` for a board from elsewhere. Only the `solver` module holds this.
    fn reveal(board: &Self::Board) -> Option<Vec<Self::Move>>;

    /// The figures in view during play. Their labels do not change as it goes on.
    fn stats(table: &Table<Self>) -> Vec<Stat>;

    /// The game's own buttons. Their number does not change as play goes on.
    fn buttons(_table: &Table<Self>) -> Vec<Button> {
        Vec::new()
    }

    /// How many moves a result counts.
    fn moves(state: &Self::State) -> u32;

    /// What is said of a won board.
    fn won(_board: &Self::Board) -> Phrase {
        Phrase::Of(Self::NAME, "won")
    }

    /// What a result holds beyond size, difficulty, moves, time and hints.
    fn extras(_table: &Table<Self>) -> Vec<Stat> {
        Vec::new()
    }

    /// Whether the rules allow another undo in this attempt.
    fn may_undo(_state: &Self::State) -> bool {
        true
    }

    /// An undo replays the remaining moves from the start. This then tells the state how many
    /// undos the attempt has used, for games where they cost something.
    fn count_undos(_state: &mut Self::State, _undos: u32) {}

    /// Makes the controls ready for a new attempt at the same board.
    fn clear_controls(controls: &mut Self::Controls) {
        *controls = Self::Controls::default();
    }

    /// The part of the controls that a save keeps, as text without `|`.
    fn save_controls(_table: &Table<Self>) -> String {
        String::new()
    }

    /// Reads any text at all; `None` if [`Game::save_controls`] could not have written it.
    fn restore_controls(_table: &mut Table<Self>, saved: &str) -> Option<()> {
        saved.is_empty().then_some(())
    }

    /// Another puzzle like this one, for games that set [`Game::DEALS`].
    fn deal(_like: &Puzzle<Self>, _rng: &mut Rng) -> Option<Puzzle<Self>> {
        None
    }

    /// The level of this difficulty, if the game has one.
    fn level(difficulty: Difficulty) -> Option<&'static Level> {
        Self::LEVELS.iter().find(|level| level.difficulty == difficulty)
    }
}

/// What a code holds.
pub struct Puzzle<G: Game> {
    pub board: G::Board,
    /// `None` for a board from elsewhere that fits no level.
    pub difficulty: Option<Difficulty>,
    /// The least number of moves, in games that count it.
    pub par: Option<u32>,
}

impl<G: Game> Puzzle<G> {
    /// A board that has neither a level nor a par yet.
    pub const fn ungraded(board: G::Board) -> Self {
        Self { board, difficulty: None, par: None }
    }
}

impl<G: Game> Clone for Puzzle<G> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), difficulty: self.difficulty, par: self.par }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// The scale on which every game's levels lie. Codes hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Relief = 0,
    Easy = 1,
    Medium = 2,
    Hard = 3,
    Expert = 4,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Relief, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name that every game accepts, whatever it calls this level itself.
    pub const fn name(self) -> &'static str {
        ["relief", "easy", "medium", "hard", "expert"][self as usize]
    }
}

/// A difficulty as one game has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub difficulty: Difficulty,
    /// In records. Its word is `level.NAME`.
    pub name: &'static str,
    /// The default size.
    pub size: Size,
}

impl Level {
    pub const fn new(difficulty: Difficulty, size: Size) -> Self {
        Self { difficulty, name: difficulty.name(), size }
    }

    /// For a game that has its own name for the level.
    #[must_use]
    pub const fn called(mut self, name: &'static str) -> Self {
        self.name = name;
        self
    }
}

/// A kind of a game with a name, rules and a lesson of its own. Any word of the game can be given
/// again for it, as `GAME.VARIANT-WORD`: `sudoku.killer-rules` stands in for `sudoku.rules`.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub name: &'static str,
    pub lesson: Lesson,
}

/// A small real puzzle, won in a few explained steps. Books print it as their worked example.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub code: &'static str,
    /// With none, the game's hints teach it.
    pub steps: &'static [LessonStep],
}

#[derive(Clone, Copy, Debug)]
pub struct LessonStep {
    /// The word key of what to do and why.
    pub say: &'static str,
    /// The cells to point at.
    pub mark: &'static [Cell],
    /// The moves that complete the step, with spaces between them.
    pub moves: &'static str,
}
