//! What a player does, as games hear it.

mod gesture;

pub use gesture::{Gestures, Pointer};

use super::{Cell, Side};

/// What the player did. The cursor is already on any target named here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The main button or a finger came down. It may yet become a tap, a drag, a hold or a scroll.
    Press(Cell),
    /// It was lifted where it came down. `shift` says whether Shift was held.
    Tap { at: Cell, shift: bool },
    /// A press that began at `from` has reached `to`: not always by a step, if it moved fast.
    /// Where the targets are edges, these are corners.
    Drag { from: Cell, to: Cell },
    /// A drag was lifted.
    Drop { from: Cell, to: Cell },
    /// The press ended off the board, or became a scroll.
    Cancel,
    /// A finger rested on a target. If the game takes this, `Cancel` follows instead of `Tap`.
    Hold(Cell),
    /// A right click.
    Secondary(Cell),
    /// A key, with the cursor on [`Table::cursor`](super::Table::cursor).
    Key { key: Key, shift: bool },
    /// An arrow that the game declined has moved the cursor here.
    Arrived(Cell),
    /// One of [`Game::buttons`](super::Game::buttons), by its index.
    Button(usize),
    /// The state has been changed from outside the game: by an undo, a redo or Show me.
    /// [`Table::retraced`](super::Table::retraced) has the move.
    Rewound,
}

impl Input {
    /// Whether it belongs to a press that came down earlier.
    pub fn continues_press(self) -> bool {
        matches!(
            self,
            Self::Drag { .. } | Self::Tap { .. } | Self::Drop { .. } | Self::Hold(_) | Self::Cancel
        )
    }

    /// The target under the pointer, for input that has one.
    pub fn target(self) -> Option<Cell> {
        match self {
            Self::Press(at) | Self::Tap { at, .. } | Self::Hold(at) | Self::Secondary(at) => {
                Some(at)
            }
            Self::Drag { to, .. } | Self::Drop { to, .. } => Some(to),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Side),
    /// Space or Enter.
    Activate,
    Escape,
    /// Backspace or Delete.
    Erase,
    /// From 0 to 9.
    Digit(u8),
    /// In lower case. The player keeps `h` (hint and Show me), `u` (undo), `r` (redo) and `?` for itself.
    Letter(u8),
}
