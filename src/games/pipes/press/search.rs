//! Counts the solutions of any board, up to two, by guessing where reasoning runs out.

use crate::games::pipes::network::{Network, Spot};
use crate::games::pipes::rules::Board;
use crate::games::pipes::solve::Solver;
use crate::games::pipes::ways::Ways;
use crate::problem::Problem;

/// How many cells may be reasoned over, summed over all guesses.
const BUDGET: usize = 200_000_000;

/// None, the only solution, or two of several.
pub fn solutions(board: &Board) -> Result<Vec<Network>, Problem> {
    let start = &board.0;
    let (mut found, mut solver) = (Vec::new(), Solver::new(start));
    // Each guess leaves its other branch here: what was known, the cell, and the way now denied.
    let mut branches: Vec<(Vec<Ways>, Spot, Ways)> = Vec::new();
    // Guessing first where guesses have failed keeps a fault in one pocket from being met afresh
    // under every choice in all the others.
    let (mut failures, mut guessed) = (vec![0_u32; start.pieces.len()], 0);
    for _ in 0..BUDGET / start.pieces.len() {
        if solver.reason().is_err() {
            failures[guessed] += 1;
        } else if let Some(spot) = next_guess(&solver.ways, &failures) {
            let (ways, guess) = (solver.ways[spot], Ways::only(solver.ways[spot].first()));
            branches.push((solver.ways.clone(), spot, guess));
            solver.rule_out(spot, ways.minus(guess));
            guessed = spot;
            continue;
        } else if let Some(solution) = solver.solution() {
            found.push(solution);
        } else {
            failures[guessed] += 1;
        }
        let Some((ways, spot, denied)) = branches.pop().filter(|_| found.len() < 2) else {
            return Ok(found);
        };
        solver = Solver::resume(start, ways);
        solver.rule_out(spot, denied);
        guessed = spot;
    }
    Err(Problem::new("the search for this pipes board's solutions ran out of steps")
        .hint("it leaves too much to guesswork; try a smaller board"))
}

fn next_guess(ways: &[Ways], failures: &[u32]) -> Option<Spot> {
    (0..ways.len()).filter(|&spot| !ways[spot].is_settled()).max_by_key(|&spot| failures[spot])
}
