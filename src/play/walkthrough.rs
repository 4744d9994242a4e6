//! Stepping through a solve, with the reason for each step and the cells that show it.

use super::{Action, Event, Outside, Player, View, button};
use crate::kit::{Button, Cell, Input, Key, Playable, Side, Step};
use crate::words::Phrase;

/// It parts an author's notes in `data-controls`.
pub const BETWEEN_NOTES: char = '␞';

pub struct Walkthrough {
    table: Box<dyn Playable>,
    /// The moves that it starts after.
    opening: Vec<String>,
    /// The author's words for each step. An empty one leaves the solver's.
    notes: Vec<String>,
    marks: Vec<Cell>,
    /// Found at the first step, so that a page is not kept waiting for them.
    steps: Vec<Step>,
    /// 0 at the start, then a step's number while it is shown, and then one more for the end.
    at: usize,
}

impl Walkthrough {
    /// A walkthrough that stands before its first step.
    pub fn new(table: Box<dyn Playable>, moves: &str, notes: &str, marks: Vec<Cell>) -> Self {
        let opening = super::history::words(moves, ' ');
        let notes = notes.split(BETWEEN_NOTES).map(String::from).collect();
        let mut walkthrough = Self { table, opening, notes, marks, steps: Vec::new(), at: 0 };
        walkthrough.go(0);
        walkthrough
    }

    fn go(&mut self, at: usize) {
        if at > 0 && self.steps.is_empty() {
            self.steps = Step::all(&mut *self.table);
        }
        self.at = at.min(self.steps.len() + 1);
        self.table.rewind();
        self.table.clear_controls();
        let taken = self.steps[..self.at.saturating_sub(1)].iter().flat_map(|step| &step.moves);
        for made in self.opening.iter().chain(taken) {
            self.table.replay(made);
        }
        if (1..=self.steps.len()).contains(&self.at) {
            // Some games draw a part of their reasoning only while a hint is up.
            self.table.hint();
        }
    }

    /// The author's note for the step with this index, or else `usual`.
    fn note(&self, index: usize, usual: Phrase) -> Phrase {
        let note = self.notes.get(index).filter(|note| !note.is_empty());
        note.map_or(usual, |note| note.clone().into())
    }
}

impl Player for Walkthrough {
    fn send(&mut self, event: Event, _: Outside) -> bool {
        let Some(at) = stepped(event, self.at) else { return false };
        self.go(at);
        true
    }

    fn view(&self) -> View {
        let mut view = View::of(&*self.table, self.table.code(), &self.marks);
        view.stats.clear();
        view.buttons = vec![stepping_buttons(self.at > 0, self.at <= self.steps.len())];
        view.shown =
            Some(match self.at.checked_sub(1).map(|index| (index, self.steps.get(index))) {
                None => Phrase::key("play.to-walk"),
                Some((index, Some(step))) => {
                    view.scene.add(step.picture(&view.facts.layout));
                    let count = Phrase::key("play.walked").with(self.at).with(self.steps.len());
                    count.with(self.note(index, step.say.clone()))
                }
                Some((index, None)) => self.note(index, self.table.won()),
            });
        view
    }
}

const FIRST: Action = Action::Own(0);
const BACK: Action = Action::Own(1);
const FORWARD: Action = Action::Own(2);
const LAST: Action = Action::Own(3);

/// Where one of the [buttons](stepping_buttons), or an arrow key, leads from `at`.
pub(super) fn stepped(event: Event, at: usize) -> Option<usize> {
    match event {
        Event::Press(FIRST) => Some(0),
        Event::Press(LAST) => Some(usize::MAX),
        Event::Press(BACK) | Event::Input(Input::Key { key: Key::Arrow(Side::West), .. }) => {
            Some(at.saturating_sub(1))
        }
        Event::Press(FORWARD) | Event::Input(Input::Key { key: Key::Arrow(Side::East), .. }) => {
            Some(at + 1)
        }
        _ => None,
    }
}

pub(super) fn stepping_buttons(has_begun: bool, has_more: bool) -> Vec<(Action, Button)> {
    vec![
        button(FIRST, "play.first", has_begun),
        button(BACK, "play.back", has_begun),
        button(FORWARD, "play.forward", has_more),
        button(LAST, "play.last", has_more),
    ]
}
