//! Sets of places as rows of bits, so that a rule is tried on a whole row at once. All of the
//! game's bit tricks are here.

use crate::kit::logic::members;
use crate::kit::{Cell, cell};

/// How far a window reaches from its centre. The largest lattice leaves as many rows and columns
/// of a plane empty, so a look past any side of the board wraps round into those and finds nothing.
pub const REACH: i32 = 3;
const WINDOW: i32 = 2 * REACH + 1;

/// The rows of the lattice that hold cells, as bits. The others hold dots.
pub const CELL_ROWS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

/// A set of places: a word for each row of the lattice, and a bit for each column.
#[derive(Clone)]
pub struct Plane([u64; 64]);

impl Plane {
    pub const EMPTY: Self = Self([0; 64]);

    pub const fn row(&self, row: i32) -> u64 {
        self.0[row as usize % 64]
    }

    pub const fn has(&self, at: Cell) -> bool {
        row_has(self.row(at.row), at)
    }

    /// Adds a place that it lacks, or removes one that it has.
    pub const fn flip(&mut self, at: Cell) {
        self.0[at.row as usize % 64] ^= 1 << at.col;
    }

    /// The places of a row that have a member above, below, to the left and to the right.
    pub const fn beside(&self, row: i32) -> [u64; 4] {
        [self.row(row - 1), self.row(row + 1), self.row(row) << 1, self.row(row) >> 1]
    }

    /// The members near a place, each as its [`window_bit`].
    pub fn window(&self, centre: Cell) -> u64 {
        (0..WINDOW).fold(0, |window, down| {
            let row = shifted(self.row(centre.row - REACH + down), centre.col - REACH);
            window | (row % (1 << WINDOW)) << (down * WINDOW)
        })
    }
}

/// At `n`, the places of a row that are in at least `n` of four sets.
pub const fn at_least([a, b, c, d]: [u64; 4]) -> [u64; 6] {
    let (one_of_ab, one_of_cd, ab, cd) = (a | b, c | d, a & b, c & d);
    let two = ab | cd | one_of_ab & one_of_cd;
    [u64::MAX, one_of_ab | one_of_cd, two, ab & one_of_cd | cd & one_of_ab, ab & cd, 0]
}

/// The places of a row from which one of `bits` lies so many columns to the right.
pub const fn shifted(bits: u64, across: i32) -> u64 {
    bits.rotate_right(across as u32)
}

/// The rows within `reach` of one, as bits.
pub const fn rows_near(row: i32, reach: i32) -> u64 {
    (((2u128 << (2 * reach)) - 1) << row >> reach) as u64
}

/// Whether the bits of a place's row have that place.
pub const fn row_has(bits: u64, at: Cell) -> bool {
    shifted(bits, at.col) & 1 == 1
}

/// The places that some bits of a row stand for.
pub fn row_places(row: i32, bits: u64) -> impl Iterator<Item = Cell> {
    members(bits).map(move |col| cell(row, col as i32))
}

/// The bit of a window for the place this far down and across from its centre.
pub const fn window_bit(offset: Cell) -> u64 {
    1 << ((offset.row + REACH) * WINDOW + offset.col + REACH)
}

/// The places that some bits of a window stand for.
pub fn window_places(centre: Cell, bits: u64) -> impl Iterator<Item = Cell> {
    let place =
        move |bit| cell(centre.row + bit / WINDOW - REACH, centre.col + bit % WINDOW - REACH);
    members(bits).map(move |bit| place(bit as i32))
}
