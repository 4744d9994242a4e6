//! What a session shows.

use super::Session;
use crate::kit::{Button, ButtonKind, Playable, Status};
use crate::play::{Action, Outcome, View, answers, button};
use crate::words::Phrase;

/// How many keys of 44 px fit across a phone of 360 px.
const KEYS_ACROSS: usize = 7;

type Row = Vec<(Action, Button)>;

impl<T: Playable + ?Sized> Session<T> {
    pub(super) fn present(&self) -> View {
        let is_untouched = self.history.attempt().is_empty() && self.hint.is_none();
        let marks = if is_untouched { &self.opening.marks[..] } else { &[] };
        let code = self.code.get_or_init(|| self.table.code()).clone();
        let mut view = View::of(&*self.table, code, marks);
        let is_playing = view.status == Status::Playing;
        if let Some(hint) = &self.hint {
            view.scene.add(hint.step.picture(&view.facts.layout));
            if hint.is_fresh {
                view.sight = hint.step.cells.first().copied();
            }
        }
        view.plays = true;
        view.buttons = self.game_rows(is_playing);
        view.buttons.push(self.shared_row(view.facts.redo, is_playing));
        if self.is_asking {
            view.answers = answers("play.start-again");
        }
        view.shown = self.message(view.status, view.facts.game);
        if view.status == Status::Won {
            let (moves, extras) = (self.table.moves(), self.table.extras());
            view.outcome = Some(Outcome { moves, hints: self.hints_taken, extras });
        } else {
            view.spoken.clone_from(&self.spoken);
        }
        view
    }

    /// What the game last said, unless a hint has been asked for since.
    pub(in crate::play) fn remark(&self) -> Option<Phrase> {
        self.shown.clone()
    }

    /// The words of the hint on show.
    pub(in crate::play) fn hint_said(&self) -> Option<Phrase> {
        self.hint.as_ref().map(|hint| hint.step.say.clone())
    }

    fn message(&self, status: Status, game: &'static str) -> Option<Phrase> {
        match status {
            _ if self.is_asking => Some(Phrase::key("play.ask-reset")),
            Status::Playing => self.remark().or(self.hint_said()),
            Status::Won => Some(self.table.won()),
            Status::Lost => {
                let mut said = vec![self.remark().unwrap_or(Phrase::Of(game, "lost"))];
                if self.offers_reset {
                    said.push(Phrase::key("play.try-again"));
                }
                Some(Phrase::Sentences(said))
            }
        }
    }

    /// The game's own buttons, in as few rows of equal length as a phone has room for.
    fn game_rows(&self, is_playing: bool) -> Vec<Row> {
        let buttons = self.table.buttons();
        let has_keypad = buttons.iter().any(|button| button.kind != ButtonKind::Tool);
        let count = if has_keypad { buttons.len().div_ceil(KEYS_ACROSS) } else { 1 };
        let across = buttons.len().div_ceil(count);
        let mut rows: Vec<Row> = (0..count).map(|_| Row::new()).collect();
        for (index, mut button) in buttons.into_iter().enumerate() {
            button.enabled &= is_playing;
            rows[index / across].push((Action::Game(index as u8), button));
        }
        rows
    }

    fn shared_row(&self, has_redo: bool, is_playing: bool) -> Row {
        let mut row = Row::new();
        for (action, label, is_offered) in [
            (Action::Undo, "play.undo", true),
            (Action::Redo, "play.redo", has_redo),
            (Action::Reset, "play.reset", self.offers_reset),
            (Action::Hint, "play.hint", true),
            (Action::Show, "play.show-me", true),
            (Action::New, "play.new", self.offers_new),
        ] {
            if is_offered {
                row.push(button(action, label, self.allows(action, is_playing)));
            }
        }
        row
    }
}
