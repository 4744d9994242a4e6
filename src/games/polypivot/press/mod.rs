//! PolyPivot at build time.

pub mod cut;
mod failure;
mod fragment;
pub mod generate;
pub mod identity;
pub mod lattice;
pub mod notation;
pub mod paper;
pub mod pencil;
pub mod record;
pub mod scramble;

use super::PolyPivot;
use super::controls::screws_under;
use super::names::{cell_name, cell_named};
use super::rules::{Board, Move, State};
use super::solve::{BUDGET, Solution, solve};
use crate::kit::Table;
use crate::kit::{
    AnswerKey, Cell, Difficulty, Ink, Lot, Made, Publish, Puzzle, Request, Rng, Sheet, Solved, Step,
};
use crate::kit::{Failure, Fragment};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use generate::Plan;
use record::{AnswerRecord, BoardRecord};

impl Publish for PolyPivot {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x7a3fc4), dark: Rgb::hex(0xc4a2ff) };
    const PAR: bool = true;
    const UNIQUE: bool = true;

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Ok(Plan::new(request)?)
    }

    fn generate(plan: &Plan, _: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        generate::generate(plan, rng)
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let Solution { answer, ambiguous } = solve(board, BUDGET).ok_or_else(|| {
            Problem::new(format!("the search for this board's cover gave up after {BUDGET} steps"))
                .hint("use larger pieces, or give fewer of them a second screw")
        })?;
        Ok(Solved { answer, ambiguous })
    }

    /// The levels' own sizes have 8, 13, 21 and 32 pieces.
    fn likeness(board: &Board) -> Option<Difficulty> {
        Some(match board.pieces.len() {
            ..=10 => Difficulty::Easy,
            11..=16 => Difficulty::Medium,
            17..=26 => Difficulty::Hard,
            _ => Difficulty::Expert,
        })
    }

    fn failure(board: &Board) -> Option<Failure> {
        failure::failure(board)
    }

    fn identity(board: &Board, won: &State) -> Vec<u8> {
        identity::identity(board, won)
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord::of(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record.board()
    }

    fn write_answer(_: &Board, answer: &[Move]) -> AnswerRecord {
        AnswerRecord::of(answer)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Move>, Problem> {
        record.answer(board)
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

    fn cell_named(board: &Board, name: &str) -> Option<Cell> {
        cell_named(name).filter(|&at| board.workspace().contains(at))
    }

    fn plant(table: &mut Table<Self>, at: Cell) -> Result<(), Problem> {
        let nearest = screws_under(table, at).first().copied();
        let chosen = nearest.filter(|&screw| table.board().screw_at(table.state(), screw) == at);
        table.controls.hold(chosen);
        if chosen.is_none() {
            return Err(Problem::new(format!("there is no screw on {}", cell_name(at)))
                .hint("name the cell where a screw lies once the moves are made"));
        }
        Ok(())
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Move], ink: Ink) -> Result<Sheet, Problem> {
        paper::sheet(&puzzle.board, ink)
    }

    fn key(board: &Board, won: &State, ink: Ink) -> AnswerKey {
        paper::key(board, won, ink)
    }

    fn paper_steps(
        board: &Board,
        won: &State,
        _: &[Step],
        ink: Ink,
    ) -> Option<Vec<(Scene, Phrase)>> {
        Some(paper::steps(board, won, ink))
    }

    fn paper_hint(board: &Board, won: &State) -> Option<Phrase> {
        paper::hint(board, won)
    }

    fn still(board: &Board, state: &State, next: Option<&Move>, ink: Ink) -> Scene {
        paper::still(board, state, next.copied(), ink)
    }
}
