//! Passes pointers and keys to the game, and takes what comes of them into the history.

use super::Session;
use crate::kit::{Cell, Input, Key, Playable, Pointer};

impl<T: Playable + ?Sized> Session<T> {
    pub(super) fn point(&mut self, pointer: Pointer) -> bool {
        let input = self.gestures.read(pointer, &self.table.facts().layout);
        if let Some(point) = self.gestures.point() {
            self.table.set_pointer(point);
        }
        input.is_some_and(|input| self.input(input))
    }

    /// Ends the press that is down, and takes back what it did.
    pub(super) fn withdraw(&mut self) -> bool {
        let takes_back = self.joining && self.is_playing();
        let taken = self.point(Pointer::Cancel);
        if takes_back {
            self.history.withdraw();
            self.rebuild();
            self.table.retraced("", true);
            self.spoken = None;
        }
        taken || takes_back
    }

    pub(super) fn focus(&mut self, at: Cell) -> bool {
        let is_on_board = self.table.facts().layout.contains(at);
        if is_on_board {
            self.table.set_cursor(at);
            self.spoken = None;
        }
        is_on_board
    }

    pub(super) fn input(&mut self, input: Input) -> bool {
        if let Some(at) = input.target()
            && !self.focus(at)
        {
            return false;
        }
        if !input.continues_press() {
            self.joining = false;
        }
        let was_asking = std::mem::take(&mut self.is_asking);
        let taken = self.offer(input);
        self.hear();
        self.joining &= matches!(input, Input::Press(_) | Input::Drag { .. });
        taken || was_asking
    }

    /// Gives input to the game. An arrow that it declines moves the cursor.
    fn offer(&mut self, input: Input) -> bool {
        let is_playing = self.is_playing();
        let taken = match input {
            _ if is_playing => self.table.input(input),
            // A finished board takes no moves, but the press that finished it still has to end.
            Input::Tap { .. } | Input::Drop { .. } | Input::Cancel => {
                self.table.input(Input::Cancel)
            }
            _ => false,
        };
        match input {
            Input::Key { key: Key::Arrow(side), .. } if !taken => {
                self.focus(self.table.cursor().step(side));
                if is_playing {
                    self.table.input(Input::Arrived(self.table.cursor()));
                }
                true
            }
            _ => taken,
        }
    }

    /// Takes what came of some input into the history and the messages.
    fn hear(&mut self) {
        let effects = self.table.take_effects();
        let has_moved = !effects.moves.is_empty();
        // A hint stays in view while the player finds the way to it.
        match &mut self.hint {
            Some(hint) if !has_moved => hint.is_fresh = false,
            _ => self.hint = None,
        }
        // A message is about the last thing that happened.
        if has_moved || effects.shown.is_some() || effects.spoken.is_some() {
            self.shown = effects.shown;
        }
        self.spoken = effects.spoken;
        for written in effects.moves {
            self.record(written);
        }
    }
}
