//! What a reader has written on a board, and the moves that write it.

use crate::kit::logic::{EMPTY, Value, Values};

/// Digits past 9 are letters.
const SIGNS: &[u8; 17] = b".123456789ABCDEFG";

/// How a digit is written; `.` for none.
pub fn sign(digit: Value) -> char {
    char::from(SIGNS[usize::from(digit)])
}

/// Reads [`sign`], in either case.
pub fn read_sign(sign: char) -> Option<Value> {
    let upper = sign.to_ascii_uppercase();
    SIGNS.iter().position(|&known| char::from(known) == upper).map(|digit| digit as Value)
}

/// One change to one target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub target: usize,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Writes a value, or rubs one out with [`EMPTY`].
    Enter(Value),
    /// Replaces the pencil marks.
    Note(Values),
}

impl Move {
    pub const fn enter(target: usize, value: Value) -> Self {
        Self { target, change: Change::Enter(value) }
    }

    pub const fn note(target: usize, notes: Values) -> Self {
        Self { target, change: Change::Note(notes) }
    }
}

/// A position.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// By target, with the givens.
    pub entries: Vec<Value>,
    /// By target, as far as the last that has had any.
    notes: Vec<Values>,
    /// How many times an entry has been written or rubbed out.
    pub moves: u32,
}

impl Page {
    pub fn new(entries: Vec<Value>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// A target's pencil marks. An entry hides them, until it is rubbed out.
    pub fn notes(&self, target: usize) -> Values {
        let shown = self.notes.get(target).filter(|_| self.entries[target] == EMPTY);
        shown.copied().unwrap_or_default()
    }

    pub fn has_notes(&self) -> bool {
        self.notes.iter().any(|notes| !notes.is_empty())
    }

    pub fn set_notes(&mut self, target: usize, notes: Values) {
        if self.notes.len() <= target {
            self.notes.resize(target + 1, Values::NONE);
        }
        self.notes[target] = notes;
    }
}
