//! Pinwheel at build time.

mod failure;
mod gauge;
pub mod generate;
pub mod grade;
pub mod greedy;
pub mod identity;
pub mod notation;
pub mod paper;
pub mod record;

use super::Pinwheel;
use super::rules::{Board, Spin, State};
use crate::kit::{
    AnswerKey, Cell, Difficulty, Game, Ink, Lot, Made, Publish, Puzzle, Request, Rng, Sheet,
    Solved, Status, Step, Table,
};
use crate::kit::{Failure, Fragment};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use generate::Plan;
use record::{AnswerRecord, BoardRecord};

impl Publish for Pinwheel {
    const ACCENT: Accent = Accent { light: Rgb::hex(0xc2410c), dark: Rgb::hex(0xff9a62) };
    const PAR: bool = true;
    const UNIQUE: bool = false;

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Ok(Plan::new(request)?)
    }

    fn generate(plan: &Plan, _: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        plan.generate(rng)
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        Ok(Solved { answer: Self::reveal(board), ambiguous: false })
    }

    fn grade(board: &Board, answer: &[Spin]) -> Option<Difficulty> {
        grade::grade(board, answer.len())
    }

    fn failure(board: &Board) -> Option<Failure> {
        Some(failure::failure(board))
    }

    fn identity(board: &Board, _won: &State) -> Vec<u8> {
        identity::identity(board)
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord::of(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record.read()
    }

    fn write_answer(_board: &Board, answer: &[Spin]) -> AnswerRecord {
        AnswerRecord { moves: answer.to_vec() }
    }

    fn read_answer(_board: &Board, record: AnswerRecord) -> Result<Vec<Spin>, Problem> {
        Ok(record.moves)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(notation::read_fragment(text))
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn plant(table: &mut Table<Self>, at: Cell) -> Result<(), Problem> {
        if table.state().status() != Status::Playing {
            return Err(Problem::new("no pin can be planted once the game is over")
                .hint("remove `pin`, or the last of the moves"));
        }
        (table.controls.pin, table.cursor) = (Some(at), at);
        Ok(())
    }

    fn sheet(puzzle: &Puzzle<Self>, answer: &[Spin], _ink: Ink) -> Result<Sheet, Problem> {
        Ok(paper::sheet(&puzzle.board, answer))
    }

    fn key(_board: &Board, _won: &State, _ink: Ink) -> AnswerKey {
        let moves = Some(Phrase::key("pinwheel.paper-route"));
        AnswerKey { moves, strip: true, ..AnswerKey::default() }
    }

    fn paper_steps(board: &Board, _: &State, _: &[Step], _: Ink) -> Option<Vec<(Scene, Phrase)>> {
        Some(paper::steps(board, &Self::reveal(board)?))
    }

    fn paper_hint(board: &Board, _: &State) -> Option<Phrase> {
        paper::hint(board, &Self::reveal(board)?)
    }

    fn still(board: &Board, state: &State, next: Option<&Spin>, _ink: Ink) -> Scene {
        paper::still(board, state, next.copied())
    }

    fn pencil_lesson(_ink: Ink) -> Vec<(Scene, Phrase)> {
        paper::pencil_lesson()
    }
}
