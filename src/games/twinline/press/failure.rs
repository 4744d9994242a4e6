//! Where a hand-made board goes wrong, and the numbers that would mend it.

use super::{notation, record, solve};
use crate::games::twinline::board::Board;
use crate::games::twinline::deduce::{ANY_REACH, Deductions, NO_LINKS, Stranded};
use crate::games::twinline::fold::Fold;
use crate::kit::{Cell, Failure, Side};

/// The branches that the search may take over each board that is tried as a mend.
const BUDGET: u64 = 20_000;
/// How many cells are tried for each new number, in hope of one that settles everything.
const MOST_TRIED: usize = 12;

pub fn failure(board: &Board) -> Option<Failure> {
    let [one, other] = &lines(board, solve::BUDGET)?[..] else { return Some(impossible(board)) };
    // The cells in which the lines part, and those in which they run together again.
    let joins = |line: &[Cell], pair: &[Cell]| {
        let twins = [board.twin(pair[0]), board.twin(pair[1])];
        line.windows(2).any(|step| step == pair || step == twins)
    };
    let mut cells: Vec<_> =
        one.windows(2).filter(|pair| !joins(other, pair)).flatten().copied().collect();
    cells.dedup();
    let mend = made_unique(board.clone()).map(|mended| {
        let added = mended.numbers().iter().filter(|&&at| board.label(at) == 0);
        let change = format!("number {} too", Failure::names(&added.copied().collect::<Vec<_>>()));
        Failure::mended(&[change], &notation::write(&mended))
    });
    Some(Failure::differing(cells, mend.unwrap_or_else(|| "add a number among those cells".into())))
}

/// Up to two solutions, each as the cells of its line.
fn lines(board: &Board, budget: u64) -> Option<Vec<Vec<Cell>>> {
    let found = solve::solutions(board, budget).ok()?;
    Some(found.iter().map(|moves| record::write_answer(moves).path).collect())
}

fn impossible(board: &Board) -> Failure {
    let (numbers, fold) = (board.numbers(), Fold::new(board.side()));
    let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
    let reasoned =
        Deductions::of_board(&fold, board).and_then(|mut known| known.deduce(ANY_REACH, &NO_LINKS));
    let (cells, cause) = if first.distance(last) % 2 == 0 {
        let cause = format!(
            "the line must end on the other colour of a chessboard, but {} and {} are on the same",
            first.name(),
            last.name()
        );
        (vec![first, last], cause)
    } else if let Err(Stranded(folded)) = reasoned {
        let at = fold.cell(folded);
        let cause = format!(
            "reasoning leaves no way through {} and its twin {}",
            at.name(),
            board.twin(at).name()
        );
        (vec![at, board.twin(at)], cause)
    } else {
        (numbers.to_vec(), "no line meets all its numbers in order".into())
    };
    let mend = loosened(board).and_then(made_unique).map(|mended| {
        let change = format!("number {}", Failure::names(mended.numbers()));
        Failure::mended(&[change], &notation::write(&mended))
    });
    Failure {
        cells,
        cause,
        mend: mend.unwrap_or_else(|| "move or remove a number near there".into()),
    }
}

/// A board with a solution that has one number fewer, or its last number in the next cell, or else
/// as many of the first numbers as can stay.
fn loosened(board: &Board) -> Option<Board> {
    let numbers = board.numbers();
    let without =
        (0..numbers.len()).rev().map(|index| [&numbers[..index], &numbers[index + 1..]].concat());
    let moved = (2..=numbers.len()).rev().flat_map(|count| {
        let ends = Side::ALL.map(|side| numbers[count - 1].step(side));
        let ends = [numbers[count - 1]].into_iter().chain(ends);
        ends.map(move |end| [&numbers[..count - 1], &[end]].concat())
    });
    let mut boards =
        without.chain(moved).filter_map(|numbers| Board::new(board.side(), &numbers).ok());
    boards.find(|board| lines(board, BUDGET).is_some_and(|found| !found.is_empty()))
}

/// Numbers more cells of one solution, until it is the only one.
fn made_unique(mut board: Board) -> Option<Board> {
    let line = lines(&board, solve::BUDGET)?.into_iter().next()?;
    // Each round numbers another cell of the line, and a line with every cell numbered is unique.
    loop {
        let found = lines(&board, solve::BUDGET)?;
        let Some(rival) = found.iter().find(|found| **found != line) else { return Some(board) };
        let numbered = |new: Cell| {
            let numbers: Vec<_> =
                line.iter().copied().filter(|&at| at == new || board.label(at) > 0).collect();
            Board::new(board.side(), &numbers).ok()
        };
        let boards: Vec<_> = line
            .iter()
            .filter(|&&at| board.label(at) == 0)
            .filter_map(|&at| numbered(at))
            .collect();
        let stops_rival =
            |board: &&Board| !rival.iter().filter(|&&at| board.label(at) > 0).eq(board.numbers());
        let is_unique = |board: &&Board| lines(board, BUDGET).is_some_and(|found| found.len() == 1);
        let mut better = boards.iter().filter(stops_rival);
        let unique = better.clone().take(MOST_TRIED).find(is_unique);
        board = unique.or(better.next()).or(boards.first())?.clone();
    }
}
