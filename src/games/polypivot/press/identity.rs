//! One spelling for a cover and its screws, however it is turned or mirrored.

use crate::games::polypivot::rules::{Board, MAX_PIECES, State};
use crate::kit::{Size, Symmetry};

/// The bit that marks a screw in a cell's byte. The rest is the number of its piece.
const SCREW: u8 = 0x80;

/// The least of its eight readings.
pub fn identity(board: &Board, won: &State) -> Vec<u8> {
    let target = board.target;
    let mut cover = vec![0; target.area()];
    for (number, (piece, &pose)) in (0..).zip(board.pieces.iter().zip(&won.poses)) {
        piece.cells_at(pose).for_each(|at| cover[target.index(at)] = number);
        for which in 0..piece.screws.len() {
            cover[target.index(piece.screw_at(pose, which))] |= SCREW;
        }
    }
    Symmetry::least(|symmetry| reading(&cover, target, symmetry))
}

/// A byte a cell, with the pieces numbered afresh in the order in which they appear; then the width.
fn reading(cover: &[u8], target: Size, symmetry: Symmetry) -> Vec<u8> {
    let (mut numbers, mut fresh) = ([None; MAX_PIECES], 0..);
    let mut bytes = Vec::with_capacity(cover.len() + 1);
    symmetry.cells(target).for_each(|at| {
        let byte = cover[target.index(at)];
        let number = &mut numbers[usize::from(byte & !SCREW)];
        *number = number.or_else(|| fresh.next());
        bytes.push(byte & SCREW | number.unwrap_or_default());
    });
    bytes.push(symmetry.size(target).cols as u8);
    bytes
}
