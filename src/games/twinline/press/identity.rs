//! One spelling for a board's numbers, however it is turned or mirrored.

use crate::games::twinline::board::Board;
use crate::kit::Symmetry;

/// A puzzle numbered from its other end is solved by the same steps, so it is the same puzzle.
pub fn identity(board: &Board) -> Vec<u8> {
    let mut least = Symmetry::least(|symmetry| {
        let place = |&at| board.index(symmetry.cell(at, board.size())) as u8;
        let forwards: Vec<u8> = board.numbers().iter().map(place).collect();
        let backwards: Vec<u8> = forwards.iter().rev().copied().collect();
        forwards.min(backwards)
    });
    least.push(board.side() as u8);
    least
}
