//! Generates puzzles that never repeat, and that are the same on any number of threads.

use super::{Progress, lock::day_of};
use crate::kit::{Hand, Ledger, Lot, Rng, Verified};
use crate::parallel;
use crate::problem::Problem;
use crate::project::Recipe;
use std::collections::HashSet;
use xxhash_rust::xxh3::xxh3_64;

/// So many repeats in a row mean that no other puzzle of the kind is left to find.
const MAX_REPEATS: u32 = 5000;

/// What the next puzzle must not repeat.
#[derive(Default)]
pub struct Seen {
    /// The puzzles that may not be made again.
    pub identities: HashSet<u128>,
    /// What they were made from.
    pub ledger: Ledger,
}

impl Seen {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }
}

/// The puzzles of one seed, name and recipe. Each slot and attempt has random numbers of its own,
/// so no puzzle depends on how many are made, or by which thread.
pub struct Stream<'a> {
    recipe: &'a Recipe,
    key: u64,
}

impl<'a> Stream<'a> {
    /// The stream that `generate --seed` prints.
    pub fn new(recipe: &'a Recipe, seed: &str) -> Self {
        Self::named(recipe, seed, recipe.game.name())
    }

    pub(super) fn named(recipe: &'a Recipe, seed: &str, name: &str) -> Self {
        Self { recipe, key: xxh3_64(format!("{seed}\0{name}").as_bytes()) }
    }

    fn rng(&self, slot: &str, attempt: u32) -> Rng {
        let key = [&self.key.to_le_bytes()[..], &attempt.to_le_bytes(), slot.as_bytes()].concat();
        Rng::new(xxh3_64(&key))
    }

    /// Chooses what a slot's board is made from, with random numbers that no attempt uses.
    fn choose(&self, slot: &str, ledger: &mut Ledger) -> Hand {
        ledger.turn_to(self.key, day_number(slot));
        let hand = self.recipe.plan.choose(slot, ledger, &mut self.rng(slot, u32::MAX));
        ledger.record(&hand);
        hand
    }

    fn attempt(&self, slot: &str, hand: &[Lot], attempt: u32) -> Result<(Verified, u128), Problem> {
        let (plan, rng) = (&self.recipe.plan, &mut self.rng(slot, attempt));
        let puzzle =
            if attempt == 0 { plan.generate(hand, rng) } else { plan.generate_another(hand, rng) }?;
        let identity = puzzle.identity();
        Ok((puzzle, identity))
    }

    /// A puzzle for each slot.
    pub fn make(
        &self,
        slots: &[impl AsRef<str>],
        seen: &mut Seen,
        progress: &dyn Progress,
    ) -> Result<Vec<Verified>, Problem> {
        let jobs: Vec<_> = slots.iter().map(|slot| (self, slot.as_ref())).collect();
        make_in_turn(&jobs, seen, progress)
    }

    fn accept(
        &self,
        slot: &str,
        hand: &[Lot],
        (mut puzzle, mut identity): (Verified, u128),
        seen: &mut Seen,
    ) -> Result<Verified, Problem> {
        for attempt in 1..=MAX_REPEATS {
            if seen.identities.insert(identity) {
                return Ok(puzzle);
            }
            (puzzle, identity) = self.attempt(slot, hand, attempt)?;
        }
        let (game, request) = (self.recipe.game.name(), &self.recipe.request);
        let kind = format!("{} {} {game}", request.level.name, request.size());
        Err(Problem::new(format!(
            "there are too few different {kind} puzzles: none is left for {slot}"
        ))
        .hint("ask for fewer, or for a larger size; a turned or mirrored puzzle is a repeat"))
    }
}

/// A puzzle for each slot, from the stream beside it. First attempts are made in parallel, and
/// accepted in order.
pub(super) fn make_in_turn(
    jobs: &[(&Stream, &str)],
    seen: &mut Seen,
    progress: &dyn Progress,
) -> Result<Vec<Verified>, Problem> {
    let mut made = Vec::with_capacity(jobs.len());
    // In batches, so that a request that cannot be met fails early.
    while made.len() < jobs.len() {
        let batch = &jobs[made.len()..jobs.len().min(2 * made.len() + 8)];
        let choose = |&(stream, slot): &(&Stream, &str)| stream.choose(slot, &mut seen.ledger);
        let hands: Vec<_> = batch.iter().map(choose).collect();
        let firsts = parallel::map_indices(batch.len(), |index| {
            let (stream, slot) = batch[index];
            let first = stream.attempt(slot, &hands[index], 0);
            progress.step();
            first
        });
        for ((&(stream, slot), hand), first) in batch.iter().zip(&hands).zip(firsts) {
            made.push(stream.accept(slot, hand, first?, seen)?);
        }
    }
    Ok(made)
}

/// The number by which a ledger knows a daily's slot.
pub(super) fn day_number(slot: &str) -> Option<i32> {
    Some((day_of(slot)? - jiff::civil::Date::ZERO).get_days())
}

/// A fresh seed, short enough to type.
pub fn draw_seed() -> Result<String, Problem> {
    const LETTERS: &[u8; 32] = b"abcdefghjkmnpqrstvwxyz0123456789";
    let bits =
        getrandom::u64().map_err(|error| Problem::new(format!("cannot draw a seed: {error}")))?;
    Ok((0..10).map(|place| char::from(LETTERS[(bits >> (5 * place)) as usize % 32])).collect())
}
