//! Deals out what a plan has a limited stock of (groups, themes, pictures, shapes), so that nothing
//! returns while there is something fresher.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound::{Excluded, Unbounded};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// One thing in stock. Its number is the same in every plan that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lot(pub u64);

/// What one board is made from. Most games need nothing.
pub type Hand = Vec<Lot>;

/// The lots that a plan may deal. A plan makes it once, so that a deal need not look at them all.
#[derive(Clone, Debug)]
pub struct Stock {
    places: HashMap<Lot, usize>,
    /// Equal for equal stocks.
    digest: u64,
}

impl Stock {
    /// A stock of these lots. One that is listed twice has its first place.
    pub fn new(lots: impl IntoIterator<Item = Lot>) -> Self {
        let (mut places, mut digest) = (HashMap::new(), 0);
        for (place, lot) in lots.into_iter().enumerate() {
            places.entry(lot).or_insert(place);
            digest = xxh3_64_with_seed(&lot.0.to_le_bytes(), digest);
        }
        Self { places, digest }
    }

    /// The places of all its lots, freshest first. Each costs little until it is taken.
    pub fn freshest<'a>(&'a self, ledger: &'a Ledger) -> impl Iterator<Item = usize> + 'a {
        let nearby = &ledger.nearby;
        let mut resting: Vec<Lot> = nearby.keys().copied().collect();
        resting.retain(|lot| self.places.contains_key(lot));
        resting.sort_by_cached_key(|&lot| (Reverse(nearby[&lot]), ledger.rank(lot)));
        let rested = ledger.least_used(self).filter(move |lot| !nearby.contains_key(lot));
        rested.chain(resting).map(|lot| self.places[&lot])
    }
}

/// A lot's turn: the lowest is dealt first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    in_set: u32,
    in_project: u32,
    /// Drawn afresh after each use, so that lots which shared a board do not return together.
    chance: u64,
    lot: Lot,
}

/// How often each lot has been dealt: in the set that is being made (a book, a collection or a run
/// of dailies), and in the whole project.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    in_set: HashMap<Lot, u32>,
    in_project: HashMap<Lot, u32>,
    /// The hands of a run of dailies, by the number of their day.
    days: BTreeMap<i32, Hand>,
    /// The day that is being dealt, in a run of dailies.
    day: Option<i32>,
    /// The lots of the days round it, each with how far off its nearest use is.
    nearby: HashMap<Lot, i32>,
    seed: u64,
    /// Each stock that has been dealt from, in order, by its digest.
    queues: RefCell<HashMap<u64, BTreeSet<Rank>>>,
}

impl Ledger {
    /// With enough stock, a daily has nothing that one within so many days of it has.
    pub const REST: i32 = 45;

    /// Counts a board that the project has already.
    pub fn count_in_project(&mut self, hand: &[Lot]) {
        self.queues.get_mut().clear();
        hand.iter().for_each(|&lot| *self.in_project.entry(lot).or_default() += 1);
    }

    /// Turns to another set, which has these boards already, each with its day if it is a daily.
    pub fn open_set(&mut self, boards: impl IntoIterator<Item = (Option<i32>, Hand)>) {
        *self = Self { in_project: std::mem::take(&mut self.in_project), ..Self::default() };
        for (day, hand) in boards {
            hand.iter().for_each(|&lot| *self.in_set.entry(lot).or_default() += 1);
            self.days.extend(day.map(|day| (day, hand)));
        }
    }

    /// Turns to the next board: `seed` settles ties, and `day` is its day if it is a daily.
    pub fn turn_to(&mut self, seed: u64, day: Option<i32>) {
        if seed != self.seed {
            self.queues.get_mut().clear();
        }
        (self.seed, self.day) = (seed, day);
        self.nearby = self.find_nearby();
    }

    /// Counts a new board of the set.
    pub fn record(&mut self, hand: &[Lot]) {
        for &lot in hand {
            let before = self.rank(lot);
            *self.in_set.entry(lot).or_default() += 1;
            *self.in_project.entry(lot).or_default() += 1;
            let after = self.rank(lot);
            for queue in self.queues.get_mut().values_mut() {
                if queue.remove(&before) {
                    queue.insert(after);
                }
            }
        }
        self.days.extend(self.day.map(|day| (day, hand.to_vec())));
    }

    /// How often the set has had `lot`.
    pub fn uses(&self, lot: Lot) -> u32 {
        self.in_set.get(&lot).copied().unwrap_or_default()
    }

