//! Counts the solutions of any board, up to two, by guessing where reasoning runs out.

use super::network::{Network, Slot};
use super::solve::Solver;
use super::ways::Ways;

/// How many cells may be reasoned over, summed over all guesses.
const BUDGET: usize = 200_000_000;

/// No solution, the only one, or two of several. `None` if the budget runs out.
pub fn solutions(start: &Network) -> Option<Vec<Network>> {
    let (mut found, mut solver) = (Vec::new(), Solver::new(start));
    // Each guess leaves its other branch here: what was known, the cell, and the way now denied.
    let mut branches: Vec<(Vec<Ways>, Slot, Ways)> = Vec::new();
    // Guessing first where guesses have failed keeps a fault in one pocket from being met afresh
    // under every choice in all the others.
    let (mut failures, mut guessed) = (vec![0_u32; start.pieces.len()], 0);
    for _ in 0..BUDGET / start.pieces.len() {
        if solver.reason().is_err() {
            failures[guessed] += 1;
        } else if let Some(slot) = next_guess(&solver.ways, &failures) {
            let (ways, guess) = (solver.ways[slot], Ways::only(solver.ways[slot].first()));
            branches.push((solver.ways.clone(), slot, guess));
            solver.rule_out(slot, ways.minus(guess));
            guessed = slot;
            continue;
        } else if let Some(solution) = solver.solution() {
            found.push(solution);
        } else {
            failures[guessed] += 1;
        }
        let Some((ways, slot, denied)) = branches.pop().filter(|_| found.len() < 2) else {
            return Some(found);
        };
        solver = Solver::resume(start, ways);
        solver.rule_out(slot, denied);
        guessed = slot;
    }
    None
}

fn next_guess(ways: &[Ways], failures: &[u32]) -> Option<Slot> {
    (0..ways.len()).filter(|&slot| !ways[slot].is_settled()).max_by_key(|&slot| failures[slot])
}
