//! One deal of a level, and what can still be bought for it.

use super::progress::{CLUE_PRICE, EXTRA_MOVES, MOVES_PRICES, Progress};
use crate::games::quartets::{self, Quartets, solve};
use crate::kit::{Puzzle, Rng, Status, Table};
use crate::play::Session;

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
    pub fn new(puzzle: Puzzle<Quartets>) -> Self {
        let mut session = Session::new(Box::new(Table::new(puzzle)));
        session.offers_reset = false;
        Self { session, purchases: 0, free_clues: 0, failed: false }
    }

    pub fn deal(progress: &Progress, seed: u64) -> Option<Self> {
        let puzzle =
            progress.level.deal(progress.fails, progress.free_moves(), &mut Rng::new(seed))?;
        Some(Self { free_clues: progress.free_clues(), ..Self::new(puzzle) })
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

    /// The fewest swaps from here to a win.
    pub fn distance(&self) -> u32 {
        solve::shortest(&self.table().state().tiles).len() as u32
    }

    /// A clue that is still in view is repeated for nothing.
    pub fn clue_price(&self) -> u32 {
        let table = self.table();
        let is_repeat = table.controls.clue(table.state()).is_some();
        if is_repeat || self.free_clues > 0 { 0 } else { CLUE_PRICE }
    }

    /// `None` if they could not win, or have been bought as often as they can be.
    pub fn moves_price(&self) -> Option<u32> {
        MOVES_PRICES
            .get(self.purchases as usize)
            .copied()
            .filter(|_| self.distance() <= EXTRA_MOVES)
    }

    /// For an attempt that was won.
    pub fn stars(&self) -> u32 {
        if self.purchases > 0 { 1 } else { quartets::stars(self.table()) }
    }

    pub fn is_in_par(&self) -> bool {
        Some(self.table().state().spent()) == self.table().puzzle.par
    }
}
