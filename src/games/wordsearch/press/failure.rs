//! The words that a hand-made grid lacks, and the letters that would put them in.

use super::notation;
use crate::games::wordsearch::board::{Board, Word};
use crate::games::wordsearch::run::{DIRECTIONS, Run};
use crate::kit::{Cell, Failure, listed};

pub fn failure(board: &Board) -> Failure {
    let missing: Vec<_> = board.words.iter().filter(|word| word.places.is_empty()).collect();
    let (mut mended, mut changes, mut cells) = (board.clone(), Vec::new(), Vec::new());
    let mut is_needed = vec![false; board.size.area()];
    for run in board.words.iter().filter_map(|word| word.places.first()) {
        run.cells().for_each(|at| is_needed[board.size.index(at)] = true);
    }
    for &word in &missing {
        let Some(run) = nearest_run(&mended, word, &is_needed) else {
            mended.words.retain(|other| other != word);
            changes.push(format!("take out \"{}\"", word.shown));
            continue;
        };
        for (at, letter) in wrong_letters(&mended, word, run) {
            mended.letters[board.size.index(at)] = letter;
            changes.push(format!("put {letter} at {}", at.name()));
            cells.push(at);
        }
        run.cells().for_each(|at| is_needed[board.size.index(at)] = true);
    }
    let names: Vec<_> = missing.iter().map(|word| format!("\"{}\"", word.shown)).collect();
    let mend = if mended.words.is_empty() {
        "make the grid larger, or the words shorter".to_owned()
    } else {
        Failure::mended(&changes, &notation::write(&mended))
    };
    Failure { cells, cause: format!("its grid lacks {}", listed(&names)), mend }
}

/// Where a word would lie with the fewest new letters, if none may replace one that is needed.
fn nearest_run(board: &Board, word: &Word, is_needed: &[bool]) -> Option<Run> {
    let runs_from = |from: Cell| DIRECTIONS.map(|way| Run::new(from, way, word.spelt.len()));
    let runs = board.size.cells().flat_map(runs_from).filter(|run| board.size.contains(run.to));
    let is_free = |&run: &Run| {
        wrong_letters(board, word, run).iter().all(|&(at, _)| !is_needed[board.size.index(at)])
    };
    runs.filter(is_free).min_by_key(|&run| wrong_letters(board, word, run).len())
}

/// The cells of a run that do not spell a word, each with the letter that would.
fn wrong_letters(board: &Board, word: &Word, run: Run) -> Vec<(Cell, char)> {
    let wanted = run.cells().zip(word.spelt.iter().copied());
    wanted.filter(|&(at, letter)| board.letter(at) != letter).collect()
}
