//! The board folded in half, so that a cell and its twin are one node.
//!
//! A pair is named after its cell in the top half, and its sides are that cell's. A finished line
//! is then simply a path through every pair.

use super::sides::Sides;
use crate::kit::{Cell, Side, Size, size};

/// Room for every pair of the largest board, and for any pair that a [`FoldedCell`] can name.
pub const PAIRS: usize = 128;

/// A cell: its pair, and in the lowest bit whether it is the one in the bottom half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FoldedCell(u8);

impl FoldedCell {
    /// A pair's cell in the top half.
    pub fn top(pair: usize) -> Self {
        Self((pair as u8) << 1)
    }

    pub fn pair(self) -> usize {
        usize::from(self.0 >> 1)
    }

    pub fn is_below(self) -> bool {
        self.0 & 1 == 1
    }

    /// The twin cell if `turn` is set, or else this one.
    #[must_use]
    pub fn twin_if(self, turn: bool) -> Self {
        Self(self.0 ^ u8::from(turn))
    }

    /// Turns a side of this cell into a side of its pair, or back.
    pub fn facing(self, side: Side) -> Side {
        if self.is_below() { side.opposite() } else { side }
    }
}

pub struct Fold {
    pub size: Size,
    pub pairs: usize,
    /// The sides of each pair that are not on the frame.
    pub inner: [Sides; PAIRS],
    /// The neighbours of each pair's top cell.
    beyond: [[FoldedCell; 4]; PAIRS],
}

impl Fold {
    pub fn new(side: i32) -> Self {
        let size = size(side, side);
        let (inner, beyond) = ([Sides::NONE; PAIRS], [[FoldedCell::default(); 4]; PAIRS]);
        let mut fold = Self { size, pairs: size.area() / 2, inner, beyond };
        for pair in 0..fold.pairs {
            for side in Side::ALL {
                let next = size.cell(pair).step(side);
                if size.contains(next) {
                    fold.inner[pair].add(side);
                    fold.beyond[pair][side as usize] = fold.folded_cell(next);
                }
            }
        }
        fold
    }

    pub fn folded_cell(&self, at: Cell) -> FoldedCell {
        let index = self.size.index(at);
        FoldedCell::top(index.min(2 * self.pairs - 1 - index)).twin_if(index >= self.pairs)
    }

    pub fn cell(&self, folded: FoldedCell) -> Cell {
        let pair = folded.pair();
        self.size.cell(if folded.is_below() { 2 * self.pairs - 1 - pair } else { pair })
    }

    /// The neighbour on an inner side of a pair's top cell.
    pub fn beyond(&self, pair: usize, side: Side) -> FoldedCell {
        self.beyond[pair][side as usize]
    }
}
