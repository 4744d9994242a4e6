//! Quartets at build time.

pub mod grade;
pub mod identity;
pub mod list;
pub mod notation;
pub mod paper;
pub mod plan;
pub mod record;
pub mod wording;

use super::library::pictures;
use super::rules::{Board, State, Swap};
use super::{Quartets, solve};
use crate::kit::{
    AnswerKey, Difficulty, Ink, Lot, Made, Material, Publish, Puzzle, Request, Rng, Setting, Sheet,
    Solved, Step,
};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use plan::Plan;
use record::{AnswerRecord, BoardRecord};
use std::sync::Arc;

impl Publish for Quartets {
    const ACCENT: Accent = Accent { light: Rgb::hex(0xbe2a6b), dark: Rgb::hex(0xff8fbd) };
    const PAR: bool = true;
    const UNIQUE: bool = false;
    const MOVES_KEY: Option<&str> = Some("swaps");
    const SETTINGS: &[Setting] = &[
        Setting { name: "groups", value: "FILE", help: "Your own groups, as CSV or TOML" },
        Setting { name: "rows", value: "N", help: "The number of rows, from 4 to 8" },
        Setting {
            name: "head_starts",
            value: "LIST",
            help: "The triples and pairs to deal, such as 3,3,2,2",
        },
    ];

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Plan::new(request)
    }

    fn generate(plan: &Plan, _: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        let stuck = || Problem::new("the groups could not be dealt").hint("try another seed");
        let board = plan.deal(rng).ok_or_else(stuck)?;
        Ok(Made { answer: solve::shortest(&board.tiles), board })
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let answer = Some(solve::shortest(&board.tiles));
        let answer = answer.filter(|swaps| swaps.len() as u32 <= board.limit);
        Ok(Solved { answer, ambiguous: false })
    }

    fn grade(board: &Board, _: &[Swap]) -> Option<Difficulty> {
        grade::grade(board)
    }

    fn identity(board: &Board, _: &State) -> Vec<u8> {
        identity::identity(board)
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord::of(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record.read()
    }

    fn write_answer(_: &Board, answer: &[Swap]) -> AnswerRecord {
        AnswerRecord { swaps: answer.iter().map(|&Swap(a, b)| [a, b]).collect() }
    }

    fn read_answer(_: &Board, record: AnswerRecord) -> Result<Vec<Swap>, Problem> {
        Ok(record.swaps.into_iter().map(|[a, b]| Swap(a, b)).collect())
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Swap], ink: Ink) -> Result<Sheet, Problem> {
        paper::sheet(puzzle, ink)
    }

    fn key(board: &Board, won: &State, _: Ink) -> AnswerKey {
        paper::key(board, won)
    }

    fn sheet_with_moves(puzzle: &Puzzle<Self>, _: &[Swap], ink: Ink) -> Result<Sheet, Problem> {
        paper::sheet_with_swaps(puzzle, ink)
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
        Some(paper::hint(board, won))
    }

    fn still(board: &Board, state: &State, next: Option<&Swap>, ink: Ink) -> Scene {
        paper::still(board, state, next, ink)
    }

    fn picture(name: &str) -> Option<Arc<[u8]>> {
        pictures::file(name)
    }

    fn picture_names() -> Vec<String> {
        pictures::names()
    }

    fn material(plan: &Plan) -> Material {
        plan.list.as_ref().map(|list| list.material.clone()).unwrap_or_default()
    }

    fn lock(plan: &Plan, puzzle: &Puzzle<Self>) -> String {
        plan.list.as_ref().map_or_else(|| puzzle.code(), |list| list.lock(&puzzle.board))
    }

    fn unlock(plan: &Plan, word: &str) -> Result<Puzzle<Self>, Problem> {
        let Some(list) = &plan.list else { return Puzzle::read_code(word) };
        Ok(Puzzle { board: list.unlock(word)?, difficulty: Some(plan.difficulty), par: None })
    }
}
