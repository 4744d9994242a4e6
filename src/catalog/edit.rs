//! The only ways in which locked puzzles change: `refresh`, `rename` and `prune`.

use super::lock::{FACT, KEPT, day_of};
use super::{Catalog, Progress, names::is_under};
use crate::problem::{Problem, Problems};
use crate::project::{LOOSE, Order, SHELVED};
use jiff::civil::Date;
use std::collections::HashSet;

impl Catalog {
    /// The lock's own spelling of a name. A book may be called by its file's stem alone.
    fn locked_name(&self, typed: &str) -> Result<String, Problem> {
        let typed = typed.trim().trim_end_matches('/');
        let names = || self.lock.entries.keys();
        [typed.to_owned(), book_name(SHELVED, typed), book_name(LOOSE, typed)]
            .into_iter()
            .find(|folder| names().any(|name| is_under(name, folder)))
            .ok_or_else(|| Problem::unknown("name in the lock", typed, names()))
    }

    /// Drops the puzzles under `name`, or all of them, and counts them. With `from`, earlier
    /// dailies stay as they are, whatever is asked for from now on.
    pub fn release(&mut self, name: Option<&str>, from: Option<Date>) -> Result<usize, Problem> {
        let folder = name.map(|name| self.locked_name(name)).transpose()?;
        let is_meant = |name: &str| folder.as_ref().is_none_or(|folder| is_under(name, folder));
        let mut dropped = HashSet::new();
        let mut played = Vec::new();
        for (name, slot, line) in self.lock.puzzles().filter(|(name, ..)| is_meant(name)) {
            let goes = match from {
                Some(from) => day_of(slot).is_some_and(|day| day >= from),
                None => line.recipe != KEPT,
            };
            let is_held = self.is_held(slot) && !line.withdrawn;
            // The author's own board would only come back, so it need not stop anything.
            if goes && is_held && !line.is_given() {
                played.push((name, slot));
            } else if goes && !is_held {
                dropped.insert((name.to_owned(), slot.to_owned()));
            }
        }
        self.refuse_to_replace(&played, name)?;
        self.changed = true;
        Ok(self.lock.retain(|name, slot, line| {
            let is_earlier = day_of(slot).zip(from).is_some_and(|(day, from)| day < from);
            if is_meant(name) && is_earlier && !line.is_given() {
                KEPT.clone_into(&mut line.recipe);
            }
            let is_fact = is_meant(name) && slot == FACT && from.is_none();
            !is_fact && !dropped.contains(&(name.to_owned(), slot.to_owned()))
        }))
    }

    /// Fills those of `orders` that lack puzzles and that no other edit holds up.
    pub fn refill(&mut self, orders: &[&Order], progress: &dyn Progress) -> Result<(), Problems> {
        let lacks = |order: &Order| {
            order.slots.iter().any(|slot| self.lock.get(&order.name, slot).is_none())
        };
        let orphans = self.orphans();
        let mut free = orders.to_vec();
        free.retain(|order| lacks(order) && self.conflict(order, &orphans).is_none());
        self.fill(&free, progress)
    }

    /// Moves the puzzles under `old` to `new`, and counts them.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<usize, Problem> {
        let old = self.locked_name(old)?;
        let new = match (old.split_once('/'), new.trim().trim_end_matches('/')) {
            (Some((shelf @ (SHELVED | LOOSE), _)), new) if !new.contains('/') => {
                book_name(shelf, new)
            }
            (_, new) => new.to_owned(),
        };
        let plain = !new.starts_with('#') && !new.contains(char::is_whitespace);
        if !plain || new.matches('/').count() != old.matches('/').count() {
            return Err(Problem::new(format!("\"{new}\" is not a name of the same kind as {old}")));
        }
        if self.lock.entries.keys().any(|name| is_under(name, &new)) {
            return Err(Problem::new(format!("the lock already has puzzles under {new}"))
                .hint("choose another name"));
        }
        let moved: Vec<_> =
            self.lock.entries.extract_if(.., |name, _| is_under(name, &old)).collect();
        let count = moved.iter().map(|(_, lines)| lines.len()).sum();
        let renamed = |(name, lines): (String, _)| (name.replacen(&old, &new, 1), lines);
        self.lock.entries.extend(moved.into_iter().map(renamed));
        self.changed = true;
        Ok(count)
    }

    /// Drops the puzzles that none of `orders` asks for, and counts them. Loose books stay,
    /// and so do the first days of chapters of dailies.
    pub fn prune(&mut self, orders: &[&Order]) -> Result<usize, Problems> {
        self.hold_the_past()?;
        let mut wanted = HashSet::new();
        for order in orders {
            wanted.extend(order.slots.iter().map(|slot| (order.name.as_str(), slot.as_str())));
        }
        self.changed = true;
        Ok(self.lock.retain(|name, slot, _| {
            is_under(name, LOOSE) || slot == FACT || wanted.contains(&(name, slot))
        }))
    }
}

fn book_name(shelf: &str, stem: &str) -> String {
    format!("{shelf}/{}", slug::slugify(stem.trim_end_matches(".toml")))
}
