//! What an author should hear about the puzzles, though it stops nothing.

use super::lock::day_of;
use super::names::{is_front, is_under, set_of};
use super::stream::day_number;
use super::{Catalog, Filled};
use crate::kit::Ledger;
use crate::problem::{Problem, counted};
use crate::project::{LOOSE, Order, Seed};
use std::collections::{BTreeMap, BTreeSet, HashSet};

impl Catalog {
    /// What was read from the author's lists, and where they run short: of everything, or only of
    /// what has new puzzles.
    pub fn notes(&self, of_everything: bool) -> Vec<Problem> {
        let is_told = |filled: &&Filled| of_everything || filled.has_new;
        let told = || self.filled.values().filter(is_told).flat_map(|filled| &filled.orders);
        let readings: BTreeSet<_> =
            told().flat_map(|order| order.recipe.plan.material().readings).collect();
        let told_sets: HashSet<_> = told().map(|order| set_of(&order.name)).collect();
        let mut sets: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for order in self.filled.values().flat_map(|filled| &filled.orders) {
            let set = set_of(&order.name);
            if told_sets.contains(set) {
                sets.entry((set, order.recipe.game.name())).or_default().push(order);
            }
        }
        let shortages = sets.iter().filter_map(|((set, _), orders)| self.shortage(set, orders));
        readings
            .into_iter()
            .map(Problem::new)
            .chain(shortages)
            .chain(self.replaced.clone())
            .collect()
    }

    /// How often the stock of one game returns in a set, if it does.
    fn shortage(&self, set: &str, orders: &[&Order]) -> Option<Problem> {
        let material = orders[0].recipe.plan.material();
        let lot = material.lot_name?;
        let mut boards = Vec::new();
        for order in orders {
            let hands = self.puzzles(order).map(|puzzle| order.recipe.plan.hand(puzzle));
            boards.extend(order.slots.iter().map(|slot| day_number(slot)).zip(hands));
        }
        let (count, is_daily) = (boards.len(), boards.first()?.0.is_some());
        let mut ledger = Ledger::default();
        ledger.open_set(boards);
        let returns = if is_daily {
            let rest = ledger.shortest_rest().filter(|&days| days <= Ledger::REST)?;
            format!("a {lot} returns after as little as {}", counted(rest as usize, "day"))
        } else if ledger.most_uses() > 1 {
            format!("a {lot} is repeated, and comes up to {} times", ledger.most_uses())
        } else {
            return None;
        };
        let (game, stock) = (orders[0].recipe.game.name(), counted(ledger.variety(), lot));
        let message = format!("{set} has {count} {game} puzzles from {stock}: {returns}");
        let remedy = if material.readings.is_empty() {
            format!("ask for fewer puzzles, or give it {lot}s of your own")
        } else {
            format!("give it a longer list of {lot}s")
        };
        Some(Problem::new(message).hint(format!("for fewer repeats, {remedy}")))
    }

    /// The lists' own warnings, and their dates that no daily has.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for Filled { orders, .. } in self.filled.values() {
            let material = orders[0].recipe.plan.material();
            if !material.readings.is_empty() {
                warnings.extend(self.outdated(orders));
            }
            warnings.extend(material.warnings);
            let slots = || orders.iter().flat_map(|order| &order.slots);
            let days: HashSet<_> = slots().take_while(|slot| day_of(slot).is_some()).collect();
            let missed = material.appointed.iter().filter(|(slot, _)| {
                !days.is_empty() && day_of(slot).is_some() && !days.contains(slot)
            });
            warnings.extend(missed.map(|(day, (_, place))| {
                Problem::new(format!("{} has no day {day}, so this is not dealt", orders[0].name))
                    .hint("mend the date, or change `start` or `days`")
                    .at(place)
            }));
        }
        let mut said = HashSet::new();
        warnings.retain(|warning| {
            let place = warning.place.as_ref();
            let spot = place.map(|place| (place.source.path().to_owned(), place.span.clone()));
            said.insert((warning.message.clone(), spot))
        });
        warnings
    }

    /// A warning that a list no longer has what locked puzzles were dealt from it, since an author
    /// who types other words into it may expect other puzzles.
    fn outdated(&self, orders: &[Order]) -> Option<Problem> {
        let count_in = |order: &Order| {
            let coming = self.dealt(order).into_iter().filter(|(slot, _)| !self.is_held(slot));
            coming.filter(|(_, puzzle)| order.recipe.plan.hand(puzzle).is_empty()).count()
        };
        let count = orders.iter().map(count_in).sum();
        if count == 0 {
            return None;
        }
        let Order { name, place, .. } = &orders[0];
        let (puzzles, refresh) = (counted(count, "locked puzzle"), self.refresh_coming(&orders[0]));
        let message = format!("{name} keeps {puzzles} whose words are no longer in its list");
        Some(Problem::new(message).hint(format!("to have the new words, run {refresh}")).at(place))
    }

    /// A warning of the collections and chapters that are locked and no longer asked for.
    pub fn withdrawn(&self) -> Option<Problem> {
        let names = self.orphans().into_iter().map(|orphan| orphan.name);
        let names: Vec<_> =
            names.filter(|name| !is_front(name) && !is_under(name, LOOSE)).collect();
        let message = format!("these locked puzzles are no longer published: {}", names.join(", "));
        let hint = "if that is meant, `puzzlefolio lock prune` lets them go";
        (!names.is_empty()).then(|| Problem::new(message).hint(hint))
    }

    /// The orders whose puzzles come from a seed that was drawn just now, and so cannot be those
    /// of any earlier build.
    pub fn newly_seeded(&self) -> impl Iterator<Item = &Order> {
        let orders = self.filled.values().flat_map(|filled| &filled.orders);
        orders.filter(|order| {
            let is_generated = order.slots.iter().any(|slot| !order.given.contains_key(slot));
            self.is_seed_new && is_generated && matches!(order.seed, Seed::Project(_))
        })
    }
}
