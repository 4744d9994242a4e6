//! Boards and answers in records.

use super::checked_board;
use crate::games::slitherlink::rules::Board;
use crate::kit::board::Feature;
use crate::kit::logic::{EMPTY, Value, YES};
use crate::kit::{Cell, cell, size};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    rows: i32,
    cols: i32,
    clues: Vec<Option<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    /// The loop's corners in order, the first not repeated.
    #[serde(rename = "loop")]
    corners: Vec<Cell>,
}

pub fn write_board(board: &Board) -> BoardRecord {
    BoardRecord { rows: board.size.rows, cols: board.size.cols, clues: board.clues.clone() }
}

pub fn read_board(record: BoardRecord) -> Result<Board, Problem> {
    checked_board(size(record.cols, record.rows), record.clues)
}

pub fn write_answer(board: &Board, solution: &[Value]) -> AnswerRecord {
    let dots = board.marked(solution).circuit().unwrap_or_default();
    AnswerRecord { corners: dots.iter().map(|dot| cell(dot.row / 2, dot.col / 2)).collect() }
}

/// The corners along a straight stretch may be left out.
pub fn read_answer(board: &Board, record: &AnswerRecord) -> Result<Vec<Value>, Problem> {
    let lattice = board.lattice();
    let mut entries = vec![EMPTY; lattice.area()];
    for (&from, &to) in record.corners.iter().zip(record.corners.iter().cycle().skip(1)) {
        let refuse = |fault| {
            let (from, to) = (<[i32; 2]>::from(from), <[i32; 2]>::from(to));
            Err(Problem::new(format!("the loop {fault} from {from:?} to {to:?}"))
                .hint("list its corners in order, and do not repeat the first"))
        };
        let (mut dot, end) = (Feature::Corner(from).place(), Feature::Corner(to).place());
        if !lattice.contains(dot) || !lattice.contains(end) {
            return refuse("leaves the board");
        }
        if (from.row == to.row) == (from.col == to.col) {
            return refuse("follows no edge");
        }
        let side = from.side_towards(to);
        while dot != end {
            if std::mem::replace(&mut entries[lattice.index(dot.step(side))], YES) == YES {
                return refuse("goes over itself");
            }
            dot = dot.step(side).step(side);
        }
    }
    Ok(entries)
}
