//! A board as text: a line for each row, with a digit for a clue and `.` for none.

use super::checked_board;
use crate::games::slitherlink::rules::Board;
use crate::kit::{size, typed};
use crate::problem::Problem;

const HINT: &str = "write a line for each row, with 0 to 3 for a clue and . for none";

pub fn write(board: &Board) -> String {
    let mut text = String::new();
    for row in board.clues.chunks(board.size.cols as usize) {
        for clue in row {
            text.extend([clue.map_or('.', |clue| char::from(b'0' + clue)), ' ']);
        }
        text.pop();
        text.push('\n');
    }
    text
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (mut clues, mut shape) = (Vec::new(), size(0, 0));
    for line in typed::lines(text) {
        let before = clues.len();
        for sign in line.chars().filter(|sign| !sign.is_whitespace()) {
            if !matches!(sign, '0'..='9' | '.' | '-' | '_' | '·') {
                let fact = format!("\"{sign}\" in row {} is not a clue", shape.rows + 1);
                return Err(Problem::new(fact).hint(HINT));
            }
            clues.push(sign.to_digit(10).map(|clue| clue as u8));
        }
        shape = typed::with_row(shape, clues.len() - before, "cell")?;
    }
    if clues.is_empty() {
        return Err(Problem::new("this board has no cells").hint(HINT));
    }
    checked_board(shape, clues)
}
