//! The boards that an author lays down: those of a `codes` file, and a list's sets and dates.

use super::lock::{Line, day_of};
use super::{COMMIT_THE_LOCK, Catalog, Progress, given_word, sorted};
use crate::games;
use crate::kit::Verified;
use crate::parallel;
use crate::problem::{Place, Problem, Problems};
use crate::project::{Given, Order};

impl Catalog {
    /// Clears the slots where the lock and the `codes` of `order` disagree, if that may be done.
    pub(super) fn make_way_for_given(&mut self, order: &Order) -> Result<(), Problem> {
        let differing = order.slots.iter().filter_map(|slot| {
            let line = self.lock.get(&order.name, slot)?;
            match order.given.get(slot) {
                Some(given) => (!holds(line, given)).then_some((slot, &given.place)),
                None => line.is_given().then_some((slot, &order.place)),
            }
        });
        let differing: Vec<_> = differing.collect();
        differing.into_iter().try_for_each(|(slot, place)| self.make_way(order, slot, place))
    }

    /// The same for the sets and dates of its list, once its locked puzzles are ready.
    pub(super) fn make_way_for_appointed(&mut self, order: &Order) -> Result<(), Problem> {
        let plan = &order.recipe.plan;
        let appointed = plan.material().appointed;
        for slot in &order.slots {
            let Some((hand, place)) = appointed.get(slot) else { continue };
            if let Some(given) = order.given.get(slot) {
                let message = format!("{slot} has two puzzles: this one, and {}", given.place);
                return Err(Problem::new(message).hint("give one of them another date").at(place));
            }
            let locked = self.ready(&order.name, slot).map(|puzzle| sorted(plan.hand(puzzle)));
            if locked.is_some_and(|locked| locked != sorted(hand.clone())) {
                self.make_way(order, slot, place)?;
            }
        }
        Ok(())
    }

    /// Drops a locked puzzle for what the author now asks for at `place`. Only a daily that nobody
    /// has seen may go without a `lock` command.
    fn make_way(&mut self, order: &Order, slot: &str, place: &Place) -> Result<(), Problem> {
        let name = &order.name;
        if day_of(slot).is_none() {
            let refresh = self.refresh_command(name);
            let hint = format!("undo the edit and add new puzzles at the end, or run {refresh}");
            return Err(replacement(name, slot).hint(hint).at(place));
        }
        self.check_day_is_free(name, slot).map_err(|problem| problem.at(place))?;
        self.lock.remove(name, slot);
        self.puzzles.get_mut(name).and_then(|ready| ready.remove(slot));
        let note = format!("{name} has another puzzle on {slot}, as you asked");
        self.replaced.push(Problem::new(note));
        Ok(())
    }

    /// Makes a locked puzzle again if a slip in its words has been mended in its list.
    pub(super) fn mend(&mut self, order: &Order) -> Result<(), Problem> {
        let (name, plan) = (&order.name, &order.recipe.plan);
        let mend = |&(slot, puzzle): &(&str, &Verified)| {
            Some(plan.mend(puzzle).transpose()?.map(|mended| (slot.to_owned(), mended)))
        };
        for mended in parallel::map(&self.dealt(order), mend).into_iter().flatten() {
            let (slot, puzzle) = mended?;
            if self.frozen {
                let message = format!("{name} {slot} has a word that was mended in its list");
                return Err(Problem::new(message).hint(COMMIT_THE_LOCK));
            }
            self.check_day_is_free(name, &slot)?;
            self.add(name, &slot, Line::new(self.recipe_word(order), plan.lock(&puzzle)), puzzle);
            self.replaced
                .push(Problem::new(format!("made {name} {slot} again with its mended word")));
        }
        Ok(())
    }

    /// The ready puzzles of `order` that its own plan made, with their slots.
    pub(super) fn dealt<'a>(&'a self, order: &'a Order) -> Vec<(&'a str, &'a Verified)> {
        let recipe = self.recipe_word(order);
        let is_own = |slot: &&String| {
            self.lock.get(&order.name, slot).is_some_and(|line| line.recipe == recipe)
        };
        let slots = order.slots.iter().filter(is_own);
        slots.filter_map(|slot| Some((slot.as_str(), self.ready(&order.name, slot)?))).collect()
    }

    /// Refuses to change a daily that somebody may have seen.
    fn check_day_is_free(&self, name: &str, slot: &str) -> Result<(), Problem> {
        let reason = if self.is_held(slot) {
            "readers may have played it"
        } else if self.is_reprinted(name, slot) && !self.may_change_past {
            "a book reprints it"
        } else {
            return Ok(());
        };
        let hint = format!("{reason}: undo the edit, or run `puzzlefolio build --past`");
        Err(replacement(name, slot).hint(hint))
    }

    fn is_reprinted(&self, name: &str, slot: &str) -> bool {
        let day = day_of(slot);
        self.reprinted
            .iter()
            .any(|(run, days)| run == name && day.is_some_and(|day| days.contains(&day)))
    }

    /// Verifies and locks the author's boards that the lock lacks.
    pub(super) fn lock_given(
        &mut self,
        order: &Order,
        progress: &dyn Progress,
    ) -> Result<(), Problems> {
        let given = self.waiting(order).filter_map(|slot| Some((slot, order.given.get(slot)?)));
        let given: Vec<_> = given.collect();
        let verified = Problems::gather(parallel::map(&given, |(_, given)| {
            progress.step();
            given.verify()
        }))?;
        for ((slot, given), puzzle) in given.into_iter().zip(verified) {
            self.add(&order.name, slot, Line::new(given_word(given), puzzle.code()), puzzle);
        }
        Ok(())
    }
}

fn replacement(name: &str, slot: &str) -> Problem {
    Problem::new(format!("this would replace the locked puzzle {name} {slot}"))
}

/// Whether a line holds this board, which may since have been written in another form.
fn holds(line: &Line, given: &Given) -> bool {
    let is_same = |word| {
        games::read_code(word).is_ok_and(|locked| locked.notation() == given.puzzle.notation())
    };
    line.recipe == given_word(given) || is_same(&line.word)
}
