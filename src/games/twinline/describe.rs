//! The board in words, for screen readers.

use super::board::Board;
use super::rules::{Owner, State};
use crate::kit::Cell;
use crate::words::Phrase;

/// A cell's name, its number or ghost, and the ways in which a line leaves it.
pub fn cell(board: &Board, state: &State, at: Cell) -> Phrase {
    let mut parts = vec![at.into()];
    let label = board.label(at);
    if label != 0 {
        let key = match label {
            ..0 => "twinline.cell-ghost",
            2.. if board.is_end(at) => "twinline.cell-last",
            _ => "twinline.cell-number",
        };
        parts.push(Phrase::key(key).with(label.unsigned_abs()));
    }
    let ways = Phrase::List(state.links(board, at).map(Phrase::from).collect());
    match state.owner(board, at) {
        Some(Owner::Line) => parts.push(Phrase::key("twinline.cell-line").with(ways)),
        Some(Owner::Twin) => parts.push(Phrase::key("twinline.cell-twin").with(ways)),
        None if label == 0 => parts.push(Phrase::key("twinline.cell-empty")),
        None => {}
    }
    Phrase::List(parts)
}
