//! Why a hand-made board has no solution: any deal can be sorted, so its limit is too low.

use super::notation;
use crate::games::quartets::rules::{Board, Swap};
use crate::games::quartets::solve;
use crate::kit::Failure;

pub fn failure(board: &Board) -> Failure {
    let swaps = solve::shortest(&board.tiles);
    let (limit, needed) = (board.limit, swaps.len() as u32);
    let mended = Board { limit: needed, ..board.clone() };
    Failure {
        cells: swaps.iter().flat_map(|&Swap(one, other)| [one, other]).collect(),
        cause: format!("it takes {needed} swaps at the least, but its limit is {limit}"),
        mend: Failure::mended(&[format!("raise the limit to {needed}")], &notation::write(&mended)),
    }
}
