//! Hints, searched for from the position on the table.

use super::{Pinwheel, solve};
use crate::kit::{Hint, Status, Table};
use crate::words::Phrase;

pub fn hint(table: &Table<Pinwheel>) -> Hint {
    let state = table.state();
    if state.status() != Status::Playing {
        return Hint::only("pinwheel.over");
    }
    match solve::shortest(table.board(), state).as_deref() {
        Some(route @ [spin, ..]) => Hint {
            cells: vec![spin.pin],
            say: Phrase::key("pinwheel.hint").with(route.len()).with(spin.pin).with(spin.turn),
        },
        _ if state.moves == 0 => Hint::only("pinwheel.hint-unsolvable"),
        _ if state.undos_left() == 0 => Hint::only("pinwheel.hint-reset"),
        _ => Hint::only("pinwheel.hint-undo"),
    }
}
