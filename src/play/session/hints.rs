//! A session's hints: the game's next step or, where no win is left, the way back to one.

use super::Session;
use crate::kit::{Playable, Step};
use crate::words::Phrase;

pub(super) struct Hint {
    pub step: Step,
    way_back: Option<WayBack>,
    /// Whether the player has done nothing since asking for it.
    pub is_fresh: bool,
}

#[derive(Clone, Copy)]
enum WayBack {
    Undo(usize),
    Reset,
}

impl Hint {
    /// Whether Show me has anything to do.
    pub fn can_be_shown(&self) -> bool {
        self.way_back.is_some() || !self.step.moves.is_empty()
    }
}

impl<T: Playable + ?Sized> Session<T> {
    /// Whether a hint is on show. Asking for another only repeats it.
    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Shows a step in the way that a hint is shown.
    pub(in crate::play) fn point_to(&mut self, step: Step) {
        self.hint = Some(Hint { step, way_back: None, is_fresh: true });
    }

    /// Shows the next step, without counting it as a hint.
    pub(in crate::play) fn point_the_way(&mut self) {
        let mut step = self.table.hint();
        let way_back = if step.moves.is_empty() { self.way_back() } else { None };
        match way_back {
            Some(WayBack::Undo(steps)) => step.say = Phrase::key("play.go-back").with(steps),
            Some(WayBack::Reset) => step.say = Phrase::key("play.start-over"),
            None => {}
        }
        self.table.take_effects();
        self.hint = Some(Hint { step, way_back, is_fresh: true });
    }

    /// Does what a hint says. Its moves are one step of the history.
    pub(super) fn follow(&mut self, hint: Hint) {
        match hint.way_back {
            Some(WayBack::Undo(steps)) => (0..steps).for_each(|_| self.undo()),
            Some(WayBack::Reset) => self.reset(),
            None => {
                for written in &hint.step.moves {
                    if self.table.replay(written).is_some() {
                        self.record(written.clone());
                    }
                }
                self.joining = false;
                self.announce("play.played", hint.step.moves, false);
            }
        }
    }

    /// `None` if there is none. Looking for it leaves the session as it was.
    fn way_back(&mut self) -> Option<WayBack> {
        let controls = self.table.save_controls();
        let history = std::mem::take(&mut self.history);
        self.rebuild();
        let mut way_back = None;
        if self.can_win() {
            self.history = history.clone();
            self.rebuild();
            let reset = self.offers_reset.then_some(WayBack::Reset);
            way_back = self.undo_until_winnable().map(WayBack::Undo).or(reset);
        }
        self.history = history;
        self.rebuild();
        self.table.restore_controls(&controls);
        way_back
    }

    /// How many undos that took. `None` if the rules allow too few.
    fn undo_until_winnable(&mut self) -> Option<usize> {
        for steps in 1..=self.history.attempt().len() {
            if !self.table.may_undo() {
                break;
            }
            self.history.undo();
            self.rebuild();
            if self.can_win() {
                return Some(steps);
            }
        }
        None
    }

    fn can_win(&mut self) -> bool {
        !self.table.hint().moves.is_empty()
    }
}
