//! Makes boards backwards: grows a solved network, rewires it wherever the level's reasoning gets
//! stuck, and scrambles it.

use super::grade::Stalls;
use super::network::Network;
use super::rules::Board;
use super::solve::Solver;
use super::tree::{Habit, Tree};
use crate::games::{Difficulty, Rng, Size};

/// How many cells may be reasoned over for one board: thousands of times the usual need.
const BUDGET: usize = 200_000_000;
/// A pocket is rewired once, and once more for each so many of its cells.
const CELLS_A_REWIRING: usize = 24;

/// A board and its one solution, unless the budget runs out.
pub fn generate(size: Size, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Network)> {
    let habit = match difficulty {
        Difficulty::Expert => Habit::Branching { swerve: 200 },
        Difficulty::Hard | Difficulty::Medium => Habit::Branching { swerve: 0 },
        _ => Habit::Winding,
    };
    let mut tree = Tree::grow(size, habit, rng);
    for _ in 0..BUDGET / size.area() {
        let mut solver = Solver::new(&tree.network);
        let stalls = if difficulty >= Difficulty::Hard {
            solver.reason().ok()?
        } else {
            solver.agree().ok().map(|()| Stalls::default())?
        };
        let pockets = solver.pockets();
        for pocket in &pockets {
            for _ in 0..=pocket.len() / CELLS_A_REWIRING {
                tree.rewire(pocket, rng);
            }
        }
        if pockets.is_empty() {
            if stalls.level(size) == difficulty.max(Difficulty::Medium) {
                return Some((scramble(&tree.network, rng), tree.network));
            }
            tree = Tree::grow(size, habit, rng);
        }
    }
    None
}

/// Turns each piece at random. The solution is the only one, so any other position is unsolved.
fn scramble(solution: &Network, rng: &mut Rng) -> Board {
    let mut start = solution.clone();
    while start == *solution {
        for pieces in start.pieces.chunks_mut(16) {
            let mut bits = rng.bits();
            for piece in pieces {
                *piece = piece.spun(bits & 3);
                bits >>= 2;
            }
        }
    }
    Board(start)
}
