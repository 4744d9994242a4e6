//! The Quartets campaign: a thousand levels, each dealt afresh, with lives, coins and stars.
//!
//! `level`, `lives`, `progress` and `attempt` are its parts, and `rules` joins them, given the time.
//! `view` shows that, `save` keeps it, and here the shell drives all three.

mod attempt;
mod level;
mod lives;
mod progress;
mod rules;
mod save;
mod view;

#[cfg(all(test, feature = "press"))]
mod tests;

use super::Quartets;
use crate::kit::Game;
use crate::play::{self, Action, Event, Outside, Player, View};
use crate::words::Phrase;
use rules::Campaign;

pub const CAMPAIGN: play::Campaign =
    play::Campaign { name: "campaign", game: Quartets::NAME, open };

fn open(outside: Outside) -> Option<Box<dyn Player>> {
    Some(Box::new(Campaign::new(progress::Progress::default(), outside)?))
}

impl Player for Campaign {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        let has_ticked = self.set_time(outside.now);
        // The session's own keys must not get round the prices.
        let action = match event {
            Event::Tick => return has_ticked,
            Event::Press(action) => Some(action),
            Event::Input(input) => Action::of_key(input),
            _ => None,
        };
        match action {
            Some(action) => self.press(action, outside).is_some(),
            None => self.play(event, outside),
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

    fn progress(&self) -> u32 {
        self.levels_won()
    }
}
