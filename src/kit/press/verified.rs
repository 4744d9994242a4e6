//! Puzzles whose answers have been replayed through the win condition. Nothing else is published.

use super::moves::apply;
use super::steps::StepRecord;
use crate::kit::{AnswerKey, AnyPuzzle, Game, Ink, Publish, Puzzle, Sheet, Status, Step, Table};
use crate::problem::Problem;
use crate::scene::Scene;
use crate::words::{Phrase, Words};
use std::{ops::Deref, sync::Arc};
use xxhash_rust::xxh3::xxh3_128_with_seed;

/// A puzzle with an answer that wins it. Clones share one copy.
#[derive(Clone)]
pub struct Verified(Arc<dyn Replayed>);

/// A key whose list of moves, if it has one, has been read back and replayed as printed.
#[derive(Clone, Debug)]
pub struct CheckedKey {
    /// The picture, the notes and the words before the moves.
    pub key: AnswerKey,
    /// The moves to print, with spaces between them; empty if the key lists none.
    pub moves: String,
}

impl Verified {
    /// The only way to make one.
    pub(super) fn replay<G: Publish>(
        puzzle: Puzzle<G>,
        answer: Vec<G::Move>,
        ambiguous: bool,
    ) -> Result<Self, Problem> {
        let mut won = G::start(&puzzle.board);
        for (index, step) in answer.iter().enumerate() {
            apply::<G>(&puzzle.board, &mut won, step, index)?;
        }
        judge::<G>(&puzzle.board, &won)?;
        // A long book holds a hundred thousand of these, and only a copy gives back spare room.
        let answer = Box::from(answer.as_slice());
        Ok(Self(Arc::new(Replay { puzzle, answer, won, ambiguous })))
    }

    /// Solves a puzzle, and holds it to its game's promise: a solution, and in some games only one.
    pub fn promised(puzzle: &dyn AnyPuzzle) -> Result<Self, Problem> {
        let game = puzzle.game().name();
        let fault = |has: &str| {
            let problem = Problem::new(format!("this {game} board has {has}"));
            match puzzle.failure() {
                Some(failure) => failure.explain(problem, puzzle),
                None => problem,
            }
        };
        match puzzle.solve()? {
            None => Err(fault("no solution")),
            Some(solved) if solved.0.is_ambiguous() => Err(fault("more than one solution")),
            Some(solved) => Ok(solved),
        }
    }

    /// The puzzle, without its answer.
    pub fn puzzle(&self) -> &dyn AnyPuzzle {
        self.0.puzzle()
    }

    /// The same puzzle and answer, with any names on the board in these words.
    #[must_use]
    pub fn in_words(&self, words: &Words) -> Self {
        self.0.in_words(words).map_or_else(|| self.clone(), Self)
    }

    /// The answer, move by move, as people write it.
    pub fn moves(&self) -> Vec<String> {
        self.0.moves()
    }

    /// The board with its answer, drawn for a terminal.
    pub fn solved_diagram(&self) -> String {
        self.0.solved_diagram()
    }

    /// The puzzle's record: one line of JSON, with no line break.
    pub fn record(&self) -> String {
        self.0.record(None, None)
    }

    /// The record as `solve` prints it, with the count of solutions in games that count them.
    pub fn counted_record(&self) -> String {
        self.0.record(Some(self.solutions()), None)
    }

    /// The same with its `steps`, in these words.
    pub fn explained_record(&self, words: &Words) -> Result<String, Problem> {
        let layout = self.table(&[], None)?.facts().layout;
        let steps = self.steps()?.into_iter().map(|step| StepRecord::new(step, &layout, words));
        Ok(self.0.record(Some(self.solutions()), Some(steps.collect())))
    }

    /// How many solutions it has: 1, or 2 for more.
    pub fn solutions(&self) -> u8 {
        if self.0.is_ambiguous() { 2 } else { 1 }
    }

    /// A solve from the start, with the reason for each step. Their moves have been replayed to a win.
    pub fn steps(&self) -> Result<Vec<Step>, Problem> {
        self.0.steps()
    }

    /// Equal for two puzzles that are the same, however turned or mirrored.
    pub fn identity(&self) -> u128 {
        self.0.identity()
    }

    /// The puzzle for a pencil.
    pub fn sheet(&self, ink: Ink) -> Result<Sheet, Problem> {
        self.0.sheet(ink)
    }

    /// The same with blanks for the moves, where its game's usual sheet leaves them out.
    pub fn sheet_with_moves(&self, ink: Ink) -> Result<Sheet, Problem> {
        self.0.sheet_with_moves(ink)
    }

    /// As [`Publish::paper_steps`] says.
    pub fn paper_steps(&self, steps: &[Step], ink: Ink) -> Option<Vec<(Scene, Phrase)>> {
        self.0.paper_steps(steps, ink)
    }

    /// A way into the puzzle on paper.
    pub fn paper_hint(&self) -> Phrase {
        self.0.paper_hint()
    }