    /// Whether `lot` would be a repeat: of the days nearby, or else of anything in the set.
    pub fn is_recent(&self, lot: Lot) -> bool {
        if self.day.is_some() { self.nearby.contains_key(&lot) } else { self.uses(lot) > 0 }
    }

    /// How many different lots the set has had.
    pub fn variety(&self) -> usize {
        self.in_set.len()
    }

    /// How often the set has had its commonest lot.
    pub fn most_uses(&self) -> u32 {
        self.in_set.values().copied().max().unwrap_or_default()
    }

    /// In a run of dailies, the fewest days after which a lot returns.
    pub fn shortest_rest(&self) -> Option<i32> {
        let mut last_day = HashMap::new();
        let dealt =
            self.days.iter().flat_map(|(&day, hand)| hand.iter().map(move |lot| (day, lot)));
        dealt.filter_map(|(day, lot)| Some(day - last_day.insert(lot, day)?)).min()
    }

    fn rank(&self, lot: Lot) -> Rank {
        let in_set = self.uses(lot);
        let in_project = self.in_project.get(&lot).copied().unwrap_or_default();
        let drawn_from = [self.seed, lot.0, in_set.into()].map(u64::to_le_bytes);
        Rank { in_set, in_project, chance: xxh3_64(drawn_from.as_flattened()), lot }
    }

    fn find_nearby(&self) -> HashMap<Lot, i32> {
        let mut nearest = HashMap::new();
        let Some(dealt) = self.day else { return nearest };
        for (day, hand) in self.days.range(dealt - Self::REST..=dealt + Self::REST) {
            for &lot in hand {
                let distance = nearest.entry(lot).or_insert(Self::REST);
                *distance = (day - dealt).abs().min(*distance);
            }
        }
        nearest
    }

    fn least_used(&self, stock: &Stock) -> impl Iterator<Item = Lot> {
        let ranked = || stock.places.keys().map(|&lot| self.rank(lot)).collect();
        let digest = stock.digest;
        let first = self.queues.borrow_mut().entry(digest).or_insert_with(ranked).first().copied();
        let after = move |rank: &Rank| {
            self.queues.borrow()[&digest].range((Excluded(rank), Unbounded)).next().copied()
        };
        std::iter::successors(first, after).map(|rank| rank.lot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(ledger: &mut Ledger, stock: &Stock, day: Option<i32>, size: usize) -> Hand {
        ledger.turn_to(7, day);
        let hand: Hand = stock.freshest(ledger).take(size).map(|place| Lot(place as u64)).collect();
        ledger.record(&hand);
        hand
    }

    fn stock(size: u64) -> Stock {
        Stock::new((0..size).map(Lot))
    }

    #[test]
    fn nothing_returns_until_all_has_been_dealt_and_then_in_other_company() {
        let (mut ledger, stock) = (Ledger::default(), stock(40));
        let mut hands = BTreeSet::new();
        for round in 1..=5 {
            for _ in 0..10 {
                hands.insert(BTreeSet::from_iter(deal(&mut ledger, &stock, None, 4)));
            }
            assert!((0..40).all(|lot| ledger.uses(Lot(lot)) == round));
        }
        assert_eq!(hands.len(), 50);
    }

    #[test]
    fn the_set_counts_before_the_project() {
        let (mut ledger, stock) = (Ledger::default(), stock(3));
        ledger.count_in_project(&[Lot(0), Lot(1), Lot(1), Lot(1)]);
        ledger.open_set([(None, vec![Lot(0)])]);
        assert_eq!(stock.freshest(&ledger).collect::<Vec<_>>(), [2, 1, 0]);
    }

    #[test]
    fn dailies_rest_each_lot_as_long_as_the_stock_allows() {
        for (size, rest) in [(40, 10), (4 * 46, 46), (400, 46)] {
            let (mut ledger, stock) = (Ledger::default(), stock(size));
            (0..1000).for_each(|day| _ = deal(&mut ledger, &stock, Some(day), 4));
            assert!(ledger.shortest_rest() >= Some(rest), "{size}");
        }
    }

    #[test]
    fn a_day_between_locked_ones_keeps_away_from_both() {
        let mut ledger = Ledger::default();
        ledger.open_set([
            (Some(0), vec![Lot(0)]),
            (Some(9), vec![Lot(1)]),
            (Some(12), vec![Lot(2)]),
        ]);
        ledger.turn_to(7, Some(10));
        assert_eq!(stock(4).freshest(&ledger).collect::<Vec<_>>(), [3, 0, 2, 1]);
    }
}
