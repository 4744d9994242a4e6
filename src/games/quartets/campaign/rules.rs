//! The campaign in play: what the player's presses and moves do to the attempt and the progress.

use super::attempt::{Attempt, Phase};
use super::level::Level;
use super::lives::Lives;
use super::progress::{EXTRA_MOVES, LIVES_PRICE, Progress};
use crate::kit::{Input, Key};
use crate::play::{Action, Event, Outside, Player};
use crate::words::Phrase;

pub const GIVE_UP: Action = Action::Own(0);
pub const TRY_AGAIN: Action = Action::Own(1);
pub const NEXT_LEVEL: Action = Action::Own(2);
pub const BUY_MOVES: Action = Action::Own(3);
pub const BUY_LIVES: Action = Action::Own(4);

pub struct Campaign {
    pub progress: Progress,
    pub attempt: Attempt,
    /// The time of the last event.
    pub now: u32,
    /// Whether Give up has been pressed, and waits to be confirmed.
    pub giving_up: bool,
    /// What came of the last press of one of the campaign's own buttons.
    pub notice: Option<Phrase>,
}

impl Campaign {
    pub fn new(progress: Progress, outside: Outside) -> Option<Self> {
        let attempt = Attempt::deal(&progress, outside.seed)?;
        Some(Self::resume(progress, attempt, outside.now))
    }

    pub fn resume(mut progress: Progress, attempt: Attempt, now: u32) -> Self {
        progress.lives.catch_up(now);
        Self { progress, attempt, now, giving_up: false, notice: None }
    }

    pub fn levels_won(&self) -> u32 {
        self.progress.level.0 - u32::from(self.attempt.phase() != Phase::Won)
    }

    /// Moves the clock, and says whether the lives or the wait for one have changed.
    pub fn set_time(&mut self, now: u32) -> bool {
        let lives = &mut self.progress.lives;
        let before = (*lives, lives.minutes_to_wait(self.now));
        lives.catch_up(now);
        self.now = now;
        (*lives, lives.minutes_to_wait(now)) != before
    }

    /// Whether a button would do anything. Undo and Show me have conditions of the session's too.
    pub fn allows(&self, action: Action) -> bool {
        let (progress, attempt, phase) = (&self.progress, &self.attempt, self.attempt.phase());
        match action {
            Action::Undo | Action::Show => phase == Phase::Playing,
            Action::Hint => phase == Phase::Playing && attempt.clue_price() <= progress.coins,
            Action::Confirm | Action::Dismiss => self.giving_up,
            GIVE_UP => matches!(phase, Phase::Playing | Phase::AtLimit),
            TRY_AGAIN => phase == Phase::Failed && progress.lives.left > 0,
            NEXT_LEVEL => phase == Phase::Won && progress.level != Level::LAST,
            BUY_MOVES => {
                phase == Phase::AtLimit
                    && attempt.moves_price().is_some_and(|price| price <= progress.coins)
            }
            BUY_LIVES => phase == Phase::Failed && progress.may_refill(),
            _ => false,
        }
    }

    /// `None` if the press did nothing.
    pub fn press(&mut self, action: Action, outside: Outside) -> Option<()> {
        if !self.allows(action) {
            return None;
        }
        self.giving_up = action == GIVE_UP;
        self.notice = None;
        match action {
            GIVE_UP | Action::Dismiss => {}
            Action::Confirm => self.fail(),
            Action::Hint => self.buy_clue(outside)?,
            TRY_AGAIN => self.attempt = Attempt::deal(&self.progress, outside.seed)?,
            NEXT_LEVEL => {
                self.progress.advance();
                self.attempt = Attempt::deal(&self.progress, outside.seed)?;
            }
            BUY_MOVES => self.buy_moves(outside)?,
            BUY_LIVES => {
                self.progress.pay(LIVES_PRICE)?;
                self.progress.lives = Lives::FULL;
                self.notice = Some(Phrase::key("campaign.refilled"));
            }
            _ => _ = self.play(Event::Press(action), outside),
        }
        Some(())
    }

    /// Only a new clue is paid for: not a repeat, nor the news that no win is left.
    fn buy_clue(&mut self, outside: Outside) -> Option<()> {
        let attempt = &mut self.attempt;
        let (price, clues_before) = (attempt.clue_price(), attempt.table().controls.clues);
        attempt.session.send(Event::Press(Action::Hint), outside);
        if attempt.table().controls.clues > clues_before {
            self.progress.pay(price)?;
            attempt.free_clues = attempt.free_clues.saturating_sub(1);
        }
        Some(())
    }

    fn buy_moves(&mut self, outside: Outside) -> Option<()> {
        let attempt = &mut self.attempt;
        self.progress.pay(attempt.moves_price()?)?;
        attempt.purchases += 1;
        attempt.session.table_mut().puzzle.board.limit += EXTRA_MOVES;
        self.notice = Some(Phrase::key("quartets.moves-left").with(EXTRA_MOVES));
        // Replaying the moves puts the position under the new limit.
        attempt.session.restore(&attempt.session.save(), outside)
    }

    /// Passes an event to the board, and says whether it meant anything.
    pub fn play(&mut self, event: Event, outside: Outside) -> bool {
        let before = self.attempt.phase();
        let only_looks =
            matches!(event, Event::Focus(_) | Event::Input(Input::Key { key: Key::Arrow(_), .. }));
        // A board that was given up can be read, but not played.
        if before == Phase::Failed && !only_looks {
            return false;
        }
        if !self.attempt.session.send(event, outside) {
            return false;
        }
        if !only_looks {
            (self.giving_up, self.notice) = (false, None);
        }
        match (before, self.attempt.phase()) {
            (Phase::Playing, Phase::Won) => {
                self.progress.win(self.attempt.stars(), self.attempt.is_in_par());
            }
            (Phase::Playing, Phase::AtLimit) if !self.allows(BUY_MOVES) => self.fail(),
            _ => {}
        }
        true
    }

    fn fail(&mut self) {
        self.attempt.failed = true;
        self.progress.fail(self.now);
    }
}
