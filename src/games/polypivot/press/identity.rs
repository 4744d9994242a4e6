//! One spelling for a cover and its screws, however it is turned or mirrored.

use crate::games::polypivot::rules::{Board, MAX_PIECES, State};
use crate::kit::Symmetry;

/// The least of its eight readings.
pub fn identity(board: &Board, won: &State) -> Vec<u8> {
    Symmetry::least(|symmetry| reading(board, won, symmetry))
}

/// A byte a cell, with the pieces numbered afresh in the order in which they appear; then the width.
fn reading(board: &Board, won: &State, symmetry: Symmetry) -> Vec<u8> {
    const SCREW: u8 = 0x80;
    let seen = symmetry.size(board.target);
    let index = |at| seen.index(symmetry.cell(at, board.target));
    let mut bytes = vec![0; seen.area()];
    for (number, (piece, &pose)) in (0..).zip(board.pieces.iter().zip(&won.poses)) {
        piece.cells_at(pose).for_each(|at| bytes[index(at)] = number);
        (0..piece.screws.len())
            .for_each(|which| bytes[index(piece.screw_at(pose, which))] |= SCREW);
    }
    let (mut numbers, mut fresh) = ([None; MAX_PIECES], 0..);
    for byte in &mut bytes {
        let number = &mut numbers[usize::from(*byte & !SCREW)];
        *number = number.or_else(|| fresh.next());
        *byte = *byte & SCREW | number.unwrap_or_default();
    }
    bytes.push(seen.cols as u8);
    bytes
}
