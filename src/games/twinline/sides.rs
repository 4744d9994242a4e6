//! A set of a cell's sides, a bit for each.

use crate::kit::Side;

/// Iterating takes the sides out of a copy, clockwise from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);

    pub fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    pub fn add(&mut self, side: Side) {
        self.0 |= 1 << side as u8;
    }

    #[must_use]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side as u8))
    }

    pub fn first(mut self) -> Option<Side> {
        self.next()
    }

    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }
}

impl Iterator for Sides {
    type Item = Side;

    fn next(&mut self) -> Option<Side> {
        let lowest = (self.0 != 0).then(|| Side::ALL[self.0.trailing_zeros() as usize % 4])?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
