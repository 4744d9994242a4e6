//! All that a player has earned and lost, and what coins buy.

use super::level::{Level, MOST_HELP};
use super::lives::{self, Lives};
use crate::games::quartets::Quartets;
use crate::kit::Game;

pub const CLUE_PRICE: u32 = 30;
pub const LIVES_PRICE: u32 = 150;
/// How many moves one purchase adds.
pub const EXTRA_MOVES: u32 = 5;
/// What an attempt's purchases of them cost, in turn.
pub const MOVES_PRICES: [u32; 3] = [60, 120, 200];
pub const LOG_HEADER: &str = "level,tier,attempt\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The level on the table.
    pub level: Level,
    /// How often it has been failed.
    pub fails: u32,
    pub lives: Lives,
    pub coins: u32,
    /// Wins in a row.
    pub streak: u32,
    pub stars: u32,
    /// How many levels were won in par.
    pub pars: u32,
    /// A line of CSV for each fail.
    pub log: String,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            level: Level(1),
            fails: 0,
            lives: Lives::FULL,
            coins: 100,
            streak: 0,
            stars: 0,
            pars: 0,
            log: LOG_HEADER.to_owned(),
        }
    }
}

impl Progress {
    /// The clues at no cost on the next board: one for a streak, and one as help.
    pub fn free_clues(&self) -> u32 {
        u32::from(self.streak >= 3) + u32::from(self.fails >= MOST_HELP)
    }

    /// What a streak adds to the next board's limit.
    pub fn free_moves(&self) -> u32 {
        if self.streak >= 5 { 2 } else { 0 }
    }

    pub fn may_refill(&self) -> bool {
        self.lives.left < lives::MOST && self.coins >= LIVES_PRICE
    }

    /// Takes the price from the coins, if there are enough.
    pub fn pay(&mut self, price: u32) -> Option<()> {
        self.coins = self.coins.checked_sub(price)?;
        Some(())
    }

    pub fn win(&mut self, stars: u32, in_par: bool) {
        self.coins += self.level.prize();
        self.streak += 1;
        self.stars += stars;
        self.pars += u32::from(in_par);
    }

    /// Moves on from a level that was won.
    pub fn advance(&mut self) {
        (self.level, self.fails) = (Level(self.level.0 + 1), 0);
    }

    pub fn fail(&mut self, now: u32) {
        self.fails += 1;
        self.streak = 0;
        self.lives.lose_one(now);
        let tier = Quartets::level(self.level.difficulty()).map_or("", |tier| tier.name);
        for part in [&self.level.0.to_string(), ",", tier, ",", &self.fails.to_string(), "\n"] {
            self.log += part;
        }
    }
}
