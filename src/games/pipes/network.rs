//! A grid of pieces, stored so that stepping to a neighbour never needs a test for the edge.

use super::piece::Piece;
use crate::kit::{Cell, Side, Size, cell};

/// A cell's place in a [`Plot`].
pub type Slot = usize;

/// Numbers a board's cells row by row, leaving a spare row above and below and a spare slot
/// between rows, so that every cell has four neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub size: Size,
}

impl Plot {
    const fn stride(self) -> usize {
        self.size.cols as usize + 1
    }

    /// How many slots there are, spare ones included.
    pub const fn room(self) -> usize {
        self.stride() * (self.size.rows as usize + 2)
    }

    pub const fn slot(self, at: Cell) -> Slot {
        (at.row as usize + 1) * self.stride() + at.col as usize
    }

    pub const fn cell(self, slot: Slot) -> Cell {
        cell((slot / self.stride()) as i32 - 1, (slot % self.stride()) as i32)
    }

    pub const fn step(self, slot: Slot, side: Side) -> Slot {
        let stride = self.stride() as isize;
        slot.wrapping_add_signed([-stride, 1, stride, -1][side as usize])
    }

    /// The slots of each row of cells.
    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<Slot>> {
        (0..self.size.rows).map(move |row| {
            let first = self.slot(cell(row, 0));
            first..first + self.size.cols as usize
        })
    }

    /// The slot of every cell, row by row.
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        self.rows().flatten()
    }
}

/// A piece for every cell, and [`Piece::NONE`] in the spare slots.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub plot: Plot,
    pub pieces: Vec<Piece>,
}

impl Network {
    pub fn empty(size: Size) -> Self {
        let plot = Plot { size };
        Self { plot, pieces: vec![Piece::NONE; plot.room()] }
    }

    pub const fn size(&self) -> Size {
        self.plot.size
    }

    pub fn at(&self, at: Cell) -> Piece {
        self.pieces[self.plot.slot(at)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Piece]> {
        self.plot.rows().map(|row| &self.pieces[row])
    }

    /// Every cell's mask, row by row.
    pub fn masks(&self) -> Vec<u8> {
        let mut masks = Vec::with_capacity(self.size().area());
        self.rows().for_each(|row| masks.extend(row.iter().map(|piece| piece.mask())));
        masks
    }
}
