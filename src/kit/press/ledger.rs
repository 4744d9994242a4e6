//! Deals out what a plan has a limited stock of (groups, themes, pictures, shapes), so that nothing
//! returns while there is something fresher.

use crate::kit::Rng;
use std::collections::HashMap;

/// One thing in stock. Its number is the same in every plan that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lot(pub u64);

/// What one board is made from. Most games need nothing.
pub type Hand = Vec<Lot>;

/// How often each lot has been dealt: in the set that is being made (a book, a collection or a run
/// of dailies), and in the whole project.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    in_set: HashMap<Lot, u32>,
    in_project: HashMap<Lot, u32>,
}

impl Ledger {
    /// Counts a board of the set.
    pub fn record(&mut self, hand: &[Lot]) {
        for &lot in hand {
            *self.in_set.entry(lot).or_default() += 1;
            *self.in_project.entry(lot).or_default() += 1;
        }
    }

    /// How often the set has had `lot`.
    pub fn uses(&self, lot: Lot) -> u32 {
        self.in_set.get(&lot).copied().unwrap_or_default()
    }

    /// The places in `stock`, with the least used first. Chance settles ties.
    pub fn freshest(&self, stock: &[Lot], rng: &mut Rng) -> Vec<usize> {
        let mut places: Vec<_> = (0..stock.len()).collect();
        rng.shuffle(&mut places);
        places.sort_by_cached_key(|&place| {
            (self.uses(stock[place]), self.in_project.get(&stock[place]).copied())
        });
        places
    }
}
