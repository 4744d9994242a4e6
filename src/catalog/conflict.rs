//! Finds the edits that would replace locked puzzles.

use super::Catalog;
use super::lock::{KEPT, Line, Slot};
use crate::problem::Problem;
use crate::project::{BookFile, Daily, LOOSE, Order, Puzzles, SHELVED};
use jiff::ToSpan;
use std::collections::BTreeMap;

/// The slot under which a chapter of dailies has its first date locked.
pub(super) const FIRST_DAY: &str = "from";

impl Catalog {
    /// Locks the first day of each chapter of dailies that names none, since it would otherwise
    /// move with the start of the site's dailies.
    pub fn hold_dates(&mut self, book: &BookFile) -> Result<(), Problem> {
        for chapter in &book.chapters {
            let Puzzles::Daily { dates, unstated: Some(name), .. } = &chapter.puzzles else {
                continue;
            };
            let first = dates[0].to_string();
            match self.lock.get(name, FIRST_DAY) {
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
                    self.lock.put(
                        name,
                        FIRST_DAY,
                        Line { recipe: "daily".into(), word: first, place: None },
                    );
                    self.changed = true;
                }
            }
        }
        Ok(())
    }

    /// A warning of the collections and chapters that are locked and no longer asked for.
    pub fn withdrawn(&self) -> Option<Problem> {
        let is_withdrawn = |(name, lines): &(&String, &BTreeMap<Slot, Line>)| {
            let is_chosen = is_renamable(name) || Daily::is_name(name);
            let has_puzzles = lines.keys().any(|slot| slot.0 != FIRST_DAY);
            is_chosen && has_puzzles && !is_under(name, LOOSE) && !self.names.contains(*name)
        };
        let names: Vec<_> =
            self.lock.entries.iter().filter(is_withdrawn).map(|it| it.0.as_str()).collect();
        let message = format!("these locked puzzles are no longer published: {}", names.join(", "));
        let hint = "if that is meant, `puzzlefolio lock prune` lets them go";
        (!names.is_empty()).then(|| Problem::new(message).hint(hint))
    }

    /// Why `order` cannot be filled without a `lock` command, if it cannot.
    pub(super) fn conflict(&self, order: &Order) -> Option<Problem> {
        let recipe = self.recipe_word(order);
        let problem = if self.lock.entries.contains_key(&order.name) {
            self.changed(order, &recipe)
        } else {
            self.renamed(order, &recipe)
        };
        problem.map(|problem| problem.at(&order.place))
    }

    fn changed(&self, order: &Order, recipe: &str) -> Option<Problem> {
        let name = &order.name;
        let mut lines = order.slots.iter().filter_map(|slot| self.lock.get(name, slot));
        let line = lines.find(|line| line.recipe != recipe && line.recipe != KEPT)?;
        let (was, now) = (settings(&line.recipe), settings(recipe));
        let change = if was == now {
            "they were made from another seed".to_owned()
        } else {
            format!("they are {was}, not {now}")
        };
        let hint = match self.today.filter(|_| Daily::is_name(name)) {
            // Somewhere on earth it is tomorrow already.
            Some(today) => {
                let from = format!("{name} --from {}", today.saturating_add(2.days()));
                format!(
                    "undo the edit, or run {} to keep the days already played",
                    self.refresh_command(&from)
                )
            }
            None => format!("undo the edit, or run {}", self.refresh_command(name)),
        };
        let message = format!("this would replace the locked puzzles of {name}: {change}");
        Some(Problem::new(message).hint(hint))
    }

    /// A name that is new to the lock, while one much like it is no longer asked for.
    fn renamed(&self, order: &Order, recipe: &str) -> Option<Problem> {
        let new = order.name.as_str();
        if !is_renamable(new) {
            return None;
        }
        let mut orphans = self.lock.entries.iter().filter(|(old, _)| !self.names.contains(*old));
        orphans.find_map(|(old, lines)| {
            let was = &lines.values().next()?.recipe;
            let (from, to) = match (book(old), book(new)) {
                (Some(from), Some(to)) if from == to && was != recipe => {
                    let same_game = was.split(',').next() == recipe.split(',').next();
                    return same_game.then(|| self.replaced_chapter(old));
                }
                (Some(from), Some(to)) if from == to => (old.as_str(), new),
                // No build sees a loose book, so none can tell that it has gone.
                (Some(from), Some(to)) if from.starts_with(LOOSE) && stem(from) != stem(to) => {
                    return None;
                }
                (Some(from), Some(to)) if !self.is_asked_for(from) && !self.is_locked(to) => {
                    (from, to)
                }
                (None, None) if is_renamable(old) => (old.as_str(), new),
                _ => return None,
            };
            (was == recipe).then(|| {
                Problem::new(format!("{to} looks like {from}, renamed: its puzzles would change"))
                    .hint(format!(
                        "run `puzzlefolio lock rename {from} {to}{}` to keep them, or {} to let them go", self.lock_flag, self.refresh_command(from)
                    ))
            })
        })
    }

    fn replaced_chapter(&self, old: &str) -> Problem {
        Problem::new(format!("this chapter would replace the locked puzzles of {old}"))
            .hint(format!("undo the edit, or run {}", self.refresh_command(old)))
    }

    pub(super) fn refresh_command(&self, name: &str) -> String {
        format!("`puzzlefolio lock refresh {name}{}`", self.lock_flag)
    }

    fn is_asked_for(&self, folder: &str) -> bool {
        self.names.iter().any(|name| is_under(name, folder))
    }

    fn is_locked(&self, folder: &str) -> bool {
        self.lock.entries.keys().any(|name| is_under(name, folder))
    }
}

/// Whether an author chose the name, as for a collection or a chapter.
fn is_renamable(name: &str) -> bool {
    book(name).is_some()
        || !(name.starts_with("embed/") || Daily::is_name(name) || name.ends_with(".html"))
}

/// A recipe without the digest of its seed.
fn settings(recipe: &str) -> String {
    recipe.rsplit_once(',').map_or(recipe, |(settings, _)| settings).replace(',', " ")
}

/// The book that a chapter's name lies in.
fn book(name: &str) -> Option<&str> {
    let (book, _) = name.rsplit_once('/')?;
    [SHELVED, LOOSE].contains(&book.split('/').next()?).then_some(book)
}

fn stem(book: &str) -> Option<&str> {
    book.rsplit('/').next()
}

/// Whether `name` is `folder`, or lies within it.
pub(super) fn is_under(name: &str, folder: &str) -> bool {
    name.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
