//! The line that the player draws from the entrance.

use super::board::Board;
use crate::kit::{Cell, Side};
use crate::words::Phrase;

#[derive(Clone, Debug)]
pub struct Line {
    /// Never empty.
    cells: Vec<Cell>,
    /// By index: whether the line passes there.
    covers: Vec<bool>,
    /// How many cells it has gone forward, wrong turnings included.
    pub steps: u32,
}

impl Line {
    pub fn new(board: &Board) -> Self {
        let mut covers = vec![false; board.size.area()];
        covers[board.size.index(board.start)] = true;
        Self { cells: vec![board.start], covers, steps: 0 }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn tip(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn covers(&self, board: &Board, at: Cell) -> bool {
        board.size.contains(at) && self.covers[board.size.index(at)]
    }

    /// Goes one step on, or back to any cell that it has passed.
    pub fn go_to(&mut self, board: &Board, to: Cell) -> Result<(), Phrase> {
        if self.covers(board, to) {
            while self.tip() != to {
                let left = board.size.index(self.tip());
                self.covers[left] = false;
                self.cells.pop();
            }
        } else if board.ways(self.tip()).any(|next| next == to) {
            self.covers[board.size.index(to)] = true;
            self.cells.push(to);
            self.steps += 1;
        } else {
            return Err(Phrase::key("maze.wall"));
        }
        Ok(())
    }

    /// What a screen reader says of a cell.
    pub fn describe(&self, board: &Board, at: Cell) -> Phrase {
        let mut said = Phrase::List(vec![at.into()]);
        if !board.is_inside(at) {
            return said.with(Phrase::key("maze.outside"));
        }
        let facts = [
            (at == board.start, "maze.entrance"),
            (at == board.end, "maze.exit"),
            (self.covers(board, at), "maze.on-line"),
        ];
        for (_, fact) in facts.into_iter().filter(|&(holds, _)| holds) {
            said = said.with(Phrase::key(fact));
        }
        let open = Side::ALL.into_iter().filter(|&side| board.is_open(at, side));
        said.with(Phrase::key("maze.open").with(Phrase::List(open.map(Phrase::from).collect())))
    }
}
