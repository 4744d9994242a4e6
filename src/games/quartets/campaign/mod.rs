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

use super::Quartets;
use crate::kit::Game;
use crate::play::{Campaign, Outside, Player};

pub const CAMPAIGN: Campaign = Campaign { name: "campaign", game: Quartets::NAME, open };

fn open(outside: Outside) -> Option<Box<dyn Player>> {
    Some(Box::new(player::Campaign::new(progress::Progress::default(), outside)?))
}
