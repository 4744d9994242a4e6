//! A long game made of one game's boards, which deals and saves them for itself.

use super::{Outside, Player};

pub type CampaignOpener = fn(Outside) -> Option<Box<dyn Player>>;

/// A campaign, as the list of games declares it.
pub struct Campaign {
    /// Names its page, its wasm module, its save and its topic of words.
    pub name: &'static str,
    /// The game that it is played with.
    pub game: &'static str,
    /// Opens it as a new player meets it.
    pub open: CampaignOpener,
}
