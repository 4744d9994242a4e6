//! What a session's buttons do.

use super::{Opening, Session};
use crate::kit::{Input, Playable, Rng, Status};
use crate::play::history::{History, Retraced};
use crate::play::{Action, Outside};
use crate::words::Phrase;

impl<T: Playable + ?Sized> Session<T> {
    pub(super) fn allows(&self, action: Action, is_playing: bool) -> bool {
        match action {
            Action::Undo => is_playing && self.history.can_undo() && self.table.may_undo(),
            Action::Redo => is_playing && self.history.can_redo(),
            Action::Hint => is_playing,
            Action::Show => self.hint.as_ref().is_some_and(|hint| hint.can_be_shown()),
            Action::Reset => self.offers_reset,
            Action::New => self.offers_new,
            Action::Confirm | Action::Dismiss => self.is_asking,
            Action::Game(index) => {
                let buttons = self.table.buttons();
                is_playing && buttons.get(usize::from(index)).is_some_and(|button| button.enabled)
            }
            Action::Own(_) => false,
        }
    }

    pub(super) fn press(&mut self, action: Action, outside: Outside) -> bool {
        if !self.allows(action, self.is_playing()) {
            return false;
        }
        let hint = self.hint.take();
        self.clear_messages();
        self.joining = false;
        match (action, hint) {
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.redo(),
            (Action::Reset, hint) if self.reset_would_lose_progress() => {
                self.hint = hint;
                self.is_asking = true;
            }
            (Action::Reset | Action::Confirm, _) => self.reset(),
            (Action::Hint, None) => {
                self.hints_taken = self.hints_taken.saturating_add(1);
                self.point_the_way();
            }
            (Action::Hint, Some(mut hint)) => {
                hint.is_fresh = true;
                self.spoken = Some(hint.step.say.clone());
                self.hint = Some(hint);
            }
            (Action::Show, Some(hint)) => self.follow(hint),
            (Action::New, _) => self.deal(outside),
            (Action::Game(index), hint) => {
                self.hint = hint;
                return self.input(Input::Button(index.into()));
            }
            (Action::Dismiss | Action::Show | Action::Own(_), hint) => self.hint = hint,
        }
        true
    }

    /// A game without Redo rations its undos or its moves, and a reset must not get round that.
    fn has_limits(&self) -> bool {
        !self.table.facts().redo
    }

    fn reset_would_lose_progress(&self) -> bool {
        self.has_limits() && self.is_playing() && self.history.can_undo()
    }

    pub(super) fn undo(&mut self) {
        let undone = self.history.undo();
        if self.has_limits() {
            self.history.forget_undone();
        }
        self.rebuild();
        match undone {
            Retraced::Moves(moves) => self.announce("play.undone", moves, true),
            Retraced::Reset(controls) => {
                self.table.restore_controls(&controls);
                self.spoken = Some(Phrase::key("play.reset-undone"));
            }
        }
    }

    fn redo(&mut self) {
        match self.history.redo() {
            Retraced::Moves(moves) => {
                self.rebuild();
                self.announce("play.redone", moves, false);
            }
            Retraced::Reset(_) => {
                self.start_attempt();
                self.spoken = Some(Phrase::key("play.was-reset"));
            }
        }
    }

    /// Tells the game and a screen reader of moves that the session has made or taken back.
    pub(super) fn announce(&mut self, word: &'static str, moves: Vec<String>, is_undone: bool) {
        let nearest = if is_undone { moves.first() } else { moves.last() };
        self.table.retraced(nearest.map_or("", String::as_str), is_undone);
        self.table.take_effects();
        let moves = Phrase::List(moves.into_iter().map(Phrase::Text).collect());
        self.spoken = Some(Phrase::key(word).with(moves));
    }

    pub(super) fn reset(&mut self) {
        let controls = self.table.save_controls();
        let is_untouched = self.history.attempt().is_empty() && controls == self.opening.controls;
        if self.table.status() == Status::Won {
            self.forget_everything();
        } else if self.has_limits() {
            self.history = History::default();
        } else if !is_untouched {
            self.history.record_reset(controls);
        }
        self.start_attempt();
        if self.history.can_undo() {
            self.shown = Some(Phrase::key("play.may-undo-reset"));
        } else {
            self.spoken = Some(Phrase::key("play.was-reset"));
        }
    }

    /// Hints count until the board is won or replaced, or else a reset would hide them.
    fn forget_everything(&mut self) {
        self.history = History::default();
        self.hints_taken = 0;
        self.table.forget_controls();
    }

    fn deal(&mut self, outside: Outside) {
        if self.table_mut().deal(&mut Rng::new(outside.seed)) {
            self.opening = Opening::default();
            self.forget_everything();
            self.spoken = Some(Phrase::key("play.dealt"));
        } else {
            self.shown = Some(Phrase::key("play.no-deal"));
        }
    }
}
