//! Pipes at build time.

mod diagram;
mod failure;
pub mod identity;
pub mod net;
pub mod notation;
pub mod paper;
pub mod record;

use super::grade::{self, least_side};
use super::rules::{Board, MAX_SIDE, Move, State};
use super::{Pipes, answer, generate, search};
use crate::kit::refusal::{found_none, size_within};
use crate::kit::{AnswerKey, Difficulty, Foreign, Ink, Level, Lot, Made, Publish, Puzzle, Step};
use crate::kit::{Failure, Fragment};
use crate::kit::{Request, Rng, Sheet, Size, Solved};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;
use record::{AnswerRecord, BoardRecord};

impl Publish for Pipes {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x1565c0), dark: Rgb::hex(0x6db3ff) };
    const PAR: bool = false;
    const UNIQUE: bool = true;
    const FOREIGN: &[Foreign<Board>] = &[net::FORMAT];

    type Plan = (Size, &'static Level);
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Self::Plan, Problems> {
        let sides = least_side(request.level.difficulty)..=MAX_SIDE;
        Ok((size_within::<Self>(request, sides)?, request.level))
    }

    fn generate(
        &(size, level): &Self::Plan,
        _: &[Lot],
        rng: &mut Rng,
    ) -> Result<Made<Self>, Problem> {
        let made = generate::generate(size, level.difficulty, rng);
        let (board, solution) = made.ok_or_else(|| found_none::<Self>(level, size))?;
        Ok(Made { answer: answer::towards(&board, &solution), board })
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let found = search::solutions(&board.start).ok_or_else(|| {
            Problem::new("the search for this pipes board's solutions ran out of steps")
                .hint("it leaves too much to guesswork; try a smaller board")
        })?;
        let answer = found.first().map(|solution| answer::towards(board, solution));
        Ok(Solved { answer, ambiguous: found.len() > 1 })
    }

    fn scramble(won: &Board, rng: &mut Rng) -> Option<Board> {
        won.start.is_won().then(|| generate::scramble(&won.start, rng))
    }

    fn grade(board: &Board, _: &[Move]) -> Option<Difficulty> {
        grade::grade(&board.start)
    }

    fn failure(board: &Board) -> Option<Failure> {
        failure::failure(board)
    }

    fn identity(_: &Board, won: &State) -> Vec<u8> {
        identity::identity(&won.network)
    }

    fn write_board(board: &Board) -> BoardRecord {
        record::write_board(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(&record)
    }

    fn write_answer(board: &Board, answer: &[Move]) -> AnswerRecord {
        record::write_answer(board.start.size(), answer)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Move>, Problem> {
        record::read_answer(board.start.size(), &record)
    }

    fn diagram(board: &Board, answer: &[Move]) -> String {
        diagram::draw(board, answer)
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

    fn sheet(puzzle: &Puzzle<Self>, _: &[Move], _: Ink) -> Result<Sheet, Problem> {
        Ok(Sheet { board: paper::sheet(&puzzle.board.start), ..Sheet::default() })
    }

    fn key(_: &Board, won: &State, _: Ink) -> AnswerKey {
        AnswerKey { picture: Some(paper::key(&won.network)), ..AnswerKey::default() }
    }

    fn paper_steps(_: &Board, won: &State, _: &[Step], _: Ink) -> Option<Vec<(Scene, Phrase)>> {
        Some(paper::steps(&won.network))
    }

    fn paper_hint(_: &Board, won: &State) -> Option<Phrase> {
        Some(paper::hint(&won.network))
    }

    fn still(_: &Board, state: &State, next: Option<&Move>, _: Ink) -> Scene {
        paper::still(&state.network, next.map(|step| step.at()))
    }

    fn pencil_lesson(_: Ink) -> Vec<(Scene, Phrase)> {
        paper::legend()
    }
}
