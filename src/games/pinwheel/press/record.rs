//! Boards and answers as they stand in records, and what to say of a board that is not one.

use crate::games::pinwheel::Pinwheel;
use crate::games::pinwheel::rules::{Board, Flaw, MAX_DOTS, SIDES, Spin};
use crate::kit::refusal::{shown, wrong_size};
use crate::kit::{Cell, Size, size};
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
    pub moves: Vec<Spin>,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        let Board { size: Size { cols, rows }, dots, anchors } = board.clone();
        Self { rows, cols, dots, anchors }
    }

    pub fn read(&self) -> Result<Board, Problem> {
        checked(size(self.cols, self.rows), &self.dots, &self.anchors)
    }
}

/// A board from a person's file.
pub fn checked(size: Size, dots: &[Cell], anchors: &[Cell]) -> Result<Board, Problem> {
    Board::new(size, dots, anchors).map_err(|flaw| match flaw {
        Flaw::Size => wrong_size::<Pinwheel>(size, SIDES),
        Flaw::Unequal => Problem::new(format!(
            "the dots and anchors do not match in number: {} and {}",
            dots.len(),
            anchors.len()
        ))
        .hint("give the board one anchor for each dot"),
        Flaw::Count => Problem::new(format!("the board has {} dots", dots.len()))
            .hint(format!("give it from 1 to {MAX_DOTS}")),
        Flaw::Outside(at) => {
            Problem::new(format!("the cell {} is not on a {size} board", shown(at, size)))
                .hint("a cell is [row, column], counted from 0")
        }
        Flaw::Shared(at) => Problem::new(format!("the cell {} is listed twice", shown(at, size)))
            .hint("give each dot and anchor a cell of its own: no dot starts on an anchor"),
    })
}
