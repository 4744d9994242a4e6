//! One puzzle being played: its history, hints and save.

mod hints;
mod input;
mod presses;
mod view;

use super::history::{History, words};
use super::{Action, Event, Outside, Player, View};
use crate::kit::board::small_number;
use crate::kit::{Cell, Gestures, Playable, Status};
use crate::words::Phrase;
use hints::Hint;
use std::cell::OnceCell;

/// The first field of a save. The number of hints follows it, and then the [`History`].
const SAVE_FORMAT: &str = "1";

pub struct Session<T: Playable + ?Sized = dyn Playable> {
    table: Box<T>,
    /// The table's, since writing it for every view would be slow.
    code: OnceCell<String>,
    opening: Opening,
    /// Whether there is a New board button. Where the game does not deal, the shell answers it.
    pub offers_new: bool,
    /// Whether the board may be started again.
    pub offers_reset: bool,
    history: History,
    /// Whether the press that is still down has made a step, which its next moves join.
    joining: bool,
    gestures: Gestures,
    hints_taken: u32,
    hint: Option<Hint>,
    /// Whether a reset that cannot be undone waits to be confirmed.
    is_asking: bool,
    shown: Option<Phrase>,
    spoken: Option<Phrase>,
}

/// Where an embed starts.
#[derive(Default)]
struct Opening {
    /// These cannot be undone.
    moves: Vec<String>,
    controls: String,
    marks: Vec<Cell>,
}

impl<T: Playable + ?Sized> Session<T> {
    pub fn new(table: Box<T>) -> Self {
        Self {
            table,
            code: OnceCell::new(),
            opening: Opening::default(),
            offers_new: false,
            offers_reset: true,
            history: History::default(),
            joining: false,
            gestures: Gestures::default(),
            hints_taken: 0,
            hint: None,
            is_asking: false,
            shown: None,
            spoken: None,
        }
    }

    /// A session that starts after some moves, with saved controls and marked cells.
    pub fn after(table: Box<T>, moves: &str, controls: &str, marks: Vec<Cell>) -> Self {
        let opening = Opening { moves: words(moves, ' '), controls: controls.to_owned(), marks };
        let mut session = Self { opening, ..Self::new(table) };
        session.start_attempt();
        session
    }

    pub fn table(&self) -> &T {
        &self.table
    }

    /// For controls, or for a rule that lies outside the game, such as bought moves. Moves made
    /// through this are not in the history.
    pub fn table_mut(&mut self) -> &mut T {
        self.code.take();
        &mut self.table
    }

    fn is_playing(&self) -> bool {
        self.table.status() == Status::Playing
    }

    /// Puts the table where the history says that it is.
    fn rebuild(&mut self) {
        self.history.replay(&mut *self.table, &self.opening.moves);
    }

    /// Sets out the board and its controls, for a history whose attempt has no steps yet.
    fn start_attempt(&mut self) {
        self.rebuild();
        self.table.clear_controls();
        if !self.opening.controls.is_empty() {
            self.table.restore_controls(&self.opening.controls);
        }
    }

    fn record(&mut self, written: String) {
        self.history.record(written, self.joining);
        self.joining = true;
    }

    fn clear_messages(&mut self) {
        self.hint = None;
        self.is_asking = false;
        self.shown = None;
        self.spoken = None;
    }

    fn load(&mut self, save: &str) -> Option<()> {
        let mut fields = save.split('|');
        fields.next().filter(|&format| format == SAVE_FORMAT)?;
        self.hints_taken = small_number(fields.next()?)?;
        let (history, controls) = History::read(fields)?;
        history.check(&mut *self.table, &self.opening.moves)?;
        self.history = history;
        self.joining = false;
        self.rebuild();
        self.table.clear_controls();
        self.table.restore_controls(controls)
    }
}

impl<T: Playable + ?Sized> Player for Session<T> {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        match event {
            Event::Input(input) => match Action::of_key(input) {
                Some(action) => self.press(action, outside),
                None => self.input(input),
            },
            Event::Pointer(pointer) => self.point(pointer),
            Event::Withdraw => self.withdraw(),
            Event::Press(action) => self.press(action, outside),
            Event::Focus(at) => self.focus(at),
            Event::Tick => false,
        }
    }

    fn view(&self) -> View {
        self.present()
    }

    fn describe(&self) -> Vec<Phrase> {
        self.table.describe()
    }

    fn save(&self) -> String {
        let mut save = SAVE_FORMAT.to_owned() + "|" + &self.hints_taken.to_string() + "|";
        self.history.write(&self.table.save_controls(), &mut save);
        save
    }

    fn restore(&mut self, save: &str, _: Outside) -> Option<()> {
        let before = self.save();
        self.clear_messages();
        let loaded = self.load(save);
        if loaded.is_none() {
            self.load(&before);
        }
        loaded
    }
}
