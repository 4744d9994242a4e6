//! One spelling for a board, however it is turned or mirrored.

use crate::games::pinwheel::rules::Board;
use crate::kit::{Cell, Symmetry};

/// The least of the eight readings of its size, its dots and its anchors.
pub fn identity(board: &Board) -> Vec<u8> {
    let seen = |symmetry: Symmetry| {
        let size = symmetry.size(board.size);
        let bit = |&at: &Cell| 1_u128 << size.index(symmetry.cell(at, board.size));
        let set = |cells: &[Cell]| cells.iter().map(bit).sum::<u128>();
        [size.cols as u128, size.rows as u128, set(&board.dots), set(&board.anchors)]
    };
    let least = Symmetry::least(seen);
    least.into_iter().flat_map(u128::to_le_bytes).collect()
}
