//! Counts a board's solutions as far as two, guessing where the ladder stops.

use super::{Climb, Knowledge, climb};
use crate::kit::Difficulty;

/// A search used all of its guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// No solution, the only one, or the first two.
pub fn solutions<K: Knowledge>(known: K, mut guesses: u32) -> Result<Vec<K>, GaveUp> {
    let (mut found, mut waiting) = (Vec::new(), vec![known]);
    // Most boards need no guess, so the whole ladder has one try first.
    let mut top = Difficulty::Expert;
    while found.len() < 2
        && let Some(mut known) = waiting.pop()
    {
        match climb(&mut known, top) {
            Climb::Solved(_) => found.push(known),
            Climb::Contradiction => {}
            Climb::Stuck => {
                guesses = guesses.checked_sub(1).ok_or(GaveUp)?;
                for &fact in known.branches().iter().flatten().rev() {
                    let mut supposed = known.clone();
                    if supposed.learn(fact).is_ok() {
                        waiting.push(supposed);
                    }
                }
            }
        }
        top = K::SEARCH_WITH;
    }
    Ok(found)
}
