//! What a game must say for itself to be generated, solved, read, written and printed.

use crate::kit::{
    AnswerKey, Cell, Difficulty, Failure, Foreign, Fragment, Game, Hand, Ink, Ledger, Lot,
    Material, Puzzle, Request, Rng, Setting, Sheet, Step, Table,
};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Scene};
use crate::words::{Phrase, Words};
use serde::{Serialize, de::DeserializeOwned};
use std::sync::Arc;

/// The half of a game that runs only at build time.
pub trait Publish: Game {
    const ACCENT: Accent;
    /// Whether the length of a shortest answer is the puzzle's par.
    const PAR: bool;
    /// Whether the game promises exactly one solution. Its solver then counts them.
    const UNIQUE: bool;
    /// What a request may set beyond difficulty and size.
    const SETTINGS: &'static [Setting] = &[];
    /// Where a sheet leaves the moves out, the key with which a chapter asks for them: `swaps`.
    const MOVES_KEY: Option<&'static str> = None;
    /// Other programs' formats for the same puzzle.
    const FOREIGN: &'static [Foreign<Self::Board>] = &[];

    /// A request, checked and ready for the generator.
    type Plan: Send + Sync;
    /// A record's `board`.
    type BoardRecord: Serialize + DeserializeOwned;
    /// A record's `answer`.
    type AnswerRecord: Serialize + DeserializeOwned;

    /// Checks a request. A problem says which setting it is [about](Problem::about).
    fn plan(request: &Request) -> Result<Self::Plan, Problems>;

