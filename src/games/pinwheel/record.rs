//! Boards and answers as they stand in records, and what to say of a board that is not one.

use super::rules::{Board, Flaw, MAX_DOTS, SIDES, Spin};
use crate::games::{Cell, Size, Symmetry, size};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    rows: i32,
    cols: i32,
    dots: Vec<Cell>,
    anchors: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    pub(super) moves: Vec<Spin>,
}

impl BoardRecord {
    pub(super) fn of(board: &Board) -> Self {
        let Board { size: Size { cols, rows }, dots, anchors } = board.clone();
        Self { rows, cols, dots, anchors }
    }

    pub(super) fn read(&self) -> Result<Board, Problem> {
        checked(size(self.cols, self.rows), &self.dots, &self.anchors)
    }
}

/// A board from a person's file.
pub fn checked(size: Size, dots: &[Cell], anchors: &[Cell]) -> Result<Board, Problem> {
    Board::new(size, dots, anchors).map_err(|flaw| match flaw {
        Flaw::Size => Problem::new(format!("a pinwheel board cannot be {size}")).hint(format!(
            "give each side from {} to {} cells",
            SIDES.start(),
            SIDES.end()
        )),
        Flaw::Unequal => Problem::new(format!(
            "the dots and anchors do not match in number: {} and {}",
            dots.len(),
            anchors.len()
        ))
        .hint("give the board one anchor for each dot"),
        Flaw::Count => Problem::new(format!("the board has {} dots", dots.len()))
            .hint(format!("give it from 1 to {MAX_DOTS}")),
        Flaw::Outside(Cell { row, col }) => {
            Problem::new(format!("the cell [{row}, {col}] is not on a {size} board"))
                .hint("a cell is [row, column], counted from 0")
        }
        Flaw::Shared(at @ Cell { row, col }) => {
            Problem::new(format!("the cell [{row}, {col}] ({}) is listed twice", at.name()))
                .hint("give each dot and anchor a cell of its own: no dot starts on an anchor")
        }
    })
}

/// The least, over the ways to turn and mirror a board, of its size, its dots and its anchors.
pub fn identity(board: &Board) -> Vec<u8> {
    let seen = |symmetry: Symmetry| {
        let size = symmetry.size(board.size);
        let bit = |&at: &Cell| 1_u128 << size.index(symmetry.cell(at, board.size));
        let set = |cells: &[Cell]| cells.iter().map(bit).sum::<u128>();
        [size.cols as u128, size.rows as u128, set(&board.dots), set(&board.anchors)]
    };
    let least = Symmetry::all().map(seen).min().unwrap_or_default();
    least.into_iter().flat_map(u128::to_le_bytes).collect()
}
