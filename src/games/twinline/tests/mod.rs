//! What is particular to Twinline. The boards and the plain counter here serve all of its tests.

mod formats;
mod generating;
mod hints;
mod play;
mod solving;

use super::press::generate::Plan;
use super::press::notation;
use super::{Twinline, board::Board, rules::Move};
use crate::games::{read_line, verify_record};
use crate::kit::testing::{at, english, press, table_after};
use crate::kit::*;

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

/// The lesson's board. Its line is A4 A3 A2 A1 B1 C1 C2 B2.
const SMALL: &str = "..2.\n.3..\n....\n1...";

fn plan(difficulty: Difficulty, size: Size) -> Result<Plan, crate::problem::Problem> {
    Plan::new(&Request { size: Some(size), ..Request::new(Twinline::level(difficulty).unwrap()) })
}

fn made(difficulty: Difficulty, side: i32, seed: u64) -> Made<Twinline> {
    plan(difficulty, size(side, side)).unwrap().generate(&mut Rng::new(seed)).unwrap().0
}

fn board(text: &str) -> Board {
    notation::read(text).unwrap()
}

fn table(board: Board, moves: &str) -> Table<Twinline> {
    table_after(board, moves)
}

fn path(answer: &[Move]) -> Vec<Cell> {
    super::press::record::write_answer(answer).path
}

/// Every line that starts as `line` does and meets the numbers, by trying each step in turn.
/// With no numbers, every line that fills the board.
fn plain_lines(side: i32, numbers: &[Cell], line: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
    let (grid, last) = (size(side, side), line[line.len() - 1]);
    let twin = |at: Cell| cell(side - 1 - at.row, side - 1 - at.col);
    let met: Vec<Cell> = line.iter().copied().filter(|at| numbers.contains(at)).collect();
    if !numbers.starts_with(&met) || numbers.contains(&twin(last)) {
        return;
    }
    if line.len() * 2 == grid.area() && numbers.last().is_none_or(|&end| end == last) {
        found.extend((met == numbers).then(|| line.clone()));
    }
    for next in Side::ALL.map(|side| last.step(side)) {
        if grid.contains(next) && !line.contains(&next) && !line.contains(&twin(next)) {
            line.push(next);
            plain_lines(side, numbers, line, found);
            line.pop();
        }
    }
}

fn plain_solutions(board: &Board) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    plain_lines(board.side(), board.numbers(), &mut vec![board.numbers()[0]], &mut found);
    found
}
