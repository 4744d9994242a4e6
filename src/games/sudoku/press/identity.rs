//! One spelling for a board, however it is turned or mirrored, and whatever its digits are called.

use crate::games::sudoku::rules::{Board, MOST_DIGITS};
use crate::kit::Symmetry;
use crate::kit::logic::{EMPTY, Value};

/// The kind, then the least reading of the digits, the regions and the cages. Readings part within
/// a few cells, so only the least are read to their ends.
pub fn identity(board: &Board, solution: &[Value]) -> Vec<u8> {
    let (rules, digits) = (&board.rules, |way| digits(board, solution, way));
    let least = Symmetry::all().min_by(|&a, &b| digits(a).cmp(digits(b)));
    let ties =
        Symmetry::all().filter(|&way| least.is_some_and(|least| digits(way).eq(digits(least))));
    let reading = |way| {
        let mut bytes = vec![rules.kind as u8];
        bytes.extend(digits(way));
        bytes.extend(rules.regions.reading(way));
        bytes.extend(rules.cages.reading(way));
        bytes
    };
    ties.map(reading).min().unwrap_or_default()
}

/// Each cell's digit, renamed in the order of their first coming, and whether it is given.
fn digits(board: &Board, solution: &[Value], way: Symmetry) -> impl Iterator<Item = u8> {
    let (size, mut names, mut met) = (board.rules.size(), [0; MOST_DIGITS + 1], 0);
    way.cells(size).map(move |at| size.index(at)).map(move |cell| {
        let name = &mut names[usize::from(solution[cell])];
        if *name == 0 {
            met += 1;
            *name = met;
        }
        2 * *name + u8::from(board.givens[cell] != EMPTY)
    })
}
