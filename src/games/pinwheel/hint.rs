//! Hints, searched for from the position on the table.

use super::rules::{Board, Fate, Spin, State};
use super::{Pinwheel, code, solve};
use crate::kit::{Status, Step, Table};
use crate::words::Phrase;

pub fn hint(table: &Table<Pinwheel>) -> Step {
    let state = table.state();
    if state.status() != Status::Playing {
        return Step::none("pinwheel.over");
    }
    match solve::shortest(table.board(), state).as_deref() {
        Some(route @ [spin, ..]) => step(table.board(), state, *spin, route.len()),
        _ if state.moves == 0 => Step::none("pinwheel.hint-unsolvable"),
        _ => Step::none("pinwheel.hint-no-win"),
    }
}

/// Its witnesses are the cells where the dots land.
fn step(board: &Board, state: &State, spin: Spin, to_win: usize) -> Step {
    let (mut witnesses, mut pinned) = (Vec::new(), Vec::new());
    for (at, fate) in state.forecast(board, spin).0 {
        if at != spin.pin {
            witnesses.push(at);
        }
        if fate == Fate::Pinned {
            pinned.push(at.into());
        }
    }
    let advice = Phrase::key("pinwheel.hint").with(to_win).with(spin.pin).with(spin.turn);
    let reason = match pinned.len() {
        0 => Phrase::key("pinwheel.hint-lines-up"),
        count => Phrase::key("pinwheel.hint-pins").with(count).with(Phrase::List(pinned)),
    };
    Step {
        cells: vec![spin.pin],
        witnesses,
        moves: vec![code::write_move(spin)],
        ..Step::new("shortest-route", Phrase::Sentences(vec![advice, reason]))
    }
}
