//! Why a hand-made board has no solution, and where its anchors would give it one.

use super::notation;
use crate::games::pinwheel::Pinwheel;
use crate::games::pinwheel::rules::{Board, Spin};
use crate::kit::{Cell, Failure, Game, Turn};

/// How many boards with one anchor moved are solved in search of a mend.
const MOST_TRIED: usize = 40;

pub fn failure(board: &Board) -> Failure {
    let (cells, cause) = match crowded_colour(board) {
        Some(dots) => {
            let names = Failure::names(&dots);
            let rule = "dots keep to their colour of a chessboard";
            (dots, format!("{rule}, and there are too few anchors on the colour of {names}"))
        }
        None => {
            let names = Failure::names(&board.dots);
            (board.dots.clone(), format!("no spins bring the dots at {names} all home"))
        }
    };
    let mend = one_anchor_moved(board).or_else(|| all_anchors_moved(board));
    Failure { cells, cause, mend: mend.unwrap_or_else(|| "give the dots more room".into()) }
}

/// The dots of a colour that has too few anchors. A quarter turn keeps a dot on its colour.
fn crowded_colour(board: &Board) -> Option<Vec<Cell>> {
    let on = |cells: &[Cell], colour: i32| -> Vec<Cell> {
        cells.iter().copied().filter(|at| (at.row + at.col) % 2 == colour).collect()
    };
    let is_crowded =
        |&colour: &i32| on(&board.dots, colour).len() > on(&board.anchors, colour).len();
    (0..2).find(is_crowded).map(|colour| on(&board.dots, colour))
}

fn one_anchor_moved(board: &Board) -> Option<String> {
    let targets = |&from: &Cell| board.size.cells().map(move |to| (from, to));
    let mut moves: Vec<_> = board.anchors.iter().flat_map(targets).collect();
    moves.sort_by_key(|(from, to)| from.distance(*to));
    let moved = |(from, to): (Cell, Cell)| {
        let anchors: Vec<_> =
            board.anchors.iter().map(|&at| if at == from { to } else { at }).collect();
        let moved = Board::new(board.size, &board.dots, &anchors).ok()?;
        (from != to && crowded_colour(&moved).is_none()).then_some((from, to, moved))
    };
    let mut tried = moves.into_iter().filter_map(moved).take(MOST_TRIED);
    let (from, to, mended) = tried.find(|(.., moved)| Pinwheel::reveal(moved).is_some())?;
    let change = format!("move the anchor at {} to {}", from.name(), to.name());
    Some(Failure::mended(&[change], &notation::write(&mended)))
}

/// Puts the anchors where one spin brings the dots.
fn all_anchors_moved(board: &Board) -> Option<String> {
    let mut spins = board.size.cells().flat_map(|pin| Turn::BOTH.map(|turn| Spin { pin, turn }));
    let mended = spins.find_map(|Spin { pin, turn }| {
        let anchors: Vec<_> = board.dots.iter().map(|dot| dot.turned(pin, turn)).collect();
        Board::new(board.size, &board.dots, &anchors).ok()
    })?;
    let change = format!("put the anchors at {}", Failure::names(&mended.anchors));
    Some(Failure::mended(&[change], &notation::write(&mended)))
}
