//! Boards and answers as JSON, and what to say of those that are not well formed.

use crate::games::maze::Maze;
use crate::games::maze::board::{Board, SIDES, bit};
use crate::kit::refusal::{shown, wrong_size};
use crate::kit::{Cell, Side, size};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    pub rows: i32,
    pub cols: i32,
    pub masks: Vec<u8>,
    pub start: Cell,
    pub end: Cell,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    /// Each cell of the route, from the entrance to the exit.
    pub path: Vec<Cell>,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        let Board { size, masks, start, end } = board.clone();
        Self { rows: size.rows, cols: size.cols, masks, start, end }
    }

    pub fn read(self) -> Result<Board, Problem> {
        let size = size(self.cols, self.rows);
        if !size.is_within(&SIDES) {
            return Err(wrong_size::<Maze>(size, SIDES));
        }
        if self.masks.len() != size.area() || self.masks.iter().any(|&mask| mask > 15) {
            return Err(Problem::new(format!(
                "a {size} maze needs {} masks, each from 0 to 15",
                size.area()
            )));
        }
        let given = Board { size, masks: self.masks, start: self.start, end: self.end };
        let mut board = given.clone();
        for at in size.cells() {
            for side in Side::ALL.into_iter().filter(|&side| given.is_open(at, side)) {
                // The entrance and the exit may be written with their doors open.
                let is_door =
                    [given.start, given.end].contains(&at) && !given.is_inside(at.step(side));
                if is_door {
                    board.masks[size.index(at)] -= bit(side);
                } else if !given.is_open(at.step(side), side.opposite()) {
                    let (from, to) = (shown(at, size), shown(at.step(side), size));
                    return Err(Problem::new(format!(
                        "{from} opens towards {to}, which does not open back"
                    )));
                }
            }
        }
        if !board.has_both_ends() {
            return Err(Problem::new(
                "the entrance and the exit must be two different cells, each with a way into the maze",
            ));
        }
        Ok(board)
    }
}

impl AnswerRecord {
    pub fn read(mut self, board: &Board) -> Result<Vec<Cell>, Problem> {
        if self.path.first() != Some(&board.start) {
            return Err(Problem::new(format!(
                "the path must start at {}",
                shown(board.start, board.size)
            )));
        }
        let mut visited = HashSet::new();
        match self.path.iter().find(|&&at| !visited.insert(at)) {
            Some(&again) => {
                Err(Problem::new(format!("the path visits {} twice", shown(again, board.size))))
            }
            None => Ok(self.path.split_off(1)),
        }
    }
}
