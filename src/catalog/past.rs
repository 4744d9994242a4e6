//! Keeps the dailies that readers may have played, unless the author says otherwise.

use super::Catalog;
use super::lock::day_of;
use crate::problem::{Problem, Problems, counted};
use jiff::civil::Date;
use std::collections::HashSet;

impl Catalog {
    /// Whether a slot is a day that has been played and may not change.
    pub(super) fn is_held(&self, slot: &str) -> bool {
        let is_played = day_of(slot).zip(self.last_played).is_some_and(|(day, last)| day <= last);
        is_played && !self.may_change_past
    }

    /// The first day that has begun nowhere on Earth.
    pub(super) fn first_unplayed(&self) -> Option<Date> {
        self.last_played?.tomorrow().ok()
    }

    /// Refuses to let played dailies drop off the site. Those that may go are marked, so that a
    /// later build, for which more days have begun, knows that they went on purpose.
    pub fn hold_the_past(&mut self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let mut flipped = Vec::new();
        for (name, lines) in &self.lock.entries {
            if lines.keys().next_back().is_none_or(|slot| day_of(&slot.0).is_none()) {
                continue;
            }
            let orders = self.asked.get(name).map_or(&[][..], Vec::as_slice);
            let asked: HashSet<_> = orders.iter().flat_map(|order| &order.slots).collect();
            let mut lost = Vec::new();
            for (slot, line) in lines.iter().filter(|(slot, _)| day_of(&slot.0).is_some()) {
                let is_gone = !asked.contains(&slot.0);
                if is_gone && !line.withdrawn && self.is_held(&slot.0) {
                    lost.push(slot.0.as_str());
                } else if is_gone != line.withdrawn {
                    flipped.push((name.clone(), slot.clone()));
                }
            }
            if !lost.is_empty() {
                let mut problem = withdrawal(name, &lost, orders.is_empty());
                problem.place = orders.first().map(|order| order.place.clone());
                problems.add(problem);
            }
        }
        problems.or(())?;
        for (name, slot) in flipped {
            if let Some(line) =
                self.lock.entries.get_mut(&name).and_then(|lines| lines.get_mut(&slot))
            {
                line.withdrawn = !line.withdrawn;
            }
            self.changed |= !self.frozen;
        }
        Ok(())
    }

    /// Refuses a `lock refresh` of `typed`, or of all, that would replace these names' played slots.
    pub(super) fn refuse_to_replace(
        &self,
        played: &[(&str, &str)],
        typed: Option<&str>,
    ) -> Result<(), Problem> {
        let (Some(&(name, _)), Some(day)) = (played.first(), self.first_unplayed()) else {
            return Ok(());
        };
        let of_that_name = played.iter().filter(|(other, _)| *other == name);
        let days: Vec<_> = of_that_name.map(|&(_, day)| day).collect();
        let coming = self.refresh_command(&format!("{} --from {day}", typed.unwrap_or("--all")));
        let message = format!("this would replace {}", played_days(name, &days));
        Err(Problem::new(message).hint(format!(
            "run {coming} first, which replaces only the coming days and keeps the others for \
             good; or add --past to replace them too"
        )))
    }
}

fn withdrawal(name: &str, days: &[&str], is_all_gone: bool) -> Problem {
    let rename = match is_all_gone {
        true => format!(", or if it has a new name run `puzzlefolio lock rename {name} NEW`"),
        false => String::new(),
    };
    Problem::new(format!("this would withdraw {}", played_days(name, days))).hint(format!(
        "undo the edit{rename}; to take their pages off the site, run `puzzlefolio build --past`"
    ))
}

fn played_days(name: &str, days: &[&str]) -> String {
    let span = match days {
        [first, .., last] => format!("{first} to {last}"),
        _ => days.concat(),
    };
    format!("{} of {name} that readers may have played ({span})", counted(days.len(), "day"))
}
