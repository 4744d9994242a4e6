//! Why a hand-made board has no solution.

use crate::games::pinwheel::rules::Board;
use crate::kit::{Cell, Failure, listed};

/// A quarter turn about a cell keeps every dot on its own colour of a chessboard.
pub fn failure(board: &Board) -> Failure {
    let on = |cells: &[Cell], colour: i32| -> Vec<Cell> {
        cells.iter().copied().filter(|at| (at.row + at.col) % 2 == colour).collect()
    };
    let crowded = [0, 1]
        .into_iter()
        .find(|&colour| on(&board.dots, colour).len() > on(&board.anchors, colour).len());
    let cells = crowded.map_or_else(|| board.dots.clone(), |colour| on(&board.dots, colour));
    let names = listed(&cells.iter().map(|at| at.name()).collect::<Vec<_>>());
    let (cause, mend) = match crowded {
        Some(_) => (
            format!(
                "dots keep to their colour of a chessboard, and there are too few anchors on the colour of {names}"
            ),
            "move one of those dots, or an anchor of the other colour, by one cell",
        ),
        None => (
            format!("no spins bring the dots at {names} all home without one leaving the board"),
            "give them more room, or take away a dot and an anchor",
        ),
    };
    Failure { cells, cause, mend: mend.into() }
}
