//! Turning and mirroring a board.

use super::{Cell, Size, cell, size};

/// One of the eight ways to turn or mirror a board, which do not make it another puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    pub flip_rows: bool,
    pub flip_cols: bool,
    /// Rows become columns, after the flips.
    pub transpose: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|n| Self { flip_rows: n & 1 > 0, flip_cols: n & 2 > 0, transpose: n & 4 > 0 })
    }

    pub const fn size(self, of: Size) -> Size {
        if self.transpose { size(of.rows, of.cols) } else { of }
    }

    /// Where `at` goes on a board of size `on`. It may lie outside that board.
    pub const fn cell(self, at: Cell, on: Size) -> Cell {
        let row = if self.flip_rows { on.rows - 1 - at.row } else { at.row };
        let col = if self.flip_cols { on.cols - 1 - at.col } else { at.col };
        if self.transpose { cell(col, row) } else { cell(row, col) }
    }
}
