//! The ways round that a cell may still lie, as a set that fits in one word.

use super::piece::Piece;
use crate::kit::Side;

/// Some cell has no way left, so the board has no solution.
#[derive(Debug)]
pub struct Impossible;

/// Bit `m` is set if the piece with mask `m` is still possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(u16);

impl Ways {
    pub const NONE: Self = Self(0);

    pub const fn only(piece: Piece) -> Self {
        Self(1 << piece.mask())
    }

    /// Every way round of `piece`.
    pub const fn of(piece: Piece) -> Self {
        const TURNS: [u16; 16] = {
            let (mut turns, mut n) = ([0; 16], 0);
            while n < 64 {
                turns[n / 4] |= Ways::only(Piece::new(n as u8 / 4).spun(n as i32)).0;
                n += 1;
            }
            turns
        };
        Self(TURNS[piece.mask() as usize])
    }

    /// Every piece that is open on `side`.
    pub const fn opening(side: Side) -> Self {
        Self([0xaaaa, 0xcccc, 0xf0f0, 0xff00][side as usize])
    }

    #[must_use]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[must_use]
    pub const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// These ways, or none of them.
    #[must_use]
    pub const fn when(self, wanted: bool) -> Self {
        Self(self.0 * wanted as u16)
    }

    pub const fn may_open(self, side: Side) -> bool {
        self.0 & Self::opening(side).0 != 0
    }

    pub const fn may_shut(self, side: Side) -> bool {
        self.0 & !Self::opening(side).0 != 0
    }

    /// What these ways rule out for the neighbour on `side`: two cells must agree on their border.
    #[must_use]
    pub const fn forbids(self, side: Side) -> Self {
        let open = Self::opening(side.opposite());
        open.when(!self.may_open(side)).plus(Self(!open.0).when(!self.may_shut(side)))
    }

    /// The sides that are open in some of these ways and shut in others.
    pub fn doubtful(self) -> Piece {
        let bit = |side| u8::from(self.may_open(side) & self.may_shut(side)) << side as u8;
        Piece::new(Side::ALL.into_iter().map(bit).sum())
    }

    /// Whether there is no choice left.
    pub const fn is_settled(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    /// One of the ways: for a settled cell, the way.
    pub const fn first(self) -> Piece {
        Piece::new(self.0.trailing_zeros() as u8)
    }
}
