//! Quartets: not written yet.
#![allow(unused)]
use super::*;
#[cfg(feature = "press")]
use crate::problem::{Problem, Problems};
use crate::scene::*;
use crate::words::Phrase;
pub struct Quartets;
impl Game for Quartets {
    const NAME: &str = "quartets";
    const TAG: &str = "qu";
    const LEVELS: &[Level] = &[];
    const LESSON: Lesson = Lesson { code: "", steps: &[] };
    type Board = ();
    type State = ();
    type Move = ();
    type Controls = ();
    fn size(board: &Self::Board) -> Size {
        unimplemented!()
    }
    fn start(board: &Self::Board) -> Self::State {
        unimplemented!()
    }
    fn apply(
        board: &Self::Board,
        state: &mut Self::State,
        step: &Self::Move,
    ) -> Result<(), Phrase> {
        unimplemented!()
    }
    fn status(board: &Self::Board, state: &Self::State) -> Status {
        unimplemented!()
    }
    fn same_position(a: &Self::State, b: &Self::State) -> bool {
        unimplemented!()
    }
    fn write_move(board: &Self::Board, step: &Self::Move) -> String {
        unimplemented!()
    }
    fn read_move(board: &Self::Board, text: &str) -> Option<Self::Move> {
        unimplemented!()
    }
    fn encode(board: &Self::Board, out: &mut code::Writer) {
        unimplemented!()
    }
    fn decode(bits: &mut code::Reader) -> Option<Self::Board> {
        unimplemented!()
    }
    fn layout(board: &Self::Board) -> Layout {
        unimplemented!()
    }
    fn draw(table: &Table<Self>) -> Scene {
        unimplemented!()
    }
    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        unimplemented!()
    }
    fn input(table: &mut Table<Self>, input: Input) -> bool {
        unimplemented!()
    }
    fn hint(table: &mut Table<Self>) -> Hint {
        unimplemented!()
    }
    fn stats(table: &Table<Self>) -> Vec<Stat> {
        unimplemented!()
    }
    fn moves(state: &Self::State) -> u32 {
        unimplemented!()
    }
}
#[cfg(feature = "press")]
impl Publish for Quartets {
    const ACCENT: Accent = Accent { light: Rgb::hex(0xbe2a6b), dark: Rgb::hex(0xff8fbd) };
    const PAR: bool = false;
    const UNIQUE: bool = false;
    type Plan = ();
    type BoardRecord = ();
    type AnswerRecord = ();
    fn plan(request: &Request) -> Result<Self::Plan, Problems> {
        unimplemented!()
    }
    fn generate(plan: &Self::Plan, rng: &mut Rng) -> Result<Made<Self>, Problem> {
        unimplemented!()
    }
    fn solve(board: &Self::Board) -> Result<Solved<Self>, Problem> {
        unimplemented!()
    }
    fn identity(board: &Self::Board, won: &Self::State) -> Vec<u8> {
        unimplemented!()
    }
    fn write_board(board: &Self::Board) -> Self::BoardRecord {
        unimplemented!()
    }
    fn read_board(record: Self::BoardRecord) -> Result<Self::Board, Problem> {
        unimplemented!()
    }
    fn write_answer(board: &Self::Board, answer: &[Self::Move]) -> Self::AnswerRecord {
        unimplemented!()
    }
    fn read_answer(
        board: &Self::Board,
        record: Self::AnswerRecord,
    ) -> Result<Vec<Self::Move>, Problem> {
        unimplemented!()
    }
    fn write_notation(board: &Self::Board) -> String {
        unimplemented!()
    }
    fn read_notation(text: &str) -> Result<Self::Board, Problem> {
        unimplemented!()
    }
    fn sheet(puzzle: &Puzzle<Self>, answer: &[Self::Move], ink: Ink) -> Result<Sheet, Problem> {
        unimplemented!()
    }
    fn key(board: &Self::Board, won: &Self::State, ink: Ink) -> AnswerKey {
        unimplemented!()
    }
    fn still(
        board: &Self::Board,
        state: &Self::State,
        next: Option<&Self::Move>,
        ink: Ink,
    ) -> Scene {
        unimplemented!()
    }
}
