//! Sets of cells as single words: all of the search's bit tricks.
//!
//! Cells are numbered row by row as if every board were as wide as the widest. That width is odd,
//! so a number's lowest bit is its cell's chequer colour. A spin never changes a dot's colour, so a
//! set need only hold the cells of one, and those fit 64 bits.

use super::rules::MAX_SIDE;
use crate::kit::logic::members;
use crate::kit::{Cell, Size, Turn, cell};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::OnceLock;

const SIDE: usize = MAX_SIDE as usize;
/// How many squares there are.
pub const SQUARES: usize = SIDE * SIDE;
const _: () = assert!(SIDE % 2 == 1 && SQUARES.div_ceil(2) <= u64::BITS as usize);

/// A cell's number. The difference of two is the same wherever the pair is moved.
pub type Square = i32;

pub const fn square(at: Cell) -> Square {
    at.row * MAX_SIDE + at.col
}

pub const fn cell_of(square: Square) -> Cell {
    cell(square / MAX_SIDE, square % MAX_SIDE)
}

/// The chequer colour, 0 or 1.
pub const fn colour(square: Square) -> usize {
    (square & 1) as usize
}

/// A set of squares of one colour, which its user must know.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Squares(u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub const fn only(square: Square) -> Self {
        Self(1 << (square >> 1))
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn contains(self, square: Square) -> bool {
        0 <= square && square < SQUARES as Square && self.0 >> (square >> 1) & 1 == 1
    }

    pub fn iter(self, colour: usize) -> impl Iterator<Item = Square> {
        members(self.0).map(move |bit| (2 * bit + colour) as Square)
    }

    /// The squares of `from_colour` that lie `offset` before one of `targets`, which has a set for
    /// each colour. An offset that crosses the side of the board wraps round to another row.
    pub const fn before(targets: &[Self; 2], offset: Square, from_colour: usize) -> Self {
        let first = offset + from_colour as Square;
        let (Self(bits), shift) = (targets[colour(first)], first >> 1);
        Self(if shift < 0 { bits << -shift } else { bits >> shift })
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// What is true of every board of one size.
pub struct Ground {
    pub cols: i32,
    /// Its cells, by colour.
    pub cells: [Squares; 2],
    /// By colour, the cells to the left of each column.
    left_of: [[Squares; SIDE + 1]; 2],
    /// By square and turn, where some pin on the board can take a dot.
    reach: [[Squares; 2]; SQUARES],
}

impl Ground {
    /// Worked out once a size, since that takes longer than a search.
    pub fn of(size: Size) -> &'static Self {
        static KNOWN: [OnceLock<Box<Ground>>; SQUARES] = [const { OnceLock::new() }; SQUARES];
        let last = cell(size.rows - 1, size.cols - 1);
        KNOWN[square(last) as usize].get_or_init(|| Box::new(Self::new(size)))
    }

    fn new(size: Size) -> Self {
        let mut ground = Self {
            cols: size.cols,
            cells: Default::default(),
            left_of: Default::default(),
            reach: [[Squares::NONE; 2]; SQUARES],
        };
        for at in size.cells() {
            let from = square(at);
            ground.cells[colour(from)] |= Squares::only(from);
            for left in &mut ground.left_of[colour(from)][at.col as usize + 1..] {
                *left |= Squares::only(from);
            }
            for pin in size.cells() {
                for turn in Turn::BOTH {
                    let to = at.turned(pin, turn);
                    if size.contains(to) {
                        ground.reach[from as usize][turn as usize] |= Squares::only(square(to));
                    }
                }
            }
        }
        ground
    }

    /// The cells of a colour from column `first` up to, but not including, column `end`.
    pub fn columns(&self, colour: usize, first: i32, end: i32) -> Squares {
        self.left_of[colour][end.max(0) as usize] - self.left_of[colour][first as usize]
    }

    /// Where one spin can take a dot. Just one pin leads to each of these squares.
    pub fn reach(&self, from: Square, turn: Turn) -> Squares {
        self.reach[from as usize][turn as usize]
    }
}
