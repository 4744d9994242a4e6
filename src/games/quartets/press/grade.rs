//! The level of a board from elsewhere.

use crate::games::quartets::generate::Tier;
use crate::games::quartets::rules::Board;
use crate::kit::Difficulty;

/// The level whose deals have this board's head starts and limit.
pub fn grade(board: &Board) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&difficulty| {
        let tier = Tier::of(difficulty);
        board.head_starts() == tier.shape(board.rows()).head_starts()
            && board.limit == board.needed() + tier.allowance
    })
}
