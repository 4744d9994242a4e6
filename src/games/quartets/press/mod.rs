//! Quartets at build time.

mod choose;
pub mod deal;
mod failure;
mod fragment;
pub mod grade;
pub mod identity;
pub mod list;
mod names;
pub mod notation;
pub mod paper;
mod pictures;
pub mod plan;
pub mod record;
pub mod wording;

use super::rules::{Board, State, Swap};
use super::{Quartets, solve};
use crate::kit::{
    AnswerKey, Difficulty, Failure, Fragment, Game, Hand, Ink, Ledger, Lot, Made, Material,
    Publish, Puzzle, Request, Rng, Setting, Sheet, Solved, Step,
};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use crate::words::Words;
use plan::Plan;
use record::{AnswerRecord, BoardRecord};
use std::sync::Arc;

impl Publish for Quartets {
    const ACCENT: Accent = Accent { light: Rgb::hex(0xbe2a6b), dark: Rgb::hex(0xff8fbd) };
    const PAR: bool = true;
    const UNIQUE: bool = false;
    const MOVES_KEY: Option<&str> = Some("swaps");
    const SETTINGS: &[Setting] = &[
        Setting {
            name: "groups",
            value: "FILE",
            help: "Your own groups, as CSV, .xlsx, TOML or plain text",
        },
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

    fn choose(plan: &Plan, slot: &str, ledger: &Ledger, _: &mut Rng) -> Hand {
        plan.choose(slot, ledger)
    }

    fn hand(plan: &Plan, board: &Board) -> Hand {
        plan.hand(board)
    }

    fn generate(plan: &Plan, hand: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        let board = plan.deal(hand, rng)?;
        Ok(Made { answer: solve::shortest(&board.tiles), board })
    }

    fn scramble(sorted: &Board, rng: &mut Rng) -> Option<Board> {
        deal::scramble(sorted, rng)
    }

    fn in_words(board: &Board, words: &Words) -> Option<Board> {
        Some(board.with_built_in(|number| Arc::new(names::group(number, words))))
    }

    fn module_words(words: &Words) -> Vec<(&'static str, String)> {
        names::for_browser(words)
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let answer = Some(solve::shortest(&board.tiles));
        let answer = answer.filter(|swaps| swaps.len() as u32 <= board.limit);
        Ok(Solved { answer, ambiguous: false })
    }

    fn grade(board: &Board, _: &[Swap]) -> Option<Difficulty> {
        grade::grade(board)
    }

    fn failure(board: &Board) -> Option<Failure> {
        Some(failure::failure(board))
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

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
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
        let material = plan.own.as_ref().map(|own| own.material.clone()).unwrap_or_default();
        Material { lot_name: Some("group"), ..material }
    }

    fn lock(plan: &Plan, puzzle: &Puzzle<Self>) -> String {
        plan.own.as_ref().and_then(|own| own.lock(&puzzle.board)).unwrap_or_else(|| puzzle.code())
    }

    fn unlock(plan: &Plan, word: &str) -> Result<Puzzle<Self>, Problem> {
        match &plan.own {
            Some(own) if !word.starts_with(Self::TAG) => Ok(Puzzle {
                board: own.unlock(word)?,
                difficulty: Some(plan.difficulty),
                par: None,
            }),
            _ => Puzzle::read_code(word),
        }
    }
}
