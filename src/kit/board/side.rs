//! The four sides of a cell, and the two ways to turn.

use crate::words::Phrase;

/// Clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.spun(2)
    }

    /// The side that is this many quarter turns clockwise.
    #[must_use]
    pub const fn spun(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// "up", "right", "down" or "left".
impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        Self::key(["play.up", "play.right", "play.down", "play.left"][side as usize])
    }
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "press", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "press", serde(rename_all = "lowercase"))]
pub enum Turn {
    #[cfg_attr(feature = "press", serde(alias = "CW"))]
    Cw,
    #[cfg_attr(feature = "press", serde(alias = "CCW"))]
    Ccw,
}

impl Turn {
    pub const BOTH: [Self; 2] = [Self::Cw, Self::Ccw];

    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Cw => Self::Ccw,
            Self::Ccw => Self::Cw,
        }
    }

    /// Quarter turns clockwise: 1 or -1.
    pub const fn quarters(self) -> i32 {
        match self {
            Self::Cw => 1,
            Self::Ccw => -1,
        }
    }

    pub const fn sign(self) -> &'static str {
        match self {
            Self::Cw => "↻",
            Self::Ccw => "↺",
        }
    }

    /// Splits a move such as `C4↻` or `c4CCW` into what is turned and which way.
    pub fn split(text: &str) -> Option<(&str, Self)> {
        let endings = [("↻", Self::Cw), ("↺", Self::Ccw), ("ccw", Self::Ccw), ("cw", Self::Cw)];
        endings.into_iter().find_map(|(ending, turn)| {
            let (what, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
            end.eq_ignore_ascii_case(ending).then_some((what, turn))
        })
    }
}

/// "clockwise" or "anticlockwise".
impl From<Turn> for Phrase {
    fn from(turn: Turn) -> Self {
        Self::key(["play.clockwise", "play.anticlockwise"][turn as usize])
    }
}
