//! Word search at build time.

mod diagram;
mod failure;
pub mod filler;
mod fragment;
pub mod generate;
pub mod mend;
pub mod notation;
pub mod offensive;
pub mod paper;
pub mod plan;
pub mod record;
pub mod spelling;
pub mod themes;

use super::board::{Board, Found};
use super::run::{DIRECTIONS, Run};
use super::{WordSearch, draw};
use crate::kit::{
    AnswerKey, Difficulty, Failure, Fragment, Game, Hand, Ink, Ledger, Lot, Made, Material,
    Publish, Puzzle,
};
use crate::kit::{Request, Rng, Setting, Sheet, Solved, Symmetry};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use plan::Plan;
use record::{AnswerRecord, BoardRecord};

impl Publish for WordSearch {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x4d7c0f), dark: Rgb::hex(0xb1d95f) };
    const PAR: bool = false;
    const UNIQUE: bool = false;
    const SETTINGS: &[Setting] = &[Setting {
        name: "list",
        value: "FILE",
        help: "Your own themes and words, as CSV, .xlsx, TOML or plain lines",
    }];

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Plan::new(request)
    }

    fn choose(plan: &Plan, slot: &str, ledger: &Ledger, _: &mut Rng) -> Hand {
        plan.choose(slot, ledger)
    }

    fn hand(plan: &Plan, board: &Board) -> Hand {
        plan.hand(board)
    }

    fn material(plan: &Plan) -> Material {
        plan.material.clone()
    }

    fn generate(plan: &Plan, hand: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        plan.generate(hand, rng).map(made)
    }

    fn mend(plan: &Plan, locked: &Board) -> Result<Option<Made<Self>>, Problem> {
        Ok(mend::mend(plan, locked)?.map(made))
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        Ok(Solved { answer: Self::reveal(board), ambiguous: false })
    }

    /// By its directions alone, since nothing tells how a grid from elsewhere was filled.
    fn grade(_: &Board, answer: &[Run]) -> Option<Difficulty> {
        let rank =
            |run: &Run| DIRECTIONS.iter().position(|&direction| direction == run.direction());
        let hardest = answer.iter().filter_map(rank).max()?;
        Self::LEVELS
            .iter()
            .map(|level| level.difficulty)
            .find(|&level| hardest < generate::directions(level))
    }

    fn failure(board: &Board) -> Option<Failure> {
        Some(failure::failure(board))
    }

    fn identity(board: &Board, _: &Found) -> Vec<u8> {
        let reading = |way: Symmetry| way.cells(board.size).map(|at| board.letter(at));
        let least = Symmetry::all().min_by(|&a, &b| reading(a).cmp(reading(b)));
        least.into_iter().flat_map(reading).collect::<String>().into_bytes()
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord::of(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record.read()
    }

    fn write_answer(board: &Board, answer: &[Run]) -> AnswerRecord {
        AnswerRecord::of(board, answer)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Run>, Problem> {
        record.read(board)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
    }

    fn diagram(board: &Board, answer: &[Run]) -> String {
        diagram::draw(board, answer)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Run], _: Ink) -> Result<Sheet, Problem> {
        Ok(Sheet { board: paper::sheet(&puzzle.board), ..Sheet::default() })
    }

    fn key(board: &Board, won: &Found, _: Ink) -> AnswerKey {
        let notes =
            (!board.title.is_empty()).then(|| board.title.clone().into()).into_iter().collect();
        AnswerKey { picture: Some(paper::key(board, won)), notes, ..AnswerKey::default() }
    }

    fn still(board: &Board, found: &Found, _: Option<&Run>, _: Ink) -> Scene {
        paper::ringed(board, found, &draw::layout(board), paper::STILL_TYPE)
    }
}

fn made(board: Board) -> Made<WordSearch> {
    Made { answer: WordSearch::reveal(&board).unwrap_or_default(), board }
}
