//! The Quartets campaign.

use crate::play::{Outside, Player};

/// The campaign as a new player meets it.
pub fn open(_outside: Outside) -> Option<Box<dyn Player>> {
    None
}
