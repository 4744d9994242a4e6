//! What a game shows round its board: figures and buttons.

use crate::scene::Paint;
use crate::words::Phrase;

/// A labelled figure, such as the score.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    /// A word key.
    pub label: &'static str,
    pub value: u32,
    /// The whole that `value` is a part of, as in 12/25.
    pub of: Option<u32>,
}

impl Stat {
    pub const fn new(label: &'static str, value: u32) -> Self {
        Self { label, value, of: None }
    }

    #[must_use]
    pub const fn of(mut self, whole: u32) -> Self {
        self.of = Some(whole);
        self
    }
}

/// One of a game's own buttons. They share a row, which is 330 px wide on a phone. With a keypad
/// they run on over as many rows as they need.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// The button's name.
    pub label: Phrase,
    /// Shown in place of the label, such as `↻`; or empty.
    pub sign: &'static str,
    /// The sign's colour.
    pub paint: Paint,
    /// What pressing it now would do, such as "+2 pin".
    pub note: Option<Phrase>,
    pub enabled: bool,
    /// For a button that stays down.
    pub pressed: Option<bool>,
    pub kind: ButtonKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonKind {
    Tool,
    /// A key of the keypad.
    Key,
    /// A key that is no longer needed. It is dimmed, but still works.
    SpentKey,
}

impl Button {
    pub const fn new(label: Phrase) -> Self {
        Self {
            label,
            sign: "",
            paint: Paint::Accent,
            note: None,
            enabled: true,
            pressed: None,
            kind: ButtonKind::Tool,
        }
    }
}
