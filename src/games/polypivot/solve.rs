//! The cheapest cover of a board, and whether it has another.

use super::cover::{self, Place};
use super::reach::{Frame, Reach, Stop, route};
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
    let covers = cover::search(board, &reachable_places(board), budget)?;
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

/// Whether a search within the budget proves that there is exactly one cover.
#[cfg(feature = "press")]
pub fn has_one_cover(board: &Board, budget: usize) -> bool {
    let mut places = reachable_places(board);
    // With no cover cheaper than another, the search stops at the second.
    places.iter_mut().for_each(|place| place.moves = 0);
    cover::search(board, &places, budget).is_some_and(|covers| covers.count == 1)
}

/// Everywhere inside the target that each piece can get to, with the fewest moves that it takes.
fn reachable_places(board: &Board) -> Vec<Place> {
    let (mut reach, mut places) = (Reach::new(board), Vec::with_capacity(64 * board.pieces.len()));
    for (piece, frame) in board.pieces.iter().map(Frame::of).enumerate() {
        // A symmetric piece can cover the same cells in several poses. The nearest counts.
        let (period, mut shapes_at) = (frame.period(), vec![0u8; board.target.area()]);
        for &Stop { pose, moves, .. } in reach.search(&frame, |_| false) {
            if frame.is_within(pose, board.target, 0) {
                let (corner, facing) =
                    (board.target.index(frame.corner(pose)), pose.facing() & (period - 1));
                if shapes_at[corner] >> facing & 1 == 0 {
                    shapes_at[corner] |= 1 << facing;
                    places.push(Place { piece, facing, corner, moves: moves.into() });
                }
            }
        }
    }
    places
}
