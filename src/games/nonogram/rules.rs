//! Boards, their rows and columns, and sets of their cells.

use super::line::Clue;
use super::picture::Picture;
use crate::kit::logic::{Value, YES};
use crate::kit::{Cell, Size, cell};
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

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub is_column: bool,
    pub number: i32,
}

impl Line {
    /// The rows, and then the columns.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let rows = (0..size.rows).map(|number| Self { is_column: false, number });
        rows.chain((0..size.cols).map(|number| Self { is_column: true, number }))
    }

    /// A cell's row and column.
    pub const fn through(at: Cell) -> [Self; 2] {
        [Self { is_column: false, number: at.row }, Self { is_column: true, number: at.col }]
    }

    /// Its place in [`Line::all`].
    pub const fn index(self, size: Size) -> usize {
        (if self.is_column { size.rows + self.number } else { self.number }) as usize
    }

    pub const fn length(self, size: Size) -> i32 {
        if self.is_column { size.rows } else { size.cols }
    }

    pub const fn cell(self, along: usize) -> Cell {
        if self.is_column {
            cell(along as i32, self.number)
        } else {
            cell(self.number, along as i32)
        }
    }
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