    /// What sets a plan apart from the game's usual kind, in slugs and lock names: `killer`.
    fn qualifier(_plan: &Self::Plan) -> Option<&'static str> {
        None
    }

    /// Chooses what the board of `slot` (a number from 1, or a date) is to be made from. Slots
    /// choose one after another, so this is quick; the work is left to [`Publish::generate`].
    fn choose(_plan: &Self::Plan, _slot: &str, _ledger: &Ledger, _rng: &mut Rng) -> Hand {
        Hand::new()
    }

    /// What a locked board was made from.
    fn hand(_plan: &Self::Plan, _board: &Self::Board) -> Hand {
        Hand::new()
    }

    /// Makes a board of the planned level, within a budget of steps. The answer is the one that
    /// [`Publish::solve`] gives, so that a build from the lock has the bytes of the first.
    fn generate(plan: &Self::Plan, hand: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem>;

    /// Makes a board in place of one that was a repeat. A game whose first board from a hand is
    /// always its best one varies it here.
    fn generate_another(
        plan: &Self::Plan,
        hand: &[Lot],
        rng: &mut Rng,
    ) -> Result<Made<Self>, Problem> {
        Self::generate(plan, hand, rng)
    }

    /// Solves any well-formed board. A search that runs out of steps is a problem, not "none".
    fn solve(board: &Self::Board) -> Result<Solved<Self>, Problem>;

    /// Where a board that has no solution, or several, goes wrong.
    fn failure(_board: &Self::Board) -> Option<Failure> {
        None
    }

    /// A puzzle whose answer is `won`, a hand-made board that starts solved. `None` in games
    /// where such a board says too little.
    fn scramble(_won: &Self::Board, _rng: &mut Rng) -> Option<Self::Board> {
        None
    }

    /// The level that a solvable board from elsewhere belongs to, if any.
    fn grade(_board: &Self::Board, _answer: &[Self::Move]) -> Option<Difficulty> {
        None
    }

    /// The level that a board is most like, in a game that grades none. Only its author is told.
    fn likeness(_board: &Self::Board) -> Option<Difficulty> {
        None
    }

    /// Bytes that are equal just when two boards are one puzzle, however turned or mirrored.
    fn identity(board: &Self::Board, won: &Self::State) -> Vec<u8>;

    fn write_board(board: &Self::Board) -> Self::BoardRecord;

    /// Keeps the record's own order of anything that an answer refers to by index.
    fn read_board(record: Self::BoardRecord) -> Result<Self::Board, Problem>;

    fn write_answer(board: &Self::Board, answer: &[Self::Move]) -> Self::AnswerRecord;

    /// Turns an answer into moves, without judging them.
    fn read_answer(
        board: &Self::Board,
        record: Self::AnswerRecord,
    ) -> Result<Vec<Self::Move>, Problem>;

    /// The board for a terminal, with its `answer` drawn in unless that is empty. A game whose key
    /// is a list shows only the board. It ends with a line break.
    fn diagram(board: &Self::Board, _answer: &[Self::Move]) -> String {
        Self::write_notation(board)
    }

    /// A picture of the board that a person can read and type. It ends with a line break.
    fn write_notation(board: &Self::Board) -> String;

    /// Reads [`Publish::write_notation`] as people type it: indented, in either case, with blank
    /// lines round it.
    fn read_notation(text: &str) -> Result<Self::Board, Problem>;

    /// Reads the notation of something less than a board, for a figure. `None` in a game that has
    /// no such figures.
    fn read_fragment(_text: &str) -> Option<Result<Fragment, Problem>> {
        None
    }

    /// The cell that people call `name`, if it is on the board.
    fn cell_named(board: &Self::Board, name: &str) -> Option<Cell> {
        Self::layout(board).named(name)
    }

    /// Plants a pin or chooses a screw, for an embed's `pin`. The game's
    /// [saved controls](Game::save_controls) carry it to the browser.
    fn plant(_table: &mut Table<Self>, _at: Cell) -> Result<(), Problem> {
        Err(Problem::new(format!("{} has no pins or screws", Self::NAME)).hint("remove `pin`"))
    }

    /// The puzzle for a pencil. Nothing is taken from `answer` but the givens that a level prints.
    fn sheet(puzzle: &Puzzle<Self>, answer: &[Self::Move], ink: Ink) -> Result<Sheet, Problem>;

    /// The key, drawn from the state in which a replay was judged won.
    fn key(board: &Self::Board, won: &Self::State, ink: Ink) -> AnswerKey;

    /// One small picture of a strip: a position, and the move about to be made from it.
    fn still(
        board: &Self::Board,
        state: &Self::State,
        next: Option<&Self::Move>,
        ink: Ink,
    ) -> Scene;

    /// Captioned pictures that a how-to-play page adds to the lesson's sheet and key.
    fn pencil_lesson(_ink: Ink) -> Vec<(Scene, Phrase)> {
        Vec::new()
    }

    /// The sheet that also asks for the moves, in a game with a [`Publish::MOVES_KEY`].
    fn sheet_with_moves(
        puzzle: &Puzzle<Self>,
        answer: &[Self::Move],
        ink: Ink,
    ) -> Result<Sheet, Problem> {
        Self::sheet(puzzle, answer, ink)
    }

    /// A solve with a pencil, as pictures with their reasons. `None` where the screen's `steps`,
    /// drawn over [stills](Publish::still), already show one.
    fn paper_steps(
        _board: &Self::Board,
        _won: &Self::State,
        _steps: &[Step],
        _ink: Ink,
    ) -> Option<Vec<(Scene, Phrase)>> {
        None
    }

    /// A way into the puzzle on paper. `None` where the screen's first step is one.
    fn paper_hint(_board: &Self::Board, _won: &Self::State) -> Option<Phrase> {
        None
    }

    /// A built-in picture that the game's scenes name. A game that has any also has the word
    /// `credit`, which is shown wherever they are.
    fn picture(_name: &str) -> Option<Arc<[u8]>> {
        None
    }

    /// The names of all its built-in pictures, and of any notice that must be published with them.
    fn picture_names() -> Vec<String> {
        Vec::new()
    }

    /// The same board as readers see it, if it shows names that `words` has. Its code and its record
    /// stay as they are.
    fn in_words(_board: &Self::Board, _words: &Words) -> Option<Self::Board> {
        None
    }

    /// Entries that its modules need for that, besides those of its own topic.
    fn module_words(_words: &Words) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What a plan read from the author's own files.
    fn material(_plan: &Self::Plan) -> Material {
        Material::default()
    }

    /// What the lock keeps of a puzzle: one word.
    fn lock(_plan: &Self::Plan, puzzle: &Puzzle<Self>) -> String {
        puzzle.code()
    }

    /// A locked board made again, if the author has since mended a slip in what it was made from.
    fn mend(_plan: &Self::Plan, _locked: &Self::Board) -> Result<Option<Made<Self>>, Problem> {
        Ok(None)
    }

    /// Reads [`Publish::lock`] back, from any text at all.
    fn unlock(_plan: &Self::Plan, word: &str) -> Result<Puzzle<Self>, Problem> {
        Puzzle::read_code(word)
    }
}

/// What a generator makes.
pub struct Made<G: Game> {
    pub board: G::Board,
    pub answer: Vec<G::Move>,
}

/// What a solver finds.
pub struct Solved<G: Game> {
    /// A shortest one, in games with a par. `None` if there is no solution.
    pub answer: Option<Vec<G::Move>>,
    /// Whether there is a second solution, in games that promise one only.
    pub ambiguous: bool,
}
