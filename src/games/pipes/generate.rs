//! Makes boards backwards: grows a solved network, rewires it wherever the level's reasoning gets
//! stuck, and scrambles it.

use super::grade::level;
use super::network::Network;
use super::rules::Board;
use super::solve::Solver;
use super::stalls::Stalls;
use super::tree::{Habit, Tree};
use crate::kit::{Difficulty, Rng, Size};

/// How many trees may be grown for one board. Hard 4x4 boards need the most: about 15.
const TREES: usize = 2_000;
/// How many times one tree may be rewired. The largest hard boards need about 8.
const ROUNDS: usize = 200;
/// A pocket is rewired once, and once more for each so many of its cells.
const CELLS_A_REWIRING: usize = 24;

/// Boards this small have so few networks that a book may want them all. Growth almost never gives
/// some of them, but [`SHAKES`] leave each about as likely as any other.
const FEW_CELLS: usize = 20;
const SHAKES: usize = 8;

/// A board and its one solution, unless the budget runs out.
pub fn generate(size: Size, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Network)> {
    let habit = if difficulty == Difficulty::Easy { Habit::Winding } else { Habit::Branching };
    for _ in 0..TREES {
        let mut tree = Tree::grow(size, habit, rng);
        if habit == Habit::Branching && size.area() <= FEW_CELLS {
            (0..SHAKES).for_each(|_| tree.shake(rng));
        }
        let Some(mut stalls) = make_fair(&mut tree, difficulty >= Difficulty::Hard, rng) else {
            continue;
        };
        if difficulty == Difficulty::Expert {
            stalls = toughen(&mut tree, stalls, rng);
        }
        if level(stalls, size) == difficulty.max(Difficulty::Medium) {
            return Some((scramble(&tree.network, rng), tree.network));
        }
    }
    None
}

/// Rewires each pocket that reasoning leaves unsettled, until it leaves none. A rewired piece may
/// have been the ground of an earlier deduction, so each round reasons from the start.
fn make_fair(tree: &mut Tree, may_stall: bool, rng: &mut Rng) -> Option<Stalls> {
    for _ in 0..ROUNDS {
        let mut solver = Solver::new(&tree.network);
        solver.agree().ok()?;
        let stalls = if may_stall { solver.reason().ok()? } else { Stalls::default() };
        let pockets = solver.pockets();
        if pockets.is_empty() {
            return Some(stalls);
        }
        for pocket in &pockets {
            for _ in 0..=pocket.len() / CELLS_A_REWIRING {
                tree.rewire(pocket, rng);
            }
        }
    }
    None
}

/// Climbs towards an expert board: shakes the tree, and keeps each change that loses no stall and
/// can still be reasoned out.
fn toughen(tree: &mut Tree, mut best: Stalls, rng: &mut Rng) -> Stalls {
    let size = tree.network.size();
    for _ in 0..2 * size.area() {
        if level(best, size) == Difficulty::Expert {
            break;
        }
        let mut shaken = tree.clone();
        shaken.shake(rng);
        let mut solver = Solver::new(&shaken.network);
        if let Ok(stalls) = solver.reason()
            && stalls.count >= best.count
            && solver.is_done()
        {
            (*tree, best) = (shaken, stalls);
        }
    }
    best
}

/// Turns each piece at random. The solution is the only one, so any other position is unsolved.
pub fn scramble(solution: &Network, rng: &mut Rng) -> Board {
    let mut start = solution.clone();
    while start == *solution {
        for pieces in start.pieces.chunks_mut(16) {
            let mut bits = rng.bits();
            for piece in pieces {
                *piece = piece.spun(bits as i32 & 3);
                bits >>= 2;
            }
        }
    }
    Board { start }
}
