//! What buttons and their keys do.

use crate::kit::{Button, Input, Key};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    Reset,
    Hint,
    /// Makes the move of the hint on show.
    Show,
    New,
    /// Says yes to the question on show.
    Confirm,
    /// Says no to it.
    Dismiss,
    /// One of the game's own buttons.
    Game(u8),
    /// One of a player's own, such as a replay's.
    Own(u8),
}

impl Action {
    const NAMED: [(&str, Self); 8] = [
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("reset", Self::Reset),
        ("hint", Self::Hint),
        ("show", Self::Show),
        ("new", Self::New),
        ("confirm", Self::Confirm),
        ("dismiss", Self::Dismiss),
    ];

    /// The button's `data-action`.
    pub fn name(self) -> String {
        match self {
            Self::Game(index) => "game-".to_owned() + &u32::from(index).to_string(),
            Self::Own(index) => "own-".to_owned() + &u32::from(index).to_string(),
            _ => {
                let named = Self::NAMED.iter().find(|(_, action)| *action == self);
                named.map_or("", |(name, _)| name).to_owned()
            }
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let shared = Self::NAMED.into_iter().map(|(_, action)| action);
        let numbered = (0..32).flat_map(|index| [Self::Game(index), Self::Own(index)]);
        shared.chain(numbered).find(|action| action.name() == name)
    }

    /// What a key does in every game.
    pub fn of_key(input: Input) -> Option<Self> {
        let Input::Key { key: Key::Letter(letter), shift } = input else { return None };
        match letter {
            b'h' if shift => Some(Self::Show),
            b'h' => Some(Self::Hint),
            b'u' => Some(Self::Undo),
            b'r' => Some(Self::Redo),
            _ => None,
        }
    }
}

/// A button that is named by a word's key.
pub fn button(action: Action, label: &'static str, enabled: bool) -> (Action, Button) {
    (action, Button { enabled, ..Button::new(Phrase::key(label)) })
}

/// The two answers to a question, given the word for yes.
pub fn answers(yes: &'static str) -> Vec<(Action, Button)> {
    vec![button(Action::Confirm, yes, true), button(Action::Dismiss, "play.cancel", true)]
}
