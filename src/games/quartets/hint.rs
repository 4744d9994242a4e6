//! Clues: two tiles that belong together and lie in different rows.

use super::Quartets;
use super::describe::tile_at;
use super::rules::{State, Tile, counts};
use crate::kit::{Status, Step, Table};
use crate::words::Phrase;

/// A tile in the row where most of its group lies, with each of the group's strays in turn. The
/// most advanced groups come first, since finishing those first keeps within the swaps needed.
pub fn clues(state: &State) -> Vec<[Tile; 2]> {
    let (counts, mut clues) = (counts(&state.tiles), Vec::<[Tile; 2]>::new());
    for together in (1..=3).rev() {
        for (index, &anchor) in state.tiles.iter().enumerate() {
            let (row, group) = (index / 4, anchor.group());
            if counts[row][group] != together || clues.iter().any(|clue| clue[0].group() == group) {
                continue;
            }
            for (index, &stray) in state.tiles.iter().enumerate() {
                if stray.group() == group && index / 4 != row {
                    clues.push([anchor, stray]);
                }
            }
        }
    }
    clues
}

/// The best clue or, while one is still in view, the next after it.
pub fn hint(table: &mut Table<Quartets>) -> Step {
    let state = table.state();
    match state.status() {
        Status::Playing => {}
        Status::Won => return Step::none("quartets.won"),
        Status::Lost => return Step::none("quartets.lost"),
    }
    let (clues, in_view) = (clues(state), table.controls.clue(state));
    let next = clues.iter().position(|&clue| Some(clue) == in_view).map_or(0, |last| last + 1);
    let clue = clues[next % clues.len()];
    let [a, b] = clue.map(|tile| state.place_of(tile));
    let named = |at| tile_at("quartets.tile-at", table, at);
    let say = Phrase::key("quartets.clue").with(named(a)).with(named(b));
    table.controls.last_clue = Some(clue);
    table.controls.clues += 1;
    let moves = super::solve::shortest(&table.state().tiles)
        .iter()
        .take(1)
        .map(|swap| swap.name())
        .collect();
    Step { cells: vec![a, b], moves, ..Step::new("belong-together", say) }
}
