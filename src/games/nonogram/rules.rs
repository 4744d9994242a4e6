//! Boards, their rows and columns, and sets of their cells.

use super::line::Clue;
use super::picture::Picture;
use crate::kit::board::Line;
use crate::kit::logic::{Value, YES};
use crate::kit::{Cell, Size};
use std::{ops::RangeInclusive, sync::Arc};

const LONGEST_SIDE: usize = 50;
/// The sides of a board that can be read.
pub const SIDES: RangeInclusive<i32> = 1..=LONGEST_SIDE as i32;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    /// The rows' and then the columns'. Each fits its line.
    pub clues: Arc<[Clue]>,
    /// What a win shows. A board from elsewhere has none.
    pub picture: Option<Picture>,
}

/// A set of cells, kept both by row and by column, so that any line is one word.
#[derive(Clone, PartialEq)]
pub struct Grid {
    pub size: Size,
    lines: [[u64; LONGEST_SIDE]; 2],
}

impl Grid {
    pub const fn empty(size: Size) -> Self {
        Self { size, lines: [[0; _]; 2] }
    }

    /// The cells for which `has` is true, given their index.
    pub fn of(size: Size, has: impl Fn(usize) -> bool) -> Self {
        let mut grid = Self::empty(size);
        for (index, at) in size.cells().enumerate() {
            let bit = u64::from(has(index));
            grid.lines[0][at.row as usize] |= bit << at.col;
            grid.lines[1][at.col as usize] |= bit << at.row;
        }
        grid
    }

    pub fn filled(size: Size, entries: &[Value]) -> Self {
        Self::of(size, |index| entries[index] == YES)
    }

    pub const fn line(&self, line: Line) -> u64 {
        self.lines[line.is_column as usize][line.number as usize]
    }

    pub const fn has(&self, at: Cell) -> bool {
        self.size.contains(at) && self.lines[0][at.row as usize] >> at.col & 1 == 1
    }

    /// Adds a cell that it lacks, or removes one that it has.
    pub const fn flip(&mut self, at: Cell) {
        self.lines[0][at.row as usize] ^= 1 << at.col;
        self.lines[1][at.col as usize] ^= 1 << at.row;
    }

    /// The clues of a board whose answer it is.
    pub fn clues(&self) -> Arc<[Clue]> {
        Line::all(self.size).map(|line| Clue::of(self.line(line))).collect()
    }
}
