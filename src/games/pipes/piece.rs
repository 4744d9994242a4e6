//! One cell's pipe, as the set of its open sides.

use crate::kit::Side;

/// Open sides as bits: north 1, east 2, south 4, west 8. Codes and records hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece(u8);

/// What a piece is, whichever way round it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    DeadEnd,
    Straight,
    Bend,
    Tee,
    Cross,
}

impl Piece {
    /// No pipe at all, which is what lies round a board.
    pub const NONE: Self = Self(0);

    /// From the low four bits of `mask`.
    pub const fn new(mask: u8) -> Self {
        Self(mask & 15)
    }

    pub const fn mask(self) -> u8 {
        self.0 & 15
    }

    pub const fn opens(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    #[must_use]
    pub const fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    #[must_use]
    pub const fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side as u8))
    }

    /// The sides that are open in both.
    #[must_use]
    pub const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The open sides, clockwise from the top.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.opens(side))
    }

    /// How many sides are open.
    pub const fn ends(self) -> u8 {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][self.mask() as usize]
    }

    pub const fn kind(self) -> Kind {
        match self.ends() {
            0 | 1 => Kind::DeadEnd,
            2 if self.opens(Side::North) == self.opens(Side::South) => Kind::Straight,
            2 => Kind::Bend,
            3 => Kind::Tee,
            _ => Kind::Cross,
        }
    }

    /// After this many quarter turns clockwise; a negative number turns it back.
    #[must_use]
    pub const fn spun(self, quarters: i32) -> Self {
        // With the mask in both halves of a byte, to rotate the byte is to rotate the mask.
        Self::new((self.mask() * 0x11).rotate_left(quarters as u32))
    }

    /// The fewest quarter turns clockwise that make this piece into `goal`, which is of its kind.
    pub fn quarters_to(self, goal: Self) -> u32 {
        let matches = |quarters| u32::from(self.spun(quarters) == goal) << quarters;
        (matches(0) | matches(1) | matches(2) | 8).trailing_zeros()
    }
}
