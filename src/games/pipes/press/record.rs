//! Boards and answers in records, and what to say of masks that are not a board.

use crate::games::pipes::rules::{Board, Flaw, MAX_SIDE, Move};
use crate::games::pipes::{Pipes, answer};
use crate::kit::refusal::wrong_size;
use crate::kit::{Size, size};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    rows: i32,
    cols: i32,
    masks: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    /// Quarter turns clockwise, for each cell.
    pub turns: Vec<u8>,
}

pub fn write_board(board: &Board) -> BoardRecord {
    let Size { cols, rows } = board.start.size();
    BoardRecord { rows, cols, masks: board.start.masks() }
}

pub fn read_board(record: &BoardRecord) -> Result<Board, Problem> {
    board(size(record.cols, record.rows), &record.masks)
}

/// A board from outside, or what is wrong with it.
pub fn board(size: Size, masks: &[u8]) -> Result<Board, Problem> {
    Board::new(size, masks).map_err(|flaw| match flaw {
        Flaw::Size => wrong_size::<Pipes>(size, 1..=MAX_SIDE),
        Flaw::Count => {
            let (area, count) = (size.area(), masks.len());
            Problem::new(format!("a {size} board has {area} cells, but this one lists {count}"))
                .hint("give one piece for each cell, row by row")
        }
        Flaw::Mask(at) => {
            let (name, mask) = (at.name(), masks[size.index(at)]);
            Problem::new(format!("cell {name} holds {mask}, which is not a piece"))
                .hint("every cell needs a pipe: the sum of its open sides, from 1 to 15")
        }
        Flaw::Ends(ends) => Problem::new(format!(
            "this board is not a tree: its pieces have {ends} pipe ends, and {} cells need {}",
            size.area(),
            2 * (size.area() - 1)
        ))
        .hint("look for a piece with a side too many or too few"),
    })
}

pub fn write_answer(size: Size, answer: &[Move]) -> AnswerRecord {
    let mut turns = vec![0; size.area()];
    for step in answer.iter().filter(|step| size.contains(step.at())) {
        let turns = &mut turns[size.index(step.at())];
        *turns = (i32::from(*turns) + step.turn.quarters()).rem_euclid(4) as u8;
    }
    AnswerRecord { turns }
}

pub fn read_answer(size: Size, record: &AnswerRecord) -> Result<Vec<Move>, Problem> {
    let (turns, hint) = (&record.turns, "give each cell's quarter turns clockwise, from 0 to 3");
    if turns.len() != size.area() {
        let (count, area) = (turns.len(), size.area());
        return Err(
            Problem::new(format!("the answer has {count} turns for {area} cells")).hint(hint)
        );
    }
    if let Some(index) = turns.iter().position(|&turns| turns > 3) {
        let (name, turns) = (size.cell(index).name(), turns[index]);
        return Err(Problem::new(format!("the answer turns {name} {turns} times")).hint(hint));
    }
    Ok(answer::moves(size, turns))
}
