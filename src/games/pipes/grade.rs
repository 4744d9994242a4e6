//! What each level takes.

use super::stalls::Stalls;
use crate::kit::{Difficulty, Size};

/// The level of a board that was reasoned out with these stalls. With none it is `Medium`: easy
/// boards differ in their shape, and not in the reasoning that they take.
pub fn level(stalls: Stalls, size: Size) -> Difficulty {
    let is_roomy = size.cols.min(size.rows) >= least_side(Difficulty::Expert);
    if stalls.count == 0 {
        Difficulty::Medium
    } else if is_roomy && stalls.count >= expert_stalls(size) && stalls.spread() >= 2 {
        Difficulty::Expert
    } else {
        Difficulty::Hard
    }
}

/// The fewest columns and rows with room for a level's stalls.
pub const fn least_side(difficulty: Difficulty) -> i32 {
    match difficulty {
        Difficulty::Expert => 7,
        Difficulty::Hard => 4,
        _ => 3,
    }
}

/// The fewest stalls of an expert board: about twice what a branching tree has by chance.
const fn expert_stalls(size: Size) -> usize {
    3 + size.area() / 100
}

/// The level of any board that can be reasoned out.
#[cfg(feature = "press")]
pub fn grade(network: &super::network::Network) -> Option<Difficulty> {
    let mut solver = super::solve::Solver::new(network);
    let level = level(solver.reason().ok()?, network.size());
    // About a tenth of a winding tree's pieces are forks, and over a quarter of a branching one's.
    let forks = network.pieces.iter().filter(|piece| piece.ends() > 2).count();
    let easy = level == Difficulty::Medium && 6 * forks <= network.size().area();
    solver.is_done().then_some(if easy { Difficulty::Easy } else { level })
}
