//! Where a hand-made board goes wrong, and what would mend it.

use super::notation;
use crate::games::polypivot::cover::{self, Place};
use crate::games::polypivot::names::cell_name;
use crate::games::polypivot::rules::Board;
use crate::games::polypivot::solve::{BUDGET, homes, places, solve};
use crate::kit::{Cell, Failure, listed};

/// How many moved screws are tried as a mend, and how many places each search may look at.
const MOST_TRIED: usize = 60;
const TRIAL_BUDGET: usize = 5_000_000;

pub fn failure(board: &Board) -> Option<Failure> {
    let places = places(board);
    let covers = cover::search(board, &places, BUDGET)?;
    if covers.count == 0 {
        return Some(impossible(board, &places));
    }
    let (one, other) =
        (homes(board, &covers.best), homes(board, &another(board, &places, &covers.best)?));
    let stays = |piece: usize| one[piece].iter().all(|at| other[piece].contains(at));
    let pieces: Vec<_> = (0..one.len()).filter(|&piece| !stays(piece)).collect();
    let numbers: Vec<_> = pieces.iter().map(|piece| (piece + 1).to_string()).collect();
    let mut cells: Vec<_> = pieces.iter().flat_map(|&piece| one[piece].clone()).collect();
    cells.sort();
    let mend =
        moved_screw(board, &pieces).unwrap_or_else(|| "join two of those pieces into one".into());
    let mut failure = Failure::differing(cells, mend);
    failure.cause += &format!(", which pieces {} can fill in either way", listed(&numbers));
    Some(failure)
}

/// Any other cover lacks at least one of this one's places.
fn another(board: &Board, places: &[Place], cover: &[Place]) -> Option<Vec<Place>> {
    cover.iter().find_map(|barred| {
        let key = |place: &Place| (place.piece, place.facing, place.corner);
        let rest: Vec<_> =
            places.iter().copied().filter(|place| key(place) != key(barred)).collect();
        cover::search(board, &rest, BUDGET)
            .filter(|covers| covers.count > 0)
            .map(|covers| covers.best)
    })
}

fn impossible(board: &Board, places: &[Place]) -> Failure {
    let all: Vec<_> = (0..board.pieces.len()).collect();
    let failure = |cells, cause, pieces: &[usize]| {
        let mend = moved_screw(board, pieces)
            .unwrap_or_else(|| "move a piece or one of its screws".into());
        Failure { cells, cause, mend }
    };
    if let Some(&piece) = all.iter().find(|&&piece| places.iter().all(|place| place.piece != piece))
    {
        let cause = format!("no turns bring piece {} inside the target", piece + 1);
        return failure(board.pieces[piece].cells.clone(), cause, &[piece]);
    }
    let mut reach = vec![0_usize; board.target.area()];
    for place in places {
        for at in place.cells(board) {
            reach[board.target.index(at)] += 1;
        }
    }
    let least = reach.iter().copied().min().unwrap_or(0);
    let mut cells: Vec<Cell> =
        board.target.cells().filter(|&at| reach[board.target.index(at)] == least).collect();
    if least > 0 {
        cells.truncate(1);
    }
    let names = Failure::names(&cells);
    let cause = match least {
        0 => format!("no piece can reach {names}"),
        _ => format!("whatever covers {names} leaves no room for the other pieces"),
    };
    failure(cells, cause, &all)
}

/// Another cell for a screw of one of these pieces, with which the board has one solution.
fn moved_screw(board: &Board, pieces: &[usize]) -> Option<String> {
    let mut moves = Vec::new();
    for &piece in pieces {
        let (cells, screws) = (&board.pieces[piece].cells, &board.pieces[piece].screws);
        for to in (0..cells.len()).filter(|to| !screws.contains(to)) {
            moves.extend((0..screws.len()).map(|which| (piece, which, to)));
        }
    }
    let moved = |(piece, which, to): (usize, usize, usize)| {
        let mut moved = board.clone();
        let (cells, screws) = (&board.pieces[piece].cells, &mut moved.pieces[piece].screws);
        let (from, onto) = (cell_name(cells[screws[which]]), cell_name(cells[to]));
        screws[which] = to;
        (format!("move the screw of piece {} from {from} to {onto}", piece + 1), moved)
    };
    let (change, mended) = moves.into_iter().take(MOST_TRIED).map(moved).find(|(_, moved)| {
        solve(moved, TRIAL_BUDGET).is_some_and(|found| found.answer.is_some() && !found.ambiguous)
    })?;
    Some(Failure::mended(&[change], &notation::write(&mended)))
}
