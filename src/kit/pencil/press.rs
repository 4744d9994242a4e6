//! Pencil puzzles at build time: what each must supply, and the [`Publish`] that follows from it.

use super::{Amend, Medium, Move, Page, Pencil, Pencilled};
use crate::kit::logic::{self, GaveUp, Value};
use crate::kit::{
    AnswerKey, Difficulty, Foreign, Game, Hand, Ink, Ledger, Lot, Made, Material, Publish, Puzzle,
};
use crate::kit::{Failure, Fragment, Request, Rng, Setting, Sheet, Solved};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Scene};
use crate::words::Phrase;
use serde::{Serialize, de::DeserializeOwned};

/// How many guesses `solve` gives a board: some seconds' work.
const GUESSES: u32 = 500_000;

/// The build-time half of a pencil puzzle. Whatever is named as in [`Publish`] is as that says, but
/// with a solution's entries in place of moves.
pub trait PencilPress: Amend {
    const ACCENT: Accent;
    const SETTINGS: &'static [Setting] = &[];
    const FOREIGN: &'static [Foreign<Self::Board>] = &[];
    /// The name and text of a licence that is published wherever the game is played.
    const NOTICE: Option<(&str, &[u8])> = None;

    type Plan: Send + Sync;
    type BoardRecord: Serialize + DeserializeOwned;
    type AnswerRecord: Serialize + DeserializeOwned;

    fn plan(request: &Request) -> Result<Self::Plan, Problems>;

    fn qualifier(_plan: &Self::Plan) -> Option<&'static str> {
        None
    }

    fn choose(_plan: &Self::Plan, _slot: &str, _ledger: &Ledger, _rng: &mut Rng) -> Hand {
        Hand::new()
    }

    fn hand(_plan: &Self::Plan, _board: &Self::Board) -> Hand {
        Hand::new()
    }

    fn material(_plan: &Self::Plan) -> Material {
        Material::default()
    }

    /// A board that the ladder grades at the planned level, and its solution.
    fn generate(
        plan: &Self::Plan,
        hand: &[Lot],
        rng: &mut Rng,
    ) -> Result<(Self::Board, Vec<Value>), Problem>;

    fn generate_another(
        plan: &Self::Plan,
        hand: &[Lot],
        rng: &mut Rng,
    ) -> Result<(Self::Board, Vec<Value>), Problem> {
        Self::generate(plan, hand, rng)
    }

    /// No solution, the only one, or the first two. A game may have a faster way than the ladder's.
    fn solutions(board: &Self::Board) -> Result<Vec<Vec<Value>>, GaveUp> {
        let Ok(known) = Self::known(board) else { return Ok(Vec::new()) };
        let found = logic::solutions(known, GUESSES)?;
        Ok(found.iter().map(|known| Pencilled::<Self>::entries_of(board, known)).collect())
    }

    fn grade(board: &Self::Board) -> Option<Difficulty> {
        logic::grade(Self::known(board).ok()?)
    }

    fn identity(board: &Self::Board, solution: &[Value]) -> Vec<u8>;

    fn write_board(board: &Self::Board) -> Self::BoardRecord;

    fn read_board(record: Self::BoardRecord) -> Result<Self::Board, Problem>;

    fn write_answer(board: &Self::Board, solution: &[Value]) -> Self::AnswerRecord;

    fn read_answer(board: &Self::Board, record: Self::AnswerRecord) -> Result<Vec<Value>, Problem>;

    fn diagram(board: &Self::Board, _entries: &[Value]) -> String {
        Self::write_notation(board)
    }

    fn write_notation(board: &Self::Board) -> String;

    fn read_notation(text: &str) -> Result<Self::Board, Problem>;

    fn read_fragment(_text: &str) -> Option<Result<Fragment, Problem>> {
        None
    }

    /// Lines of text under the key's picture.
    fn key_notes(_board: &Self::Board) -> Vec<Phrase> {
        Vec::new()
    }
}

impl<P: Pencil> Pencilled<P> {
    fn entries_after(board: &P::Board, answer: &[Move]) -> Vec<Value> {
        let mut page = Self::start(board);
        for step in answer {
            Self::apply(board, &mut page, step).expect("only a verified answer is written");
        }
        page.entries
    }

    fn on_paper(board: &P::Board, page: &Page, medium: Medium) -> Scene {
        Self::picture(board, page, &P::Tool::default(), medium, None)
    }
}

