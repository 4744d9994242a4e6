//! Turning and mirroring a board.

use super::{Cell, Side, Size, cell, size};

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

    /// The least of a board's eight readings, which is the same however the board lies.
    pub fn least<T: Ord + Default>(reading: impl FnMut(Self) -> T) -> T {
        Self::all().map(reading).min().unwrap_or_default()
    }

    /// The cells of a board of size `on`, row by row as they lie once it is turned or mirrored.
    pub fn cells(self, on: Size) -> impl Iterator<Item = Cell> {
        let seen = self.size(on);
        (0..seen.rows)
            .flat_map(move |row| (0..seen.cols).map(move |col| self.cell(cell(row, col), seen)))
    }

    /// The side of the board that [`Symmetry::cells`] shows as `side`.
    pub const fn side(self, side: Side) -> Side {
        let upright = matches!(side, Side::North | Side::South);
        let flipped = if upright { self.flip_rows } else { self.flip_cols };
        let side = if flipped { side.opposite() } else { side };
        if self.transpose { Side::ALL[3 - side as usize] } else { side }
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
