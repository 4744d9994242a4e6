//! Hints: two tiles that belong together and lie in different rows, and a swap that joins them.

use super::Quartets;
use super::rules::{State, Swap, Tile, counts};
use super::solve::shortest;
use crate::kit::{Status, Step, Table, cell};
use crate::words::Phrase;

/// An anchor, and a stray of its group in another row.
pub type Clue = [Tile; 2];

/// A tile in the row where most of its group lies, with each of the group's strays in turn. The
/// most advanced groups come first, since finishing those first keeps within the swaps needed.
pub fn clues(state: &State) -> Vec<Clue> {
    let (counts, mut clues) = (counts(&state.tiles), Vec::<Clue>::new());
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

/// The clue that is in view, for as long as following it can win. Otherwise a clue on a shortest
/// way to a win, which counts as another only if none was in view.
pub fn hint(table: &mut Table<Quartets>) -> Step {
    let (board, state) = (table.board(), table.state());
    match state.status() {
        Status::Playing => {}
        Status::Won => return Step::none("quartets.won"),
        Status::Lost => return Step::none("quartets.lost"),
    }
    let (answer, moves_left) = (shortest(&state.tiles), (board.limit - state.spent()) as usize);
    if answer.len() > moves_left {
        return Step::none("quartets.out-of-reach");
    }
    let in_view = table.controls.clue(state);
    let with_swap = |clue, most| joining_swap(state, clue, most).map(|swap| (clue, swap));
    let (clue, swap) = in_view
        .and_then(|clue| with_swap(clue, answer.len()).or_else(|| with_swap(clue, moves_left)))
        .or_else(|| clues(state).into_iter().find_map(|clue| with_swap(clue, answer.len())))
        .unwrap_or_else(|| (clue_for(state, answer[0]), answer[0]));
    let [anchor, stray] = clue;
    let mut say = Phrase::key("quartets.clue");
    for tile in [anchor, stray, state.tile(swap.1)] {
        say = say.with(board.face(tile).label.clone());
    }
    let step = Step {
        cells: vec![swap.0, swap.1],
        witnesses: vec![state.place_of(anchor)],
        moves: vec![swap.name()],
        ..Step::new("belong-together", say)
    };
    table.controls.last_clue = Some(clue);
    table.controls.clues += u32::from(in_view.is_none());
    step
}

/// A swap that takes the stray to its anchor's row, and begins a win of at most `most` swaps.
fn joining_swap(state: &State, [anchor, stray]: Clue, most: usize) -> Option<Swap> {
    let (size, from, row) = (state.size(), state.place_of(stray), state.place_of(anchor).row);
    (0..4).map(|col| Swap(from, cell(row, col))).find(|&Swap(from, to)| {
        let mut tiles = state.tiles.clone();
        tiles.swap(size.index(from), size.index(to));
        state.tile(to).group() != anchor.group() && shortest(&tiles).len() < most
    })
}

/// The tile that `swap` takes home, after one of its group from another row.
fn clue_for(state: &State, swap: Swap) -> Clue {
    let stray = state.tile(swap.0);
    let is_anchor =
        |&tile: &Tile| tile.group() == stray.group() && state.place_of(tile).row != swap.0.row;
    [state.tiles.iter().copied().find(is_anchor).unwrap_or(stray), stray]
}
