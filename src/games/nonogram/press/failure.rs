//! The changes that may mend a hand-made board: a slip in one clue, or one cell of its picture.

use crate::games::nonogram::Nonogram;
use crate::games::nonogram::line::Clue;
use crate::games::nonogram::rules::{Board, Grid};
use crate::kit::board::Line;
use crate::kit::logic::{Value, YES};
use crate::kit::pencil::{Amend, Amendment};
use crate::kit::{Cell, Side};

impl Amend for Nonogram {
    fn loosened(board: &Board) -> Vec<Amendment<Board>> {
        let filled = |is_column: bool| -> i32 {
            let lines = Line::all(board.size).filter(|line| line.is_column == is_column);
            lines.flat_map(|line| runs_of(board, line)).sum()
        };
        let amend = |line: Line| {
            let lacking = filled(!line.is_column) - filled(line.is_column);
            let meant = meant_runs(&runs_of(board, line), lacking);
            meant.into_iter().filter_map(move |runs| with_runs(board, line, &runs))
        };
        Line::all(board.size).flat_map(amend).collect()
    }

    /// Every line has its clue already, so only the picture can change.
    fn tightened(board: &Board, solution: &[Value], rival: &[Value]) -> Vec<Amendment<Board>> {
        let size = board.size;
        let is_doubtful =
            |at: Cell| size.contains(at) && solution[size.index(at)] != rival[size.index(at)];
        let is_near =
            |at: Cell| is_doubtful(at) || Side::ALL.iter().any(|&side| is_doubtful(at.step(side)));
        let fill = |at: Cell| {
            let mut picture = Grid::filled(size, solution);
            picture.flip(at);
            let board = Board { size, clues: picture.clues(), picture: None };
            Amendment { board, at, advice: format!("fill {} in the picture", at.name()) }
        };
        size.cells()
            .filter(|&at| solution[size.index(at)] != YES && is_near(at))
            .map(fill)
            .collect()
    }
}

fn runs_of(board: &Board, line: Line) -> Vec<i32> {
    board.clues[line.index(board.size)].runs().iter().map(|&run| run.into()).collect()
}

/// What may have been meant by these runs, if they are `lacking` so many cells: one of them is
/// wrong or is missing; or, if they lack none, two are the wrong way round.
fn meant_runs(runs: &[i32], lacking: i32) -> Vec<Vec<i32>> {
    let mut meant = Vec::new();
    for index in 0..runs.len() {
        let mut changed = runs.to_vec();
        changed[index] += lacking;
        if lacking == 0 && index > 0 {
            changed.swap(index - 1, index);
        }
        changed.retain(|&run| run != 0);
        meant.push(changed);
    }
    if lacking > 0 {
        let inserted = |index: usize| [&runs[..index], &[lacking], &runs[index..]].concat();
        meant.extend((0..=runs.len()).map(inserted));
    }
    meant.retain(|changed| changed != runs);
    meant
}

fn with_runs(board: &Board, line: Line, runs: &[i32]) -> Option<Amendment<Board>> {
    let (size, mut clue) = (board.size, Clue::default());
    for &run in runs {
        clue = clue.with(run.try_into().ok()?, line.length(size))?;
    }
    let mut clues = board.clues.to_vec();
    clues[line.index(size)] = clue;
    let numbers: Vec<_> = clue.numbers().iter().map(u8::to_string).collect();
    let kind = if line.is_column { "column" } else { "row" };
    let advice = format!("give {kind} {} the clue \"{}\"", line.number + 1, numbers.join(" "));
    let board = Board { size, clues: clues.into(), picture: None };
    Some(Amendment { board, at: line.cell(0), advice })
}
