//! Stepping backwards and forwards through given moves.

use super::walkthrough::{stepped, stepping_buttons};
use super::{Event, Outside, Player, View};
use crate::kit::{Cell, Playable};
use crate::words::Phrase;

pub struct Replay {
    table: Box<dyn Playable>,
    moves: Vec<String>,
    marks: Vec<Cell>,
    made: usize,
}

impl Replay {
    /// A replay that stands before the first of `moves`.
    pub fn new(table: Box<dyn Playable>, moves: Vec<String>, marks: Vec<Cell>) -> Self {
        let mut replay = Self { table, moves, marks, made: 0 };
        replay.go(0);
        replay
    }

    fn go(&mut self, made: usize) {
        self.made = made.min(self.moves.len());
        self.table.rewind();
        for step in &self.moves[..self.made] {
            self.table.replay(step);
        }
    }
}

impl Player for Replay {
    fn send(&mut self, event: Event, _: Outside) -> bool {
        let Some(made) = stepped(event, self.made) else { return false };
        self.go(made);
        true
    }

    fn view(&self) -> View {
        let mut view = View::of(&*self.table, self.table.code(), &self.marks);
        let (begun, more) = (self.made > 0, self.made < self.moves.len());
        view.stats.clear();
        view.buttons = vec![stepping_buttons(begun, more)];
        view.shown = Some(match self.made.checked_sub(1) {
            Some(last) => Phrase::key("play.replayed")
                .with(self.made)
                .with(self.moves.len())
                .with(self.moves[last].clone()),
            None => Phrase::key("play.to-replay").with(self.moves.len()),
        });
        view
    }
}
