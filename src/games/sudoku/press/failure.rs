//! The changes that may mend a hand-made board: a given more or less, or another sum for a cage.

use crate::games::sudoku::Sudoku;
use crate::games::sudoku::rules::{Board, Rules};
use crate::kit::logic::{EMPTY, Value};
use crate::kit::pencil::{Amend, Amendment, sign};

impl Amend for Sudoku {
    fn loosened(board: &Board) -> Vec<Amendment<Board>> {
        let givens = (0..board.givens.len()).filter(|&cell| board.givens[cell] != EMPTY);
        let sums = (0..board.rules.sums.len()).filter_map(|cage| balanced(board, cage));
        sums.chain(givens.map(|cell| with_given(board, cell, EMPTY))).collect()
    }

    fn tightened(board: &Board, solution: &[Value], rival: &[Value]) -> Vec<Amendment<Board>> {
        let doubtful = (0..solution.len()).filter(|&cell| solution[cell] != rival[cell]);
        doubtful.map(|cell| with_given(board, cell, solution[cell])).collect()
    }
}

fn with_given(board: &Board, cell: usize, digit: Value) -> Amendment<Board> {
    let at = board.rules.size().cell(cell);
    let advice = match digit {
        EMPTY => format!("take away the {} at {}", sign(board.givens[cell]), at.name()),
        _ => format!("put {} at {}", sign(digit), at.name()),
    };
    let mut board = board.clone();
    board.givens[cell] = digit;
    Amendment { board, at, advice }
}

/// Another sum for one cage, with which all the cages add up to as much as all the rows.
fn balanced(Board { rules, givens }: &Board, cage: usize) -> Option<Amendment<Board>> {
    let (cells, old) = (rules.cages.all()[cage], usize::from(rules.sums[cage]));
    let total: usize = rules.sums.iter().map(|&sum| usize::from(sum)).sum();
    let sum = (rules.side * rules.house_sum() + old).checked_sub(total)?;
    if sum == old || !rules.can_make(sum, cells.count()) {
        return None;
    }
    let at = rules.size().cell(cells.first()?);
    let mut rules = Rules::clone(rules);
    rules.sums[cage] = sum as u8;
    let advice = format!("give the cage of {} the sum {sum}", at.name());
    Some(Amendment { board: Board { rules: rules.into(), givens: givens.clone() }, at, advice })
}
