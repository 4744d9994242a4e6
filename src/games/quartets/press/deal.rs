//! Which groups a slot's board is made of: a set that the author laid down, or the freshest there are.

use super::plan::{Plan, built_in_lot};
use crate::games::quartets::generate::{HALF_SIZE, Tier};
use crate::games::quartets::library::{self, pick};
use crate::games::quartets::rules::Board;
use crate::kit::{Difficulty, Hand, Ledger, Lot, Rng};
use crate::problem::{Problem, counted};

impl Plan {
    /// Empty if the author's sets have run out, and nothing may take their place.
    pub fn choose(&self, slot: &str, ledger: &Ledger) -> Hand {
        let Some(own) = &self.own else { return self.freshest_built_in(ledger) };
        if let Some((hand, _)) = own.material.appointed.get(slot) {
            return hand.clone();
        }
        if !self.is_daily {
            return own.freshest(ledger).unwrap_or_default();
        }
        // Sets with no date take the free days in turn.
        let undated = own.sets.iter().filter(|set| set.date.is_none());
        let sets = undated.map(|set| own.hand_of(&set.themes));
        let uses = |hand: &Hand| hand.iter().map(|&lot| ledger.uses(lot)).min();
        match sets.min_by_key(uses) {
            Some(set) if uses(&set) == Some(0) => set,
            used => own.freshest(ledger).or(used).unwrap_or_else(|| self.freshest_built_in(ledger)),
        }
    }

    fn freshest_built_in(&self, ledger: &Ledger) -> Hand {
        let in_order = |hardness: usize| {
            let (numbers, stock) = &self.built_in[hardness];
            stock.freshest(ledger).map(move |place| numbers[place])
        };
        let is_fresh = |number| !ledger.is_recent(built_in_lot(number));
        let slyness = Tier::of(self.difficulty).slyness;
        let numbers = pick::groups(in_order, is_fresh, self.shape.rows, slyness);
        numbers.into_iter().map(built_in_lot).collect()
    }

    pub fn hand(&self, board: &Board) -> Hand {
        let lots = board.groups.iter().filter_map(|group| match group.number {
            Some(number) => Some(built_in_lot(number)),
            None => self.own.as_ref()?.lot_of(group),
        });
        lots.collect()
    }

    pub fn deal(&self, hand: &[Lot], rng: &mut Rng) -> Result<Board, Problem> {
        if let (Some(own), []) = (&self.own, hand) {
            let sets = counted(own.sets.len(), "set");
            return Err(Problem::new(format!(
                "{} has only {sets}, each of them one board",
                own.place
            ))
            .hint("ask for no more boards than that, or add sets, or groups that are in no set"));
        }
        let group = |&lot: &Lot| {
            let own = self.own.as_ref().and_then(|own| own.group(lot, rng));
            own.or_else(|| library::all().get(usize::try_from(lot.0).ok()?).cloned())
        };
        let groups: Option<Vec<_>> = hand.iter().map(group).collect();
        let shape = self.shape_for(hand.len());
        let board = groups.and_then(|groups| shape.deal(groups, self.limit(shape), rng));
        board.ok_or_else(|| Problem::new("the groups could not be dealt").hint("try another seed"))
    }
}

/// Deals a sorted board's groups as a medium board. `None` if it is not sorted.
pub fn scramble(sorted: &Board, rng: &mut Rng) -> Option<Board> {
    let rows = sorted.rows();
    if sorted.head_starts() != vec![4; rows] {
        return None;
    }
    let tier = Tier::of(Difficulty::Medium);
    let mut board = if rows >= HALF_SIZE {
        tier.shape(rows).deal(sorted.groups.clone(), 0, rng)?
    } else {
        shuffled(sorted, rng)
    };
    board.limit = sorted.limit.max(board.needed() + tier.allowance);
    Some(board)
}

/// Two or three rows have no room to keep a group's tiles apart, so pairs are the least there can be.
fn shuffled(sorted: &Board, rng: &mut Rng) -> Board {
    let mut board = sorted.clone();
    while board.head_starts().iter().any(|&together| together > 2) {
        rng.shuffle(&mut board.tiles);
    }
    Board::new(&board.groups, &board.tiles, board.limit)
}
