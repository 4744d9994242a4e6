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
    let covers = cover::search(board, &reachable_places(board), budget)?;
    let mut homes = vec![Vec::new(); board.pieces.len()];
    for place in &covers.best {
        homes[place.piece] = board.cells_at(place.piece, place.pose);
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
    let (mut reach, mut places) = (Reach::new(board), Vec::new());
    for (piece, each) in board.pieces.iter().enumerate() {
        let (frame, first) = (Frame::of(each), places.len());
        for stop in reach.search(each, |_| false) {
            if frame.is_within(stop.pose, board.target, 0) {
                let place = Place { piece, pose: stop.pose, moves: stop.moves.into() };
                add_if_new(board, &frame, place, &mut places, first);
            }
        }
    }
    places
}

/// Adds a place, unless one of that piece's, which start at `first`, covers the same cells.
pub fn add_if_new(board: &Board, frame: &Frame, new: Place, places: &mut Vec<Place>, first: usize) {
    let piece = &board.pieces[new.piece];
    let is_same = |old: &Place| {
        frame.corner(old.pose) == frame.corner(new.pose)
            && piece.cells_at(new.pose).all(|at| piece.cells_at(old.pose).any(|other| other == at))
    };
    if !(frame.is_symmetric && places[first..].iter().any(is_same)) {
        places.push(new);
    }
}
