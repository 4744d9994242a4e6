//! The cheapest cover of a board, and whether it has another.

use super::cover::{self, Place};
use super::reach::{Frame, Reach, route};
use super::rules::{Board, Move};
use crate::kit::Cell;

/// How many places a search may look at: a few seconds' work.
pub const BUDGET: usize = 500_000_000;

pub struct Solution {
    /// The fewest moves to any cover.
    pub answer: Option<Vec<Move>>,
    #[cfg(feature = "press")]
    pub ambiguous: bool,
}

/// `None` if the budget runs out.
pub fn solve(board: &Board, budget: usize) -> Option<Solution> {
    let covers = cover::search(board, &places(board), budget)?;
    Some(Solution {
        answer: (covers.count > 0).then(|| route(board, &homes(board, &covers.best))),
        #[cfg(feature = "press")]
        ambiguous: covers.count > 1,
    })
}

/// Everywhere in the target that each piece can get to, nearest first.
pub fn places(board: &Board) -> Vec<Place> {
    let (mut reach, mut places) = (Reach::new(board), Vec::new());
    for (piece, each) in board.pieces.iter().enumerate() {
        let frame = Frame::of(each);
        let stops = reach.search(&frame, each.start(), |_| false);
        let poses = stops.iter().map(|stop| (stop.pose, stop.moves));
        Place::list(piece, &frame, board.target, poses, &mut places);
    }
    places
}

/// The cells of each piece in a cover.
pub fn homes(board: &Board, cover: &[Place]) -> Vec<Vec<Cell>> {
    let mut homes = vec![Vec::new(); board.pieces.len()];
    for place in cover {
        homes[place.piece] = place.cells(board);
    }
    homes
}
