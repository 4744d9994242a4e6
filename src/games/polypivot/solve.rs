//! The cheapest cover of a board, and whether it has another.

use super::PolyPivot;
use super::cover::{self, Goal, Place};
use super::reach::{Frame, Reach, route};
use super::rules::Board;
use crate::games::Solved;
use crate::problem::Problem;

/// How many places a search may look at: a few seconds' work.
pub const BUDGET: usize = 500_000_000;

pub fn solve(board: &Board, budget: usize) -> Result<Solved<PolyPivot>, Problem> {
    let mut places = reachable_places(board);
    places.sort_by_key(|place| place.moves);
    let mut covers = cover::search(board, &places, Goal::Cheapest, budget).ok_or_else(|| {
        Problem::new(format!("the search for this board's cover stopped after {budget} steps"))
            .hint("use larger pieces, or give fewer of them a second screw")
    })?;
    covers.best.sort_by_key(|place| place.piece);
    let homes: Vec<_> = covers.best.iter().map(|at| board.cells_at(at.piece, at.pose)).collect();
    let answer = (covers.count > 0).then(|| route(board, &homes));
    Ok(Solved { answer, ambiguous: covers.count > 1 })
}

/// Whether a search within the budget proves that there is exactly one cover.
pub fn has_one_cover(board: &Board, budget: usize) -> bool {
    let covers = cover::search(board, &reachable_places(board), Goal::Count, budget);
    covers.is_some_and(|covers| covers.count == 1)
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
