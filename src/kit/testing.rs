//! What the games' own tests share: cells by name, input as a player gives it, and plain English.

use super::{Cell, Game, Input, Key, Playable, Puzzle, Table};
use crate::words::{Phrase, Words};
use std::sync::LazyLock;

pub fn at(name: &str) -> Cell {
    Cell::named(name).unwrap()
}

pub fn english(phrase: &Phrase) -> String {
    static WORDS: LazyLock<Words> = LazyLock::new(|| Words::built_in("en"));
    WORDS.say(phrase)
}

/// A board in play, after some written moves.
pub fn table_after<G: Game>(board: G::Board, moves: &str) -> Table<G> {
    let mut table = Table::new(Puzzle::ungraded(board));
    moves.split_whitespace().for_each(|step| table.replay(step).expect(step));
    table
}

/// What a game hears of a press that comes down on the first cell, crosses the others and lifts.
pub fn gesture(cells: &[Cell]) -> Vec<Input> {
    let (from, to) = (cells[0], cells[cells.len() - 1]);
    if cells.iter().all(|&at| at == from) {
        return vec![Input::Press(from), Input::Tap { at: from, shift: false }];
    }
    let drags = cells[1..].iter().map(|&to| Input::Drag { from, to });
    [Input::Press(from)].into_iter().chain(drags).chain([Input::Drop { from, to }]).collect()
}

/// Makes that gesture on a table.
pub fn stroke(table: &mut impl Playable, cells: &[Cell]) {
    for input in gesture(cells) {
        table.set_cursor(input.target().unwrap());
        table.input(input);
    }
}

/// Presses a key, and says whether the game took it.
pub fn press(table: &mut impl Playable, key: Key) -> bool {
    table.input(Input::Key { key, shift: false })
}
