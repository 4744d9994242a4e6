//! What a target can hold, and sets of those.

use super::members;

/// A digit from 1, or [`YES`] or [`NO`].
pub type Value = u8;

/// Nothing yet.
pub const EMPTY: Value = 0;
/// A line, a star, a filled cell.
pub const YES: Value = 1;
/// The mark that says "not here".
pub const NO: Value = 2;

/// A set of values up to 31: a cell's candidates, or its pencil marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(pub u32);

impl Values {
    pub const NONE: Self = Self(0);

    pub const fn only(value: Value) -> Self {
        Self(1 << value)
    }

    /// From 1 to `last`.
    pub const fn up_to(last: Value) -> Self {
        Self((1 << (last + 1)) - 2)
    }

    pub const fn has(self, value: Value) -> bool {
        self.0 >> value & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Its one value, if it has exactly one.
    pub const fn single(self) -> Option<Value> {
        if self.0.is_power_of_two() { Some(self.0.trailing_zeros() as Value) } else { None }
    }

    #[must_use]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Those that are also in `other`.
    #[must_use]
    pub const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Its values, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Value> + Clone {
        members(self.0.into()).map(|value| value as Value)
    }
}
