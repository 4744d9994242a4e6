//! What each level takes.

use super::network::{Plot, Spot};
use crate::kit::{Difficulty, Size};

/// The places where reasoning from neighbours ran out, and a loop or an island had to be ruled out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stalls {
    pub count: usize,
    /// A bit for each quarter of the board that holds one.
    quarters: u8,
}

impl Stalls {
    /// Counts one stall, which lies at the middle of the cells that were ruled on.
    pub fn add(&mut self, plot: Plot, spots: impl Iterator<Item = Spot>) {
        let (mut down, mut across) = (0, 0);
        for at in spots.map(|spot| plot.cell(spot)) {
            down += 2 * at.row + 1 - plot.size.rows;
            across += 2 * at.col + 1 - plot.size.cols;
        }
        self.count += 1;
        // A stall on a middle line is in no quarter, so a mirrored board has the same grade.
        if down != 0 && across != 0 {
            self.quarters |= 1 << (2 * u8::from(down > 0) + u8::from(across > 0));
        }
    }

    /// The level of a board that was reasoned out with these stalls. With none it is `Medium`:
    /// easy boards differ in their shape, and not in the reasoning that they take.
    pub fn level(self, size: Size) -> Difficulty {
        let roomy = size.cols.min(size.rows) >= least_side(Difficulty::Expert);
        if self.count == 0 {
            Difficulty::Medium
        } else if roomy && self.count >= expert_stalls(size) && self.quarters.count_ones() >= 2 {
            Difficulty::Expert
        } else {
            Difficulty::Hard
        }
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
    let level = solver.reason().ok()?.level(network.size());
    // About a tenth of a winding tree's pieces are forks, and over a quarter of a branching one's.
    let forks = network.pieces.iter().filter(|piece| piece.ends() > 2).count();
    let easy = level == Difficulty::Medium && 6 * forks <= network.size().area();
    solver.is_done().then_some(if easy { Difficulty::Easy } else { level })
}
