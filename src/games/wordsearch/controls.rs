//! Choosing a run of letters: by a drag, by a tap at each end, or by keys.

use super::WordSearch;
use super::run::Run;
use crate::kit::{Cell, Input, Key, Table};
use crate::words::Phrase;

#[derive(Default)]
pub struct Controls {
    /// The run that is being chosen. After one tap it is a single cell.
    pub chosen: Option<Run>,
}

pub fn input(table: &mut Table<WordSearch>, input: Input) -> bool {
    let size = table.board().size;
    match (input, table.controls.chosen) {
        (Input::Drag { from, to }, _) | (Input::Arrived(to), Some(Run { from, .. })) => {
            table.controls.chosen = Some(Run::snapped(from, to, size));
        }
        (Input::Drop { from, to }, _) => offer(table, Run::snapped(from, to, size)),
        (Input::Tap { at, .. }, _) => tap(table, at),
        (Input::Key { key: Key::Activate, .. }, _) => tap(table, table.cursor),
        (Input::Key { key: Key::Escape, .. }, Some(_)) | (Input::Cancel | Input::Rewound, _) => {
            table.controls.chosen = None;
        }
        // The bank is part of the picture, so a screen reader is told it on request.
        (Input::Key { key: Key::Letter(b'w'), .. }, _) => {
            let missing =
                table.state().missing(table.board()).map(|word| word.shown.clone().into());
            table.speak(Phrase::key("wordsearch.to-find").with(Phrase::List(missing.collect())));
        }
        _ => return false,
    }
    true
}

/// A second tap ends the run, unless it is out of line with the first: then it starts another.
fn tap(table: &mut Table<WordSearch>, at: Cell) {
    let run = table.controls.chosen.map(|chosen| Run { to: at, ..chosen });
    match run.filter(|run| run.is_straight()) {
        Some(run) => offer(table, run),
        None => {
            table.controls.chosen = Some(Run { from: at, to: at });
            table.speak(Phrase::key("wordsearch.started").with(at));
        }
    }
}

fn offer(table: &mut Table<WordSearch>, run: Run) {
    table.controls.chosen = None;
    if run.from == run.to || !table.play(&run) {
        return;
    }
    let is_this = |found: &Option<Run>| *found == Some(run) || *found == Some(run.reversed());
    if let Some(word) = table.state().0.iter().position(is_this) {
        table.speak(
            Phrase::key("wordsearch.now-found").with(table.board().words[word].shown.clone()),
        );
    }
}