    /// The key to print.
    pub fn key(&self, ink: Ink) -> Result<CheckedKey, Problem> {
        let key = self.0.key(ink);
        if key.moves.is_none() {
            return Ok(CheckedKey { key, moves: String::new() });
        }
        let moves = self.moves().join(" ");
        self.check_printed(&moves)?;
        Ok(CheckedKey { key, moves })
    }

    /// Reads a list of moves as a reader would, and replays it to a win.
    pub fn check_printed(&self, moves: &str) -> Result<(), Problem> {
        self.0.check_printed(moves).map_err(|problem| problem.within("the printed key fails"))
    }
}

impl Deref for Verified {
    type Target = dyn AnyPuzzle;

    fn deref(&self) -> &Self::Target {
        self.0.puzzle()
    }
}

fn judge<G: Game>(board: &G::Board, end: &G::State) -> Result<(), Problem> {
    match G::status(board, end) {
        Status::Won => Ok(()),
        Status::Lost => Err(Problem::new("the answer loses the game")),
        Status::Playing => Err(Problem::new("the answer does not win: the board is left unsolved")),
    }
}

struct Replay<G: Game> {
    puzzle: Puzzle<G>,
    answer: Box<[G::Move]>,
    won: G::State,
    ambiguous: bool,
}

trait Replayed: Send + Sync {
    fn puzzle(&self) -> &(dyn AnyPuzzle + 'static);
    fn in_words(&self, words: &Words) -> Option<Arc<dyn Replayed>>;
    fn is_ambiguous(&self) -> bool;
    fn moves(&self) -> Vec<String>;
    fn solved_diagram(&self) -> String;
    fn record(&self, solutions: Option<u8>, steps: Option<Vec<StepRecord>>) -> String;
    fn steps(&self) -> Result<Vec<Step>, Problem>;
    fn identity(&self) -> u128;
    fn sheet(&self, ink: Ink) -> Result<Sheet, Problem>;
    fn sheet_with_moves(&self, ink: Ink) -> Result<Sheet, Problem>;
    fn paper_steps(&self, steps: &[Step], ink: Ink) -> Option<Vec<(Scene, Phrase)>>;
    fn paper_hint(&self) -> Phrase;
    fn key(&self, ink: Ink) -> AnswerKey;
    fn check_printed(&self, moves: &str) -> Result<(), Problem>;
}

impl<G: Publish> Replayed for Replay<G> {
    fn puzzle(&self) -> &(dyn AnyPuzzle + 'static) {
        &self.puzzle
    }
    fn in_words(&self, words: &Words) -> Option<Arc<dyn Replayed>> {
        let puzzle = Puzzle { board: G::in_words(&self.puzzle.board, words)?, ..self.puzzle };
        let (answer, won) = (self.answer.clone(), self.won.clone());
        Some(Arc::new(Self { puzzle, answer, won, ..*self }))
    }
    fn is_ambiguous(&self) -> bool {
        self.ambiguous
    }
    fn solved_diagram(&self) -> String {
        G::diagram(&self.puzzle.board, &self.answer)
    }
    fn moves(&self) -> Vec<String> {
        self.answer.iter().map(|step| G::write_move(&self.puzzle.board, step)).collect()
    }
    fn record(&self, solutions: Option<u8>, steps: Option<Vec<StepRecord>>) -> String {
        self.puzzle.record(Some(&self.answer), solutions, steps)
    }
    fn steps(&self) -> Result<Vec<Step>, Problem> {
        self.puzzle.steps()
    }
    fn identity(&self) -> u128 {
        let game = G::TAG.bytes().fold(0, |seed, letter| seed << 8 | u64::from(letter));
        xxh3_128_with_seed(&G::identity(&self.puzzle.board, &self.won), game)
    }
    fn sheet(&self, ink: Ink) -> Result<Sheet, Problem> {
        G::sheet(&self.puzzle, &self.answer, ink)
    }
    fn sheet_with_moves(&self, ink: Ink) -> Result<Sheet, Problem> {
        G::sheet_with_moves(&self.puzzle, &self.answer, ink)
    }
    fn paper_steps(&self, steps: &[Step], ink: Ink) -> Option<Vec<(Scene, Phrase)>> {
        G::paper_steps(&self.puzzle.board, &self.won, steps, ink)
    }
    fn paper_hint(&self) -> Phrase {
        let first_step = || G::hint(&mut Table::new(self.puzzle.clone())).say;
        G::paper_hint(&self.puzzle.board, &self.won).unwrap_or_else(first_step)
    }
    fn key(&self, ink: Ink) -> AnswerKey {
        G::key(&self.puzzle.board, &self.won, ink)
    }
    fn check_printed(&self, moves: &str) -> Result<(), Problem> {
        judge::<G>(&self.puzzle.board, &self.puzzle.walk(moves.split_whitespace(), |_, _| ())?)
    }
}
