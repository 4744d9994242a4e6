//! Solves and verifies what the lock holds.

use super::lock::{KEPT, Line};
use super::names::is_embed;
use super::{Catalog, Progress, sorted};
use crate::games;
use crate::kit::Verified;
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::project::Order;
use std::collections::HashMap;

/// A locked puzzle's name, slot and line.
type Locked<'a> = (&'a str, &'a str, &'a Line);

impl Catalog {
    /// Gets the locked puzzles of `order` ready.
    pub(super) fn unlock(
        &mut self,
        order: &Order,
        progress: &dyn Progress,
    ) -> Result<(), Problems> {
        self.pictures.extend(order.recipe.plan.material().pictures);
        let locked = |slot| Some((slot, self.lock.get(&order.name, slot)?));
        let lines: Vec<_> = self.waiting(order).filter_map(|slot| locked(slot.as_str())).collect();
        let solve = |&(slot, line): &(&str, &Line)| {
            progress.step();
            let puzzle = open(order, line).map_err(|problem| {
                let hint = format!(
                    "restore the lock or the file that it relies on, or run {}",
                    self.refresh_command(&order.name)
                );
                let problem = problem.within(format!("locked puzzle {} {slot}", order.name));
                problem.hint(hint).at(line.place.as_ref().unwrap_or(&order.place))
            });
            puzzle.map(|puzzle| (slot.to_owned(), puzzle))
        };
        let solved = Problems::gather(parallel::map(&lines, solve))?;
        self.puzzles.entry(order.name.clone()).or_default().extend(solved);
        Ok(())
    }

    /// Refuses a puzzle of `orders` that the lock holds twice, as it may once two branches that
    /// each added puzzles have been merged. The author's own picks may repeat.
    pub(super) fn check_twins(&self, orders: &[&Order]) -> Result<(), Problems> {
        let may_not_repeat = |name: &str, line: &Line| !is_embed(name) && !line.is_given();
        let mut built = Vec::new();
        for &order in orders {
            let lines = order.slots.iter().filter_map(|slot| {
                Some((
                    order,
                    (order.name.as_str(), slot.as_str(), self.lock.get(&order.name, slot)?),
                ))
            });
            built.extend(lines.filter(|(_, (name, _, line))| may_not_repeat(name, line)));
        }
        if built.is_empty() {
            return Ok(());
        }
        // An identity leaves out an author's words, so it takes the hand to tell two lists apart.
        let fingerprint = |&(order, (name, slot, _)): &(&Order, Locked)| {
            let puzzle = self.puzzle(name, slot);
            (puzzle.identity(), sorted(order.recipe.plan.hand(puzzle)))
        };
        let fingerprints = parallel::map(&built, fingerprint);
        // What is not being built is not solved, so only an exact copy of it is found.
        let unbuilt = self.lock.puzzles().filter(|&(name, slot, line)| {
            may_not_repeat(name, line) && self.ready(name, slot).is_none()
        });
        let by_word: HashMap<_, _> = unbuilt.map(|locked| (&locked.2.word, locked)).collect();
        let mut by_fingerprint = HashMap::new();
        let twins = built.into_iter().zip(fingerprints).filter_map(|((_, locked), fingerprint)| {
            let first = by_fingerprint
                .insert(fingerprint, locked)
                .or(by_word.get(&locked.2.word).copied())?;
            Some(twins(first, locked))
        });
        Problems(twins.collect()).or(())
    }
}

/// The puzzle of a line. One that was given or kept may be of any kind, whatever the order's plan.
pub(super) fn open(order: &Order, line: &Line) -> Result<Verified, Problem> {
    let game = order.recipe.game;
    let is_code = || games::read_code(&line.word).is_ok();
    if line.is_given() || (line.recipe == KEPT && is_code()) {
        return Verified::promised(game.read_code(&line.word)?.as_ref());
    }
    order.recipe.plan.unlock(&line.word)
}

fn twins((first_name, first_slot, _): Locked, (name, slot, line): Locked) -> Problem {
    let message =
        format!("the lock holds one puzzle twice: {first_name} {first_slot} and {name} {slot}");
    let hint = "delete the line of the one that is not yet published, and build again";
    Problem { place: line.place.clone(), ..Problem::new(message).hint(hint) }
}
