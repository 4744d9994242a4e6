//! The hint: the piece in most trouble. It gives no move away.

use super::occupancy::Occupancy;
use super::rules::{Board, State};
use crate::kit::Step;
use crate::words::Phrase;

pub fn most_trouble(board: &Board, state: &State) -> Step {
    let occupancy = Occupancy::of(board, state);
    let mut hint = Step::none("polypivot.won");
    let mut worst = (0, 0);
    for (piece, &pose) in state.poses.iter().enumerate() {
        let cells = board.cells_at(piece, pose);
        let (outside, shared) = occupancy.trouble(piece, &cells);
        // A piece that sticks out is surely wrong, while one that is overlapped may be home.
        let trouble = (outside + shared, outside);
        if trouble > worst {
            let say = Phrase::key("polypivot.hint").with(piece + 1).with(outside).with(shared);
            (worst, hint) = (trouble, Step { cells, ..Step::new("most-trouble", say) });
        }
    }
    hint
}
