//! Twinline at build time.

mod diagram;
mod failure;
mod fragment;
pub mod generate;
pub mod grade;
pub mod identity;
pub mod line;
pub mod notation;
pub mod paper;
pub mod record;

use super::Twinline;
use super::board::Board;
use super::rules::{Move, State};
use super::solve;
use crate::kit::{
    AnswerKey, Difficulty, Ink, Lot, Made, Publish, Puzzle, Request, Rng, Sheet, Solved, Step,
};
use crate::kit::{Failure, Fragment};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use generate::Plan;
use record::{AnswerRecord, BoardRecord};

impl Publish for Twinline {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x12794f), dark: Rgb::hex(0x5fd3a0) };
    const PAR: bool = false;
    const UNIQUE: bool = true;

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Ok(Plan::new(request)?)
    }

    fn generate(plan: &Plan, _: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        plan.generate(rng).map(|(made, _)| made)
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let found = solve::solutions(board, solve::BUDGET).map_err(|_| {
            Problem::new("the search gave up before it could count this board's solutions")
                .hint("give the board more numbers")
        })?;
        Ok(Solved { ambiguous: found.len() > 1, answer: found.into_iter().next() })
    }

    fn grade(board: &Board, _: &[Move]) -> Option<Difficulty> {
        grade::grade(board)
    }

    fn failure(board: &Board) -> Option<Failure> {
        failure::failure(board)
    }

    fn identity(board: &Board, _: &State) -> Vec<u8> {
        identity::identity(board)
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord { size: board.side(), clues: board.numbers().to_vec() }
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(record)
    }

    fn write_answer(_: &Board, answer: &[Move]) -> AnswerRecord {
        record::write_answer(answer)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Move>, Problem> {
        record::read_answer(board, record)
    }

    fn diagram(board: &Board, answer: &[Move]) -> String {
        diagram::draw(board, answer)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Move], _: Ink) -> Result<Sheet, Problem> {
        Ok(Sheet { board: paper::sheet(&puzzle.board), ..Sheet::default() })
    }

    fn key(board: &Board, won: &State, _: Ink) -> AnswerKey {
        AnswerKey { picture: Some(paper::still(board, won, None)), ..AnswerKey::default() }
    }

    fn paper_steps(
        board: &Board,
        _: &State,
        steps: &[Step],
        _: Ink,
    ) -> Option<Vec<(Scene, Phrase)>> {
        paper::steps(board, steps)
    }

    fn still(board: &Board, state: &State, next: Option<&Move>, _: Ink) -> Scene {
        paper::still(board, state, next.copied())
    }
}
