//! Hints, searched for from the position on the table.

use super::{Pinwheel, code, solve};
use crate::kit::{Status, Step, Table};
use crate::words::Phrase;

pub fn hint(table: &Table<Pinwheel>) -> Step {
    let state = table.state();
    if state.status() != Status::Playing {
        return Step::none("pinwheel.over");
    }
    match solve::shortest(table.board(), state).as_deref() {
        Some(route @ [spin, ..]) => Step {
            cells: vec![spin.pin],
            moves: vec![code::write_move(*spin)],
            ..Step::new(
                "shortest-route",
                Phrase::key("pinwheel.hint").with(route.len()).with(spin.pin).with(spin.turn),
            )
        },
        _ if state.moves == 0 => Step::none("pinwheel.hint-unsolvable"),
        _ => Step::none("pinwheel.hint-no-win"),
    }
}
