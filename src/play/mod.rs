//! Playing a puzzle: history, hints, saves, lessons and replays, written once for every game.
//!
//! A [`Player`] takes [`Event`]s and shows a [`View`]. The site renders a view into a page; in the
//! browser the same code turns each later view into a frame that the shell patches in.

mod action;
mod campaign;
mod frame;
#[cfg(any(target_arch = "wasm32", test))]
mod heap;
mod history;
mod json;
mod lesson;
mod margins;
pub mod panel;
mod replay;
mod session;
mod walkthrough;

pub use action::{Action, answers, button};
pub use campaign::{Campaign, CampaignOpener};
pub use frame::Frames;
pub use lesson::Tutor;
pub use replay::Replay;
pub use session::Session;
pub use walkthrough::{BETWEEN_NOTES, Walkthrough};

use crate::kit::{Button, Cell, Facts, Input, Playable, Pointer, Stat, Status};
use crate::scene::{CELL, Scene};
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

    /// How many levels a campaign has won. Of two saves, an import keeps the one where this is greater.
    fn progress(&self) -> u32 {
        0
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
        "walkthrough" => Box::new(Walkthrough::new(table, moves, controls, marks)),
        "replay" => Box::new(Replay::new(table, history::words(moves, ' '), marks)),
        _ => {
            let mut session = Session::after(table, moves, controls, marks);
            session.offers_new = mode == "roam";
            Box::new(session)
        }
    }
}

/// Whether a `data-mode` is none of a game's own, and so names a [`Campaign`].
pub fn names_a_module(mode: &str) -> bool {
    !matches!(mode, "play" | "roam" | "lesson" | "replay" | "walkthrough")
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
    /// The finger that has just come down was the first of a pinch, and meant nothing by itself.
    Withdraw,
    /// A key, or a gesture that needs no recognising.
    Input(Input),
    /// The focus reached a cell by some way other than the arrows.
    Focus(Cell),
    Press(Action),
    /// A second has passed, for a view that [ticks](View::ticks).
    Tick,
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
    /// What a zoomed board brings into sight, if not the cursor.
    pub sight: Option<Cell>,
    pub stats: Vec<Stat>,
    /// Rows of buttons.
    pub buttons: Vec<Vec<(Action, Button)>>,
    /// Under the board.
    pub shown: Option<Phrase>,
    /// The buttons that answer it, if it is a question.
    pub answers: Vec<(Action, Button)>,
    /// For screen readers alone.
    pub spoken: Option<Phrase>,
    /// Set once a puzzle that counts has been won.
    pub outcome: Option<Outcome>,
    /// Whether the view changes with the time alone.
    pub ticks: bool,
}

impl View {
    /// Whether its cells are too small for a finger on a phone.
    pub fn zooms(&self) -> bool {
        self.scene.width.max(self.scene.height) > 12 * CELL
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
            sight: None,
            stats: table.stats(),
            buttons: Vec::new(),
            shown: None,
            answers: Vec::new(),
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
