//! A board's columns and rows.

use super::{Cell, cell};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub cols: i32,
    pub rows: i32,
}

/// Columns by rows, as people write it.
pub const fn size(cols: i32, rows: i32) -> Size {
    Size { cols, rows }
}

impl Size {
    pub const fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row >= 0 && cell.row < self.rows && cell.col >= 0 && cell.col < self.cols
    }

    /// Whether both its sides have one of these lengths.
    pub fn is_within(self, sides: &RangeInclusive<i32>) -> bool {
        sides.contains(&self.cols) && sides.contains(&self.rows)
    }

    /// The cell that people call `name`, if it is one of these.
    pub fn cell_named(self, name: &str) -> Option<Cell> {
        Cell::named(name).filter(|&at| self.contains(at))
    }

    /// A cell's place when they are counted row by row.
    pub const fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        cell(index as i32 / self.cols, index as i32 % self.cols)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        // Counting on is several times as fast as dividing each index.
        let mut at = cell(0, -1);
        (0..self.area()).map(move |_| {
            at =
                if at.col + 1 < self.cols { cell(at.row, at.col + 1) } else { cell(at.row + 1, 0) };
            at
        })
    }

    pub const fn centre(self) -> Cell {
        cell(self.rows / 2, self.cols / 2)
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}
