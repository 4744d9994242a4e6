//! The Quartets campaign: a thousand levels, each dealt afresh, with lives, coins and stars.
//!
//! `level`, `lives` and `progress` are its rules, and are given the time. `player` joins them to a
//! session of the game, `view` shows that, and `save` keeps it.

mod level;
mod lives;
mod player;
mod progress;
mod save;
mod view;

#[cfg(all(test, feature = "press"))]
mod tests;

use crate::play::{Outside, Player};

/// The campaign as a new player meets it.
pub fn open(outside: Outside) -> Option<Box<dyn Player>> {
    Some(Box::new(player::Campaign::new(progress::Progress::default(), outside)?))
}
