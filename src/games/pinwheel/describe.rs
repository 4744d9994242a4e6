//! The board in words, for screen readers.

use super::Pinwheel;
use super::controls::{TURNS, forecast, pin};
use super::rules::{Fate, Forecast};
use crate::kit::{Cell, Table};
use crate::words::Phrase;

pub fn cells(table: &Table<Pinwheel>) -> Vec<Phrase> {
    let (board, state) = (table.board(), table.state());
    let forecasts = TURNS.map(|turn| (turn, forecast(table, turn)));
    let describe = |at: Cell| {
        let holds = if state.pinned.contains(&at) {
            "pinwheel.cell-pinned"
        } else if state.loose.contains(&at) {
            "pinwheel.cell-dot"
        } else if board.anchors.contains(&at) {
            "pinwheel.cell-anchor"
        } else {
            "pinwheel.cell-empty"
        };
        let mut words = Phrase::List(Vec::new()).with(at).with(Phrase::key(holds));
        if pin(table) == Some(at) {
            words = words.with(Phrase::key("pinwheel.cell-pin"));
        }
        for (turn, forecast) in &forecasts {
            let landing = forecast
                .as_ref()
                .and_then(|Forecast(landings)| landings.iter().find(|(cell, _)| *cell == at));
            let ghost = match landing {
                Some((_, Fate::Loose)) => "pinwheel.ghost-lands",
                Some((_, Fate::Pinned)) => "pinwheel.ghost-pinned",
                Some((_, Fate::Crash)) => "pinwheel.ghost-crashes",
                None => continue,
            };
            words = words.with(Phrase::key(ghost).with(*turn));
        }
        words
    };
    board.size.cells().map(describe).collect()
}
