//! Generates what the lock lacks, so that it repeats nothing that the lock holds.

use super::lock::{Line, game_of};
use super::names::{is_embed, set_of};
use super::stream::{day_number, make_in_turn};
use super::{Catalog, Progress, Seen, Stream, unlock};
use crate::games;
use crate::kit::{AnyGame, Hand};
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::project::{Order, Seed};
use std::collections::{BTreeMap, HashMap};

/// All that the project has had of one game.
#[derive(Default)]
struct History {
    seen: Seen,
    /// The hands of each set's locked boards, with their days.
    sets: HashMap<String, Vec<(Option<i32>, Hand)>>,
    /// The set that the ledger is open at.
    open: String,
}

impl History {
    /// Sets are dealt one after another, so none is opened twice.
    fn open(&mut self, set: &str) -> &mut Seen {
        if self.open != set {
            self.seen.ledger.open_set(self.sets.remove(set).unwrap_or_default());
            set.clone_into(&mut self.open);
        }
        &mut self.seen
    }
}

impl Catalog {
    pub(super) fn generate(
        &mut self,
        named: &BTreeMap<String, Vec<Order>>,
        progress: &dyn Progress,
    ) -> Result<(), Problems> {
        let (mut histories, mut problems) = (HashMap::new(), Problems::default());
        for (name, orders) in named {
            if !orders.iter().any(|order| self.is_waiting(order)) {
                continue;
            }
            let (game, mut alone) = (orders[0].recipe.game, Seen::new());
            let seen = match orders[0].may_repeat {
                true => &mut alone,
                false => histories
                    .entry(game.name())
                    .or_insert_with(|| self.history(game))
                    .open(set_of(name)),
            };
            problems.keep(self.make(orders, seen, progress));
        }
        problems.or(())
    }

    /// Makes the missing puzzles of one name: a run of dailies by date, whatever their levels.
    fn make(
        &mut self,
        orders: &[Order],
        seen: &mut Seen,
        progress: &dyn Progress,
    ) -> Result<(), Problem> {
        let streams: Vec<_> = orders.iter().map(|order| self.stream(order)).collect();
        let recipes: Vec<_> = orders.iter().map(|order| self.recipe_word(order)).collect();
        let mut slots = Vec::new();
        for (level, order) in orders.iter().enumerate() {
            slots.extend(self.waiting(order).map(|slot| (level, slot.as_str())));
        }
        slots.sort_by_key(|&(_, slot)| (slot.len(), slot));
        let jobs: Vec<_> = slots.iter().map(|&(level, slot)| (&streams[level], slot)).collect();
        let made =
            make_in_turn(&jobs, seen, progress).map_err(|problem| problem.at(&orders[0].place))?;
        self.generated += made.len();
        for ((level, slot), puzzle) in slots.into_iter().zip(made) {
            let Order { name, recipe, .. } = &orders[level];
            self.add(name, slot, Line::new(&recipes[level], recipe.plan.lock(&puzzle)), puzzle);
        }
        Ok(())
    }

    fn stream<'a>(&self, order: &'a Order) -> Stream<'a> {
        let seed = self.seed_of(order);
        match order.seed {
            Seed::Project(_) => Stream::named(&order.recipe, &seed, &order.name),
            Seed::Own(_) => Stream::new(&order.recipe, &seed),
        }
    }

    /// Every puzzle of `game` in the lock, whether or not it is built this time.
    fn history(&self, game: &'static dyn AnyGame) -> History {
        let orders = self.asked.values().flatten().filter(|order| order.recipe.game == game);
        // One order for each list, to read the deals of names that nothing asks for now.
        let readers: BTreeMap<_, _> = orders.map(|order| (order.files(), order)).collect();
        let is_other_game =
            |line: &Line| games::named(game_of(&line.recipe)).is_ok_and(|named| named != game);
        let lines =
            self.lock.puzzles().filter(|(name, _, line)| !is_embed(name) && !is_other_game(line));
        let read = |(name, slot, line): (&str, &str, &Line)| {
            let own = self.asked.get(name).into_iter().flatten();
            let mut readers = own.chain(readers.values().copied());
            let read_by = |order: &Order| {
                let puzzle =
                    self.ready(name, slot).cloned().or_else(|| unlock::open(order, line).ok());
                let puzzle = puzzle.filter(|puzzle| puzzle.game() == game)?;
                (order.recipe.game == game)
                    .then(|| (puzzle.identity(), order.recipe.plan.hand(&puzzle)))
            };
            let as_code =
                || Some((game.read_code(&line.word).ok()?.solve().ok()??.identity(), Hand::new()));
            readers.find_map(read_by).or_else(as_code)
        };
        let lines: Vec<_> = lines.collect();
        let boards = parallel::map(&lines, |&line| read(line));
        let mut history = History::default();
        for ((name, slot, _), board) in lines.into_iter().zip(boards) {
            let Some((identity, hand)) = board else { continue };
            history.seen.identities.insert(identity);
            if !hand.is_empty() {
                history.seen.ledger.count_in_project(&hand);
                history
                    .sets
                    .entry(set_of(name).to_owned())
                    .or_default()
                    .push((day_number(slot), hand));
            }
        }
        history
    }
}
