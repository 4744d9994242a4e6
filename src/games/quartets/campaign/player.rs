//! The campaign in play: an attempt at a level, and what the player's presses do to it.

use super::level::Level;
use super::lives::Lives;
use super::progress::{CLUE_PRICE, EXTRA_MOVES, LIVES_PRICE, MOVES_PRICES, Progress};
use super::{save, view};
use crate::games::quartets::{self, Quartets};
use crate::kit::{Input, Key, Rng, Status, Table};
use crate::play::{Action, Event, Outside, Player, Session, View};
use crate::words::Phrase;

pub const GIVE_UP: Action = Action::Own(0);
pub const TRY_AGAIN: Action = Action::Own(1);
pub const NEXT_LEVEL: Action = Action::Own(2);
pub const BUY_MOVES: Action = Action::Own(3);
pub const BUY_LIVES: Action = Action::Own(4);

/// One deal of a level.
pub struct Attempt {
    pub session: Session<Table<Quartets>>,
    /// How many times moves were bought.
    pub purchases: u32,
    pub free_clues: u32,
    /// Whether it has cost its life.
    pub failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// No moves are left, but more can be bought.
    AtLimit,
    Won,
    Failed,
}

impl Attempt {
    fn deal(progress: &Progress, seed: u64) -> Option<Self> {
        let puzzle =
            progress.level.deal(progress.fails, progress.free_moves(), &mut Rng::new(seed))?;
        let session = Session::new(Box::new(Table::new(puzzle)));
        Some(Self { session, purchases: 0, free_clues: progress.free_clues(), failed: false })
    }

    pub fn table(&self) -> &Table<Quartets> {
        self.session.table()
    }

    pub fn phase(&self) -> Phase {
        match self.table().state().status() {
            _ if self.failed => Phase::Failed,
            Status::Playing => Phase::Playing,
            Status::Lost => Phase::AtLimit,
            Status::Won => Phase::Won,
        }
    }

    pub fn clue_price(&self) -> u32 {
        if self.free_clues > 0 { 0 } else { CLUE_PRICE }
    }

    /// `None` once they have been bought as often as they can be.
    pub fn moves_price(&self) -> Option<u32> {
        MOVES_PRICES.get(self.purchases as usize).copied()
    }

    /// For an attempt that was won.
    pub fn stars(&self) -> u32 {
        if self.purchases > 0 { 1 } else { quartets::stars(self.table()) }
    }

    pub fn is_in_par(&self) -> bool {
        Some(self.table().state().spent()) == self.table().puzzle.par
    }
}

pub struct Campaign {
    pub progress: Progress,
    pub attempt: Attempt,
    /// The time of the last event.
    pub now: u32,
    /// Whether Give up has been pressed once, and waits to be pressed again.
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

    /// Whether a button would do anything. Undo has a condition of the session's too.
    pub fn allows(&self, action: Action) -> bool {
        let (progress, attempt, phase) = (&self.progress, &self.attempt, self.attempt.phase());
        match action {
            Action::Undo => phase == Phase::Playing,
            Action::Hint => phase == Phase::Playing && attempt.clue_price() <= progress.coins,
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

    fn press(&mut self, action: Action, outside: Outside) -> Option<()> {
        self.allows(action).then_some(())?;
        let confirmed = std::mem::take(&mut self.giving_up);
        self.notice = None;
        let (progress, attempt) = (&mut self.progress, &mut self.attempt);
        match action {
            GIVE_UP if attempt.phase() == Phase::Playing && !confirmed => self.giving_up = true,
            GIVE_UP => self.fail(),
            TRY_AGAIN | NEXT_LEVEL => {
                if action == NEXT_LEVEL {
                    progress.advance();
                }
                *attempt = Attempt::deal(progress, outside.seed)?;
            }
            BUY_MOVES => {
                progress.pay(attempt.moves_price()?)?;
                attempt.purchases += 1;
                attempt.session.table_mut().puzzle.board.limit += EXTRA_MOVES;
                // Replaying the moves puts the position under the new limit.
                attempt.session.restore(&attempt.session.save(), outside)?;
                self.notice = Some(Phrase::key("quartets.moves-left").with(EXTRA_MOVES));
            }
            BUY_LIVES => {
                progress.pay(LIVES_PRICE)?;
                progress.lives = Lives::FULL;
                self.notice = Some(Phrase::key("campaign.refilled"));
            }
            _ => {
                if action == Action::Hint {
                    progress.pay(attempt.clue_price())?;
                    attempt.free_clues = attempt.free_clues.saturating_sub(1);
                }
                attempt.session.send(Event::Press(action), outside);
            }
        }
        Some(())
    }

    fn play(&mut self, event: Event, outside: Outside) -> bool {
        let before = self.attempt.phase();
        // A board that was given up can be read, but not played.
        let looks =
            matches!(event, Event::Focus(_) | Event::Input(Input::Key { key: Key::Arrow(_), .. }));
        if before == Phase::Failed && !looks || !self.attempt.session.send(event, outside) {
            return false;
        }
        (self.giving_up, self.notice) = (false, None);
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

impl Player for Campaign {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        let clock = |it: &Self| (it.progress.lives, it.progress.lives.minutes_to_wait(it.now));
        let before = clock(self);
        self.now = outside.now;
        self.progress.lives.catch_up(outside.now);
        match event {
            Event::Tick => clock(self) != before,
            Event::Press(action) => self.press(action, outside).is_some(),
            // The session's own keys must not get round the prices.
            Event::Input(Input::Key { key: Key::Letter(letter), .. }) => match letter {
                b'h' => self.press(Action::Hint, outside).is_some(),
                b'u' => self.press(Action::Undo, outside).is_some(),
                _ => false,
            },
            _ => self.play(event, outside),
        }
    }

    fn view(&self) -> View {
        view::of(self)
    }

    fn describe(&self) -> Vec<Phrase> {
        view::describe(self)
    }

    fn save(&self) -> String {
        save::write(self)
    }

    fn restore(&mut self, save: &str, outside: Outside) -> Option<()> {
        *self = save::read(save, outside)?;
        Some(())
    }
}
