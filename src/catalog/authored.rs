//! The boards that an author lays down: those of a `codes` file, and a list's sets and dates.

use super::lock::{Line, day_of};
use super::{Catalog, Progress, given_word};
use crate::games;
use crate::kit::Hand;
use crate::problem::{Place, Problem, Problems};
use crate::project::{Given, Order};
use rayon::prelude::*;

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
        let sorted = |mut hand: Hand| {
            hand.sort_unstable();
            hand
        };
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
        let hint = if day_of(slot).is_none() {
            Some(format!(
                "undo the edit and add new puzzles at the end, or run {}",
                self.refresh_command(name)
            ))
        } else if self.is_held(slot) {
            Some(
                "readers may have played it: undo the edit, or run `puzzlefolio build --past`"
                    .into(),
            )
        } else if self.is_reprinted(name, slot) && !self.may_change_past {
            Some("a book reprints it: undo the edit, or run `puzzlefolio build --past`".into())
        } else {
            None
        };
        if let Some(hint) = hint {
            let message = format!("this would replace the locked puzzle {name} {slot}");
            return Err(Problem::new(message).hint(hint).at(place));
        }
        self.lock.remove(name, slot);
        self.puzzles.get_mut(name).and_then(|ready| ready.remove(slot));
        self.replaced
            .push(Problem::new(format!("{name} has another puzzle on {slot}, as you asked")));
        Ok(())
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
        let verified =
            given.par_iter().map(|(_, given)| given.verify()).inspect(|_| progress.step());
        let verified = Problems::gather(verified.collect::<Vec<_>>())?;
        for ((slot, given), puzzle) in given.into_iter().zip(verified) {
            self.add(&order.name, slot, Line::new(given_word(given), puzzle.code()), puzzle);
        }
        Ok(())
    }
}

/// Whether a line holds this board, which may since have been written in another form.
fn holds(line: &Line, given: &Given) -> bool {
    let is_same = |word| {
        games::read_code(word).is_ok_and(|locked| locked.notation() == given.puzzle.notation())
    };
    line.recipe == given_word(given) || is_same(&line.word)
}
