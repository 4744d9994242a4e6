//! Turns orders into verified puzzles, through the lock: what is locked is solved and verified,
//! and only what is missing is generated.

mod authored;
mod conflict;
mod edit;
mod exhibit;
mod fill;
mod generate;
pub mod lock;
mod loose;
mod names;
mod past;
mod pictures;
mod remarks;
mod stream;
mod unlock;

pub use exhibit::Exhibit;
pub use pictures::{find_picture, gallery_of};
pub use stream::{Seen, Stream, draw_seed};

use crate::kit::{Hand, Verified};
use crate::problem::Problem;
use crate::project::{DailyRun, Given, Order, Seed};
use crate::scene::Gallery;
use crate::words::Words;
use jiff::civil::Date;
use lock::{GIVEN, Line, Lock};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::{ops::RangeInclusive, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

const COMMIT_THE_LOCK: &str =
    "run `puzzlefolio build` without --locked and outside CI, and commit the lock";

/// Hears how long work is going. `()` hears nothing.
pub trait Progress: Sync {
    /// A task of `steps` steps begins.
    fn start(&self, _task: &str, _steps: usize) {}
    /// One step is done.
    fn step(&self) {}
}

impl Progress for () {}

/// A lock, and the puzzles taken from it or added to it so far.
#[derive(Clone)]
pub struct Catalog {
    lock: Lock,
    changed: bool,
    seed: String,
    /// Whether the seed was drawn just now, so that no earlier build can have had it.
    is_seed_new: bool,
    /// Everything that the project asks for, by name, whether or not it is built this time.
    asked: Arc<BTreeMap<String, Vec<Order>>>,
    /// Whether a puzzle that the lock lacks is a problem, instead of being generated.
    pub frozen: bool,
    /// The last day whose dailies a reader may have played.
    pub last_played: Option<Date>,
    /// Whether those may be withdrawn or replaced all the same.
    pub may_change_past: bool,
    /// The days that books reprint, by the name of their run.
    pub reprinted: Vec<(String, RangeInclusive<Date>)>,
    /// What ends each `lock` command that a hint names, for a lock that is not a project's.
    pub lock_flag: String,
    /// How many puzzles have been generated.
    pub generated: usize,
    /// The orders that have been filled, by name.
    filled: BTreeMap<String, Filled>,
    /// A note for each locked puzzle that has been replaced.
    replaced: Vec<Problem>,
    puzzles: HashMap<String, HashMap<String, Verified>>,
    /// Authors' own pictures, from the orders filled.
    pictures: Gallery,
}

/// The orders of one name: one for each level of a run of dailies, and else just one.
#[derive(Clone)]
struct Filled {
    orders: Vec<Order>,
    /// Whether any of its puzzles is new to the lock.
    has_new: bool,
}

impl Catalog {
    /// A catalog for a project with this seed and these orders. With no seed, the lock keeps one.
    pub fn new<'a>(
        mut lock: Lock,
        seed: Option<&str>,
        orders: impl IntoIterator<Item = &'a Order>,
    ) -> Result<Self, Problem> {
        let is_seed_new = seed.is_none() && lock.seed.is_none();
        let seed = match (seed, &lock.seed) {
            (Some(seed), _) => seed.to_owned(),
            (None, Some(drawn)) => drawn.clone(),
            (None, None) => lock.seed.insert(draw_seed()?).clone(),
        };
        Ok(Self {
            lock,
            changed: false,
            seed,
            is_seed_new,
            asked: Arc::new(by_name(orders)),
            frozen: false,
            last_played: None,
            may_change_past: false,
            reprinted: Vec::new(),
            lock_flag: String::new(),
            generated: 0,
            filled: BTreeMap::new(),
            replaced: Vec::new(),
            puzzles: HashMap::new(),
            pictures: Gallery::default(),
        })
    }

    /// The lock's text, if anything in it has changed.
    pub fn changed_lock(&self) -> Result<Option<String>, Problem> {
        self.changed.then(|| self.lock.readable_text()).transpose()
    }

    /// The project's seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    fn seed_of(&self, order: &Order) -> String {
        match &order.seed {
            Seed::Project(own) => format!("{}\0{own}", self.seed),
            Seed::Own(seed) => seed.clone(),
        }
    }

    /// What the lock says was asked for, for the puzzles that `order` generates.
    fn recipe_word(&self, order: &Order) -> String {
        format!("{},{:08x}", order.recipe.word(), xxh3_64(self.seed_of(order).as_bytes()) as u32)
    }

    /// The slots of `order` whose puzzles are not ready.
    fn waiting<'a>(&self, order: &'a Order) -> impl Iterator<Item = &'a String> {
        let ready = self.puzzles.get(&order.name);
        order.slots.iter().filter(move |slot| ready.is_none_or(|ready| !ready.contains_key(*slot)))
    }

    fn ready(&self, name: &str, slot: &str) -> Option<&Verified> {
        self.puzzles.get(name)?.get(slot)
    }

    /// Adds a puzzle to the lock, and has it ready.
    fn add(&mut self, name: &str, slot: &str, line: Line, puzzle: Verified) {
        self.lock.put(name, slot, line);
        self.puzzles.entry(name.to_owned()).or_default().insert(slot.to_owned(), puzzle);
        self.changed = true;
    }

    /// A hand-made board that has no slot of its own, as it is published. Its
    /// [scramble](Given::scramble_order), if it has one, must have been filled.
    pub fn hand_made(&self, given: &Given) -> Result<Verified, Problem> {
        match given.starts_solved() {
            true => Ok(self.puzzle(&given.scramble_name(), "1").clone()),
            false => given.verify(),
        }
    }

    /// Puts any names on the boards that are ready into these words.
    pub fn name_in(&mut self, words: &Words) {
        for ready in self.puzzles.values_mut() {
            ready.par_iter_mut().for_each(|(_, puzzle)| *puzzle = puzzle.in_words(words));
        }
    }

    /// One puzzle of an order that has been filled.
    pub fn puzzle(&self, name: &str, slot: &str) -> &Verified {
        &self.puzzles[name][slot]
    }

    /// The puzzles of an order that has been filled.
    pub fn puzzles(&self, order: &Order) -> impl Iterator<Item = &Verified> {
        order.slots.iter().map(|slot| self.puzzle(&order.name, slot))
    }

    /// A run's puzzle on one of its dates, once its orders have been filled.
    pub fn day(&self, run: &DailyRun, date: Date) -> &Verified {
        self.puzzle(&run.name(), &date.to_string())
    }

    /// The authors' own pictures that the filled orders can show.
    pub fn own_pictures(&self) -> &Gallery {
        &self.pictures
    }
}

/// Orders by name, and then by level. Where an edition repeats an order, the longer stands for both.
fn by_name<'a>(orders: impl IntoIterator<Item = &'a Order>) -> BTreeMap<String, Vec<Order>> {
    let mut named: BTreeMap<String, Vec<Order>> = BTreeMap::new();
    for order in orders {
        named.entry(order.name.clone()).or_default().push(order.clone());
    }
    let level = |order: &Order| order.recipe.request.level.difficulty;
    for orders in named.values_mut() {
        orders.sort_by_key(|order| (level(order), std::cmp::Reverse(order.slots.len())));
        orders.dedup_by_key(|order| level(order));
    }
    named
}

/// What the lock says was asked for, for a board that the author gave.
fn given_word(given: &Given) -> String {
    format!("{},{GIVEN},{:08x}", given.puzzle.game().name(), given.digest() as u32)
}

/// Equal for two hands that hold the same lots, in whatever order.
fn sorted(mut hand: Hand) -> Hand {
    hand.sort_unstable();
    hand
}
