//! A quick proof that a cut is its board's only cover, with no search of where pieces can get to.
//!
//! Take cells as complex numbers, and let `d` lead from a piece's first screw to its second. A
//! quarter turn about the second moves the first by `(1 ± i)d`, and a turn about either multiplies
//! `d` by `±i`. So the first screw never leaves the square lattice that `(1 + i)d` spans. The edge
//! of the workspace may keep a piece from some of those points, but can add none.

use crate::games::polypivot::cover::{self, Place};
use crate::games::polypivot::reach::Frame;
use crate::games::polypivot::rules::{Board, Piece, Pose};
use crate::kit::{Cell, Size, cell};

/// Whether a search within the budget shows that a board has no cover but the one that it is
/// known to have.
pub fn proves_one_cover(board: &Board, budget: usize) -> bool {
    let (target, mut places) = (board.target, Vec::with_capacity(64 * board.pieces.len()));
    for (piece, each) in board.pieces.iter().enumerate() {
        let (frame, screws) = (Frame::of(each), lattice(each, target));
        let poses = screws.iter().flat_map(|&screw| (0..4).map(move |turns| Pose { screw, turns }));
        // With no cover cheaper than another, the search stops at the second.
        Place::list(piece, &frame, target, poses.map(|pose| (pose, 0)), &mut places);
    }
    cover::search(board, &places, budget).is_some_and(|covers| covers.count == 1)
}

/// The cells of the target that the first screw of a piece could come to.
fn lattice(piece: &Piece, target: Size) -> Vec<Cell> {
    let first = piece.start().screw;
    let second = piece.screw_at(piece.start(), piece.screws.len() - 1);
    let (down, across) = (second.row - first.row, second.col - first.col);
    let (down, across) = (down + across, across - down);
    // How many steps of the lattice can lie between the screw and a corner of the target.
    let rows = first.row.abs().max(target.rows - first.row);
    let cols = first.col.abs().max(target.cols - first.col);
    let steps = (rows.pow(2) + cols.pow(2)).checked_div(down.pow(2) + across.pow(2));
    let steps = steps.unwrap_or(0).isqrt();
    let mut cells = Vec::with_capacity(32);
    for m in -steps..=steps {
        let at = |n| cell(first.row + m * down + n * across, first.col + m * across - n * down);
        cells.extend((-steps..=steps).map(at).filter(|&at| target.contains(at)));
    }
    cells
}
