//! The cheapest cover of a board, and whether it has another.

use super::cover::{self, Place};
use super::reach::{Frame, Reach, route};
use super::rules::{Board, Move};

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
    let (mut reach, mut places) = (Reach::new(board), Vec::new());
    for (piece, frame) in board.pieces.iter().map(Frame::of).enumerate() {
        let poses = reach.search(&frame, |_| false).iter().map(|stop| (stop.pose, stop.moves));
        Place::list(piece, &frame, board.target, poses, &mut places);
    }
    let covers = cover::search(board, &places, budget)?;
    let mut homes = vec![Vec::new(); board.pieces.len()];
    for place in &covers.best {
        let corner = board.target.cell(place.corner);
        let pose = Frame::of(&board.pieces[place.piece]).cornered(corner, place.facing);
        homes[place.piece] = board.cells_at(place.piece, pose);
    }
    Some(Solution {
        answer: (covers.count > 0).then(|| route(board, &homes)),
        #[cfg(feature = "press")]
        ambiguous: covers.count > 1,
    })
}
