//! The changes that may mend a hand-made board: a clue more or less.

use crate::games::slitherlink::Slitherlink;
use crate::games::slitherlink::rules::Board;
use crate::kit::Cell;
use crate::kit::board::Feature;
use crate::kit::logic::{Value, YES};
use crate::kit::pencil::{Amend, Amendment};

impl Amend for Slitherlink {
    fn loosened(board: &Board) -> Vec<Amendment<Board>> {
        let clues = board.size.cells().zip(&board.clues);
        let without = |(at, &clue): (Cell, &Option<u8>)| {
            Some(with_clue(board, at, None, format!("take away the {} at {}", clue?, at.name())))
        };
        clues.filter_map(without).collect()
    }

    fn tightened(board: &Board, solution: &[Value], rival: &[Value]) -> Vec<Amendment<Board>> {
        let sides = |entries, at| board.marked(entries).count(Feature::Cell(at).place(), YES);
        let doubtful = board.size.cells().filter(|&at| sides(solution, at) != sides(rival, at));
        let with = |at: Cell| {
            let clue = sides(solution, at);
            with_clue(board, at, Some(clue), format!("put {clue} at {}", at.name()))
        };
        doubtful.map(with).collect()
    }
}

fn with_clue(board: &Board, at: Cell, clue: Option<u8>, advice: String) -> Amendment<Board> {
    let mut board = board.clone();
    board.clues[board.size.index(at)] = clue;
    Amendment { board, at: Feature::Cell(at).place(), advice }
}
