//! Finds the edits that would replace locked puzzles.

use super::lock::{FACT, KEPT, Line, Slot, day_of, game_of};
use super::names::{book_of, is_embed, is_renamable, is_under, stem};
use super::{Catalog, given_word};
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, LOOSE, Order, Puzzles};

/// A name that is locked and no longer asked for.
pub(super) struct Orphan<'a> {
    pub name: &'a str,
    /// That of its first puzzle.
    recipe: &'a str,
    is_daily: bool,
}

impl Catalog {
    /// Locks the first day of each chapter of dailies that names none, since it would otherwise
    /// move with the start of the site's dailies.
    pub fn hold_dates(&mut self, book: &BookFile) -> Result<(), Problem> {
        for chapter in &book.chapters {
            let Puzzles::Daily { dates, unstated: Some(name), .. } = &chapter.puzzles else {
                continue;
            };
            let first = dates[0].to_string();
            match self.lock.get(name, FACT) {
                Some(line) if line.word == first => {}
                Some(Line { word, .. }) => {
                    let hint = format!("add start = {word}, or run {}", self.refresh_command(name));
                    let message = format!("this chapter would now start on {first}, not {word}");
                    return Err(Problem::new(message).hint(hint).at(&chapter.place));
                }
                None if self.frozen => {
                    let problem = Problem::new("the lock lacks this chapter's first day");
                    return Err(problem.hint(format!("add start = {first}")).at(&chapter.place));
                }
                None => {
                    self.lock.put(name, FACT, Line::new("daily", first));
                    self.changed = true;
                }
            }
        }
        Ok(())
    }

    /// The names under which puzzles are locked that nothing asks for.
    pub(super) fn orphans<'a>(&'a self) -> Vec<Orphan<'a>> {
        let unasked = self.lock.entries.iter().filter(|(name, _)| !self.asked.contains_key(*name));
        let firsts = unasked.filter_map(|(name, lines)| Some((name, lines.first_key_value()?)));
        let firsts = firsts.filter(|(name, (slot, _))| slot.0 != FACT && !is_embed(name));
        let orphan = |(name, (slot, line)): (&'a String, (&'a Slot, &'a Line))| Orphan {
            name,
            recipe: &line.recipe,
            is_daily: day_of(&slot.0).is_some(),
        };
        firsts.map(orphan).collect()
    }

    /// A problem for each of `orders` that cannot be filled without a `lock` command.
    pub(super) fn check_conflicts(&self, orders: &[&Order]) -> Result<(), Problems> {
        let orphans = self.orphans();
        let found = orders.iter().filter_map(|order| self.conflict(order, &orphans));
        let mut conflicts: Vec<_> = found.collect();
        conflicts.dedup_by(|a, b| a.hint == b.hint);
        Problems(conflicts).or(())
    }

    pub(super) fn conflict(&self, order: &Order, orphans: &[Orphan]) -> Option<Problem> {
        let problem = match self.lock.entries.contains_key(&order.name) {
            true => self.changed(order),
            false => self.renamed(order, orphans),
        };
        problem.map(|problem| problem.at(&order.place))
    }

    fn changed(&self, order: &Order) -> Option<Problem> {
        let (name, recipe) = (&order.name, &self.recipe_word(order));
        let generated = order.slots.iter().filter(|slot| !order.given.contains_key(*slot));
        let mut lines = generated.filter_map(|slot| self.lock.get(name, slot));
        let line =
            lines.find(|line| line.recipe != *recipe && line.recipe != KEPT && !line.is_given())?;
        let (was, now) = (settings(&line.recipe), settings(recipe));
        let change = if was == now {
            "they were made from another seed".to_owned()
        } else {
            format!("they are {was}, not {now}")
        };
        let hint = format!("undo the edit, or run {}", self.refresh_coming(order));
        let message = format!("this would replace the locked puzzles of {name}: {change}");
        Some(Problem::new(message).hint(hint))
    }

    /// A name that is new to the lock, while one much like it is no longer asked for.
    fn renamed(&self, order: &Order, orphans: &[Orphan]) -> Option<Problem> {
        let new = order.name.as_str();
        if !is_renamable(new) || orphans.is_empty() {
            return None;
        }
        let first = order.slots.first()?;
        let recipe = order.given.get(first).map_or_else(|| self.recipe_word(order), given_word);
        let mut alike = orphans.iter().filter(|old| old.is_daily == day_of(first).is_some());
        alike.find_map(|old| {
            if old.recipe == recipe {
                let (from, to) = self.renamed_part(old.name, new)?;
                return Some(self.rename_problem(from, to));
            }
            let is_same_book = book_of(new).is_some() && book_of(old.name) == book_of(new);
            let is_same_game = game_of(old.recipe) == game_of(&recipe);
            (is_same_book && is_same_game).then(|| self.replaced_chapter(old.name))
        })
    }

    /// What the author has renamed, if `old` has become `new`: the whole name, or only its book.
    fn renamed_part<'a>(&self, old: &'a str, new: &'a str) -> Option<(&'a str, &'a str)> {
        match (book_of(old), book_of(new)) {
            (Some(from), Some(to)) if from == to => Some((old, new)),
            (Some(from), Some(to)) => {
                // No build sees a loose book, so it has gone only if it is now on the shelf.
                let was_shelved = stem(from) == stem(to) && !is_under(to, LOOSE);
                let has_gone = !self.is_asked_for(from) && (!is_under(from, LOOSE) || was_shelved);
                (has_gone && !self.is_locked(to)).then_some((from, to))
            }
            (None, None) if is_renamable(old) => Some((old, new)),
            _ => None,
        }
    }

    fn rename_problem(&self, from: &str, to: &str) -> Problem {
        let rename = format!("`puzzlefolio lock rename {from} {to}{}`", self.lock_flag);
        let refresh = self.refresh_command(from);
        Problem::new(format!("{to} looks like {from}, renamed: its puzzles would change"))
            .hint(format!("run {rename} to keep them, or {refresh} to let them go"))
    }

    fn replaced_chapter(&self, old: &str) -> Problem {
        Problem::new(format!("this chapter would replace the locked puzzles of {old}"))
            .hint(format!("undo the edit, or run {}", self.refresh_command(old)))
    }

    /// The command that replaces an order's puzzles, other than days that have been played.
    pub(super) fn refresh_coming(&self, order: &Order) -> String {
        let is_daily = order.slots.iter().take(1).all(|slot| day_of(slot).is_some());
        match self.first_unplayed().filter(|_| is_daily) {
            Some(day) => {
                let command = self.refresh_command(&format!("{} --from {day}", order.name));
                format!("{command} to keep the days already played")
            }
            None => self.refresh_command(&order.name),
        }
    }

    pub(super) fn refresh_command(&self, name: &str) -> String {
        format!("`puzzlefolio lock refresh {name}{}`", self.lock_flag)
    }

    fn is_asked_for(&self, folder: &str) -> bool {
        self.asked.keys().any(|name| is_under(name, folder))
    }

    fn is_locked(&self, folder: &str) -> bool {
        self.lock.puzzles().any(|(name, ..)| is_under(name, folder))
    }
}

/// A recipe without the digest of its seed.
fn settings(recipe: &str) -> String {
    recipe.rsplit_once(',').map_or(recipe, |(settings, _)| settings).replace(',', " ")
}
