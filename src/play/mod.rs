//! Playing a puzzle: history, hints, saves, lessons and replays, written once for every game.
//!
//! A [`Player`] takes [`Event`]s and shows a [`View`]. The site renders a view into a page; in the
//! browser the same code turns each later view into a frame that the shell patches in.

mod campaign;
mod frame;
mod json;
mod lesson;
pub mod panel;
mod replay;
mod session;

pub use campaign::Campaign;
pub use frame::Frames;
pub use lesson::Tutor;
pub use replay::Replay;
pub use session::Session;

use crate::kit::{Button, Cell, Facts, Input, Playable, Pointer, Stat, Status};
use crate::scene::Scene;
use crate::words::Phrase;

/// Anything that the shell can drive.
pub trait Player {
    /// Acts on an event, and says whether it meant anything.
    fn send(&mut self, event: Event, outside: Outside) -> bool;

    fn view(&self) -> View;

    /// What a screen reader says of each cell, for a view that [plays](View::plays).
    fn describe(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// All that a reload must bring back. Empty if there is nothing to keep.
    fn save(&self) -> String {
        String::new()
    }

    /// Takes up a save. `None`, with nothing changed, if it is damaged or of a newer format.
    fn restore(&mut self, _save: &str, _outside: Outside) -> Option<()> {
        None
    }
}

/// The player for a board's `data-mode`, with an embed's moves, controls and marks.
pub fn open(
    mode: &str,
    table: Box<dyn Playable>,
    moves: &str,
    controls: &str,
    marks: Vec<Cell>,
) -> Box<dyn Player> {
    match mode {
        "lesson" => Box::new(Tutor::new(table)),
        "replay" => {
            let moves = moves.split(' ').filter(|it| !it.is_empty()).map(String::from);
            Box::new(Replay::new(table, moves.collect(), marks))
        }
        _ => {
            let mut session = Session::after(table, moves, controls, marks);
            session.offers_new = mode == "roam";
            Box::new(session)
        }
    }
}

/// What comes from outside with every event, so that nothing in here reads a clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outside {
    /// Seconds since 1970, by the player's own clock.
    pub now: u32,
    /// Fresh random bits.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pointer(Pointer),
    /// A key, or a gesture that needs no recognising.
    Input(Input),
    /// The focus reached a cell by some way other than the arrows.
    Focus(Cell),
    Press(Action),
    /// A second has passed, for a view that [ticks](View::ticks).
    Tick,
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    Reset,
    Hint,
    /// Makes the move of the hint on show.
    Show,
    New,
    /// One of the game's own buttons.
    Game(u8),
    /// One of a player's own, such as the campaign's.
    Own(u8),
}

impl Action {
    const NAMED: [(&str, Self); 6] = [
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("reset", Self::Reset),
        ("hint", Self::Hint),
        ("show", Self::Show),
        ("new", Self::New),
    ];

    /// The button's `data-action`.
    pub fn name(self) -> String {
        match self {
            Self::Game(index) => "game-".to_owned() + &u32::from(index).to_string(),
            Self::Own(index) => "own-".to_owned() + &u32::from(index).to_string(),
            _ => Self::NAMED.iter().find(|(_, it)| *it == self).map_or("", |it| it.0).to_owned(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let numbered = (0..32).flat_map(|index| [Self::Game(index), Self::Own(index)]);
        Self::NAMED.into_iter().map(|it| it.1).chain(numbered).find(|it| it.name() == name)
    }
}

/// Everything on show.
pub struct View {
    pub facts: Facts,
    pub code: String,
    pub status: Status,
    pub scene: Scene,
    /// Whether its cells take input.
    pub plays: bool,
    pub cursor: Cell,
    pub stats: Vec<Stat>,
    /// Rows of buttons.
    pub buttons: Vec<Vec<(Action, Button)>>,
    /// Under the board.
    pub shown: Option<Phrase>,
    /// For screen readers alone.
    pub spoken: Option<Phrase>,
    /// Set once a puzzle that counts has been won.
    pub outcome: Option<Outcome>,
    /// Whether the view changes with the time alone.
    pub ticks: bool,
}

impl View {
    /// Whether its cells are too small for a finger on a phone. A board that is played by dragging
    /// is not zoomed, since nothing would be left to scroll it with.
    pub fn zooms(&self) -> bool {
        let size = self.facts.layout.size;
        !self.facts.drags && size.cols.max(size.rows) >= 15
    }

    /// The board and its figures, with no buttons and nothing said.
    pub fn of<T: Playable + ?Sized>(table: &T, code: String, marks: &[Cell]) -> Self {
        let (facts, mut scene) = (table.facts(), table.draw());
        scene.add(facts.layout.marks(marks));
        Self {
            facts,
            code,
            status: table.status(),
            scene,
            plays: false,
            cursor: table.cursor(),
            stats: table.stats(),
            buttons: Vec::new(),
            shown: None,
            spoken: None,
            outcome: None,
            ticks: false,
        }
    }
}

/// How a puzzle was won. The shell adds the time.
pub struct Outcome {
    pub moves: u32,
    pub hints: u32,
    pub extras: Vec<Stat>,
}

/// A button with one of the shared names.
pub fn button(action: Action, label: &'static str, enabled: bool) -> (Action, Button) {
    (action, Button { enabled, ..Button::new(Phrase::key(label)) })
}
