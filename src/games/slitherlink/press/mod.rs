//! Slitherlink at build time.

mod diagram;
mod failure;
mod generate;
mod ids;
mod notation;
mod record;
mod region;

use super::Slitherlink;
use super::rules::{Board, HIGHEST_CLUE, SIDES};
use crate::kit::logic::Value;
use crate::kit::pencil::{PencilPress, Pencilled};
use crate::kit::refusal::{found_none, size_within, wrong_size};
use crate::kit::{Foreign, Level, Lot, Request, Rng, Size, Symmetry};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb};
use record::{AnswerRecord, BoardRecord};

/// A smaller board has too little room for the harder techniques.
const LEAST_SIDE: i32 = 5;

impl PencilPress for Slitherlink {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x0b7285), dark: Rgb::hex(0x5ed0e0) };
    const FOREIGN: &[Foreign<Board>] = &[ids::LOOPY, ids::PUZZLINK];

    type Plan = (Size, &'static Level);
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Self::Plan, Problems> {
        Ok((size_within::<Pencilled<Self>>(request, LEAST_SIDE..=*SIDES.end())?, request.level))
    }

    fn generate(
        &(size, level): &Self::Plan,
        _: &[Lot],
        rng: &mut Rng,
    ) -> Result<(Board, Vec<Value>), Problem> {
        let made = generate::generate(size, level.difficulty, rng);
        made.ok_or_else(|| found_none::<Pencilled<Self>>(level, size))
    }

    fn identity(board: &Board, _: &[Value]) -> Vec<u8> {
        Symmetry::least(|symmetry| {
            let mut reading = Vec::with_capacity(1 + board.clues.len());
            reading.push(symmetry.size(board.size).cols as u8);
            let clues = symmetry.cells(board.size).map(|at| board.clues[board.size.index(at)]);
            clues.for_each(|clue| reading.push(clue.unwrap_or(u8::MAX)));
            reading
        })
    }

    fn write_board(board: &Board) -> BoardRecord {
        record::write_board(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(record)
    }

    fn write_answer(board: &Board, solution: &[Value]) -> AnswerRecord {
        record::write_answer(board, solution)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Value>, Problem> {
        record::read_answer(board, &record)
    }

    fn diagram(board: &Board, entries: &[Value]) -> String {
        diagram::draw(board, entries)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }
}

fn check_size(size: Size) -> Result<(), Problem> {
    if size.is_within(&SIDES) {
        Ok(())
    } else {
        Err(wrong_size::<Pencilled<Slitherlink>>(size, SIDES))
    }
}

/// A board from outside, or what is wrong with it.
fn checked_board(size: Size, clues: Vec<Option<u8>>) -> Result<Board, Problem> {
    check_size(size)?;
    let (area, count) = (size.area(), clues.len());
    if count != area {
        let fact = format!("a {size} board has {area} cells, but this one lists {count}");
        return Err(Problem::new(fact).hint("give each cell, row by row, with or without a clue"));
    }
    if let Some(index) = clues.iter().position(|&clue| clue > Some(HIGHEST_CLUE)) {
        let fact =
            format!("the clue in {} is more than a cell's four sides", size.cell(index).name());
        return Err(Problem::new(fact).hint("use clues from 0 to 3"));
    }
    Ok(Board { size, clues })
}