impl<P: PencilPress> Publish for Pencilled<P> {
    const ACCENT: Accent = P::ACCENT;
    const PAR: bool = false;
    const UNIQUE: bool = true;
    const SETTINGS: &[Setting] = P::SETTINGS;
    const FOREIGN: &[Foreign<P::Board>] = P::FOREIGN;

    type Plan = P::Plan;
    type BoardRecord = P::BoardRecord;
    type AnswerRecord = P::AnswerRecord;

    fn plan(request: &Request) -> Result<P::Plan, Problems> {
        P::plan(request)
    }

    fn qualifier(plan: &P::Plan) -> Option<&'static str> {
        P::qualifier(plan)
    }

    fn choose(plan: &P::Plan, slot: &str, ledger: &Ledger, rng: &mut Rng) -> Hand {
        P::choose(plan, slot, ledger, rng)
    }

    fn hand(plan: &P::Plan, board: &P::Board) -> Hand {
        P::hand(plan, board)
    }

    fn picture(name: &str) -> Option<std::sync::Arc<[u8]>> {
        P::NOTICE.filter(|&(notice, _)| notice == name).map(|(_, text)| text.into())
    }

    fn picture_names() -> Vec<String> {
        P::NOTICE.iter().map(|&(name, _)| name.to_owned()).collect()
    }

    fn material(plan: &P::Plan) -> Material {
        P::material(plan)
    }

    fn generate(plan: &P::Plan, hand: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        let (board, solution) = P::generate(plan, hand, rng)?;
        Ok(Made { answer: Self::moves_to(&board, &solution), board })
    }

    fn generate_another(
        plan: &P::Plan,
        hand: &[Lot],
        rng: &mut Rng,
    ) -> Result<Made<Self>, Problem> {
        let (board, solution) = P::generate_another(plan, hand, rng)?;
        Ok(Made { answer: Self::moves_to(&board, &solution), board })
    }

    fn solve(board: &P::Board) -> Result<Solved<Self>, Problem> {
        let found = P::solutions(board).map_err(|GaveUp| {
            Problem::new(format!("this {} board takes too much guessing to solve", P::NAME))
                .hint("give it more clues")
        })?;
        let answer = found.first().map(|solution| Self::moves_to(board, solution));
        Ok(Solved { answer, ambiguous: found.len() > 1 })
    }

    fn failure(board: &P::Board) -> Option<Failure> {
        super::failure::failure::<P>(board)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        P::read_fragment(text)
    }

    fn grade(board: &P::Board, _: &[Move]) -> Option<Difficulty> {
        P::grade(board)
    }

    fn identity(board: &P::Board, won: &Page) -> Vec<u8> {
        P::identity(board, &won.entries)
    }

    fn write_board(board: &P::Board) -> P::BoardRecord {
        P::write_board(board)
    }

    fn read_board(record: P::BoardRecord) -> Result<P::Board, Problem> {
        P::read_board(record)
    }

    fn write_answer(board: &P::Board, answer: &[Move]) -> P::AnswerRecord {
        P::write_answer(board, &Self::entries_after(board, answer))
    }

    fn diagram(board: &P::Board, answer: &[Move]) -> String {
        P::diagram(board, &Self::entries_after(board, answer))
    }

    fn read_answer(board: &P::Board, record: P::AnswerRecord) -> Result<Vec<Move>, Problem> {
        Ok(Self::moves_to(board, &P::read_answer(board, record)?))
    }

    fn write_notation(board: &P::Board) -> String {
        P::write_notation(board)
    }

    fn read_notation(text: &str) -> Result<P::Board, Problem> {
        P::read_notation(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Move], _: Ink) -> Result<Sheet, Problem> {
        let board = Self::on_paper(&puzzle.board, &Self::start(&puzzle.board), Medium::Sheet);
        Ok(Sheet { board, ..Sheet::default() })
    }

    fn key(board: &P::Board, won: &Page, _: Ink) -> AnswerKey {
        let picture = Some(Self::on_paper(board, won, Medium::Key));
        AnswerKey { picture, notes: P::key_notes(board), ..AnswerKey::default() }
    }

    fn still(board: &P::Board, page: &Page, next: Option<&Move>, _: Ink) -> Scene {
        let (mut scene, layout) = (Self::on_paper(board, page, Medium::Still), Self::layout(board));
        if let Some(next) = next {
            scene.add(layout.marks(&[layout.size.cell(next.target)]));
        }
        scene
    }
}
