//! The only ways in which locked puzzles change: `refresh`, `rename` and `prune`.

use super::{
    Catalog, Progress,
    conflict::{FIRST_DAY, is_under},
    lock::KEPT,
};
use crate::problem::{Problem, Problems};
use crate::project::{Daily, LOOSE, Order, SHELVED};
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
        let from = from.map(|date| date.to_string());
        self.changed = true;
        Ok(self.lock.retain(|name, slot, line| {
            if folder.as_ref().is_some_and(|folder| !is_under(name, folder)) {
                return true;
            }
            let Some(from) = &from else { return line.recipe == KEPT };
            let (daily, earlier) = (Daily::is_name(name), slot < from.as_str());
            if daily && earlier {
                KEPT.clone_into(&mut line.recipe);
            }
            !daily || earlier
        }))
    }

    /// Fills those of `orders` that lack puzzles and that no other edit holds up.
    pub fn refill(&mut self, orders: &[&Order], progress: &dyn Progress) -> Result<(), Problems> {
        let lacking =
            |order: &Order| order.slots.iter().any(|it| self.lock.get(&order.name, it).is_none());
        let mut free = orders.to_vec();
        free.retain(|order| lacking(order) && self.conflict(order).is_none());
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
        let moved: Vec<_> = self.lock.entries.extract_if(.., |it, _| is_under(it, &old)).collect();
        let count = moved.iter().map(|(_, lines)| lines.len()).sum();
        let renamed = |(name, lines): (String, _)| (name.replacen(&old, &new, 1), lines);
        self.lock.entries.extend(moved.into_iter().map(renamed));
        self.changed = true;
        Ok(count)
    }

    /// Drops the puzzles that none of `orders` asks for, and counts them. Loose books stay,
    /// and so do the first days of chapters of dailies.
    pub fn prune(&mut self, orders: &[&Order]) -> usize {
        let mut wanted = HashSet::new();
        for order in orders {
            wanted.extend(order.slots.iter().map(|slot| (order.name.as_str(), slot.as_str())));
        }
        self.changed = true;
        self.lock.retain(|name, slot, _| {
            is_under(name, LOOSE) || slot == FIRST_DAY || wanted.contains(&(name, slot))
        })
    }
}

fn book_name(shelf: &str, stem: &str) -> String {
    format!("{shelf}/{}", slug::slugify(stem.trim_end_matches(".toml")))
}
