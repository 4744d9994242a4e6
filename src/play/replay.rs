//! Stepping backwards and forwards through given moves.

use super::{Action, Event, Outside, Player, View, button};
use crate::kit::{Cell, Input, Key, Playable, Side};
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
        let arrow = |side| Event::Input(Input::Key { key: Key::Arrow(side), shift: false });
        self.go(match event {
            Event::Press(Action::Own(0)) => 0,
            Event::Press(Action::Own(3)) => usize::MAX,
            _ if event == Event::Press(Action::Own(1)) || event == arrow(Side::West) => {
                self.made.saturating_sub(1)
            }
            _ if event == Event::Press(Action::Own(2)) || event == arrow(Side::East) => {
                self.made + 1
            }
            _ => return false,
        });
        true
    }

    fn view(&self) -> View {
        let mut view = View::of(&*self.table, self.table.code(), &self.marks);
        let (begun, more) = (self.made > 0, self.made < self.moves.len());
        view.stats.clear();
        view.buttons = vec![vec![
            button(Action::Own(0), "play.first", begun),
            button(Action::Own(1), "play.back", begun),
            button(Action::Own(2), "play.forward", more),
            button(Action::Own(3), "play.last", more),
        ]];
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
