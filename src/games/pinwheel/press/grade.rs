//! What each level promises of its boards.

use super::greedy::Greedy;
use crate::games::pinwheel::positions::Positions;
use crate::games::pinwheel::rules::Board;
use crate::kit::Difficulty;
use std::ops::RangeInclusive;

/// One level's boards.
pub struct Band {
    pub difficulty: Difficulty,
    pub dots: usize,
    pub par: RangeInclusive<usize>,
    /// The greatest chance that the greedy player may have of making par.
    pub greedy: f64,
    /// The shortest side at which the generator is sure to find such boards.
    pub least_side: i32,
}

pub const BANDS: &[Band] = &[
    Band { difficulty: Difficulty::Easy, dots: 3, par: 3..=4, greedy: 1.0, least_side: 4 },
    Band { difficulty: Difficulty::Medium, dots: 4, par: 5..=6, greedy: 0.5, least_side: 5 },
    Band { difficulty: Difficulty::Hard, dots: 5, par: 7..=8, greedy: 0.0, least_side: 5 },
    Band { difficulty: Difficulty::Expert, dots: 6, par: 9..=10, greedy: 0.0, least_side: 6 },
];

impl Band {
    /// Whether the greedy player does badly enough on a board with this par.
    pub fn foils(&self, greedy: &mut Greedy, positions: &mut Positions, par: usize) -> bool {
        self.greedy >= 1.0 || greedy.chance(positions, par) <= self.greedy
    }
}

/// The level whose promises a board with this par keeps, if any.
pub fn grade(board: &Board, par: usize) -> Option<Difficulty> {
    let dots = board.dots.len();
    let band = BANDS.iter().find(|band| band.dots == dots && band.par.contains(&par))?;
    let mut positions = Positions::new(board.size, dots);
    positions.load(&board.dots, &board.anchors, &[]);
    band.foils(&mut Greedy::default(), &mut positions, par).then_some(band.difficulty)
}
