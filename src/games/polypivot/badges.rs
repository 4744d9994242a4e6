//! Where the two ghosts of the chosen piece have their round badges, which are buttons too.

use super::pieces::best_cell;
use super::rules::{Board, Move, State};
use crate::kit::{Cell, cell};

/// The cell of a move's badge. `None` if the move has no room, and so no ghost.
pub fn seat(board: &Board, state: &State, step: Move) -> Option<Cell> {
    let piece = step.screw.piece;
    let ghost = board.cells_at(piece, board.landing(state, step)?);
    let body = board.cells_at(piece, state.poses[piece]);
    let pin = board.screw_at(state, step.screw);
    let screws: Vec<Cell> =
        board.screws().into_iter().map(|screw| board.screw_at(state, screw)).collect();
    // Far from the pin, and if it can be, clear of screws, of the other ghost and of the piece.
    Some(best_cell(&ghost, &|at| {
        // The other ghost is this one after a half turn.
        let opposite = cell(2 * pin.row - at.row, 2 * pin.col - at.col);
        at.distance(pin)
            - 256 * i32::from(screws.contains(&at))
            - 128 * i32::from(ghost.contains(&opposite))
            - 64 * i32::from(body.contains(&at))
    }))
}
