//! Fills a grid by trial and error, to make a solution or to find a second one.

use crate::games::sudoku::grid::Grid;
use crate::kit::Rng;
use crate::kit::logic::{Fact, Knowledge, Value, Values};

/// A search that has gone wrong early takes longer to find that out than a new one takes in all.
const MOST_DEAD_ENDS: u32 = 200;

/// Any solution. `None` if the search was unlucky.
pub fn at_random(grid: Grid, rng: &mut Rng) -> Option<Vec<Value>> {
    fill(grid, |_, digits| digits.iter().nth(rng.below(digits.count() as usize)))
}

/// Whether a short search finds a solution other than this one. It tries wrong digits first.
pub fn finds_rival(grid: Grid, solution: &[Value]) -> bool {
    let wrong = |cell: usize, digits: Values| digits.iter().find(|&digit| digit != solution[cell]);
    fill(grid, wrong).is_some_and(|found| found != solution)
}

/// Fills the cell with fewest candidates, again and again. `guess` chooses where there are several.
fn fill(
    mut grid: Grid,
    mut guess: impl FnMut(usize, Values) -> Option<Value>,
) -> Option<Vec<Value>> {
    let (mut guesses, mut dead_ends) = (Vec::new(), 0);
    while !grid.open.is_empty() {
        let [none, singles, pairs, triples] = grid.by_count();
        let mut place_single = |cell| {
            grid.candidates(cell).single().is_some_and(|digit| grid.place(cell, digit).is_ok())
        };
        if !none.is_empty() || !singles.iter().all(&mut place_single) {
            dead_ends += 1;
            let (cell, digit);
            (grid, cell, digit) = guesses.pop().filter(|_| dead_ends < MOST_DEAD_ENDS)?;
            grid.learn(Fact::Not(cell, Values::only(digit))).ok()?;
        } else if singles.is_empty() {
            let cell = pairs.first().or(triples.first()).or(grid.open.first())?;
            let digit = guess(cell, grid.candidates(cell))?;
            guesses.push((grid.clone(), cell, digit));
            grid.place(cell, digit).ok()?;
        }
    }
    Some(grid.entries().to_vec())
}
