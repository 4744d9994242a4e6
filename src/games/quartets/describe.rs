//! The board in words, for screen readers.

use super::Quartets;
use crate::kit::{Cell, Table};
use crate::words::Phrase;

/// The phrase `key`, with a cell's name and its tile's.
pub fn tile_at(key: &'static str, table: &Table<Quartets>, at: Cell) -> Phrase {
    Phrase::key(key).with(at).with(table.board().face(table.state().tile(at)).label.clone())
}

pub fn cells(table: &Table<Quartets>) -> Vec<Phrase> {
    let (board, state, controls) = (table.board(), table.state(), &table.controls);
    let describe = |at: Cell| {
        if let Some(group) = state.locked(at.row) {
            return tile_at("quartets.cell-locked", table, at)
                .with(board.groups[group].name.clone());
        }
        let key = if controls.picked == Some(at) {
            "quartets.cell-picked"
        } else if controls.clue(state).is_some_and(|clue| clue.contains(&state.tile(at))) {
            "quartets.cell-clue"
        } else {
            "quartets.cell"
        };
        tile_at(key, table, at)
    };
    board.size().cells().map(describe).collect()
}
