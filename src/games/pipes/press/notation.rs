//! A board as text: a line for each row, and a box-drawing character for each piece. A piece may
//! also be typed as the compass letters of its open sides, such as `NE` for `└`.

use super::record;
use crate::games::pipes::rules::Board;
use crate::kit::{size, typed};
use crate::problem::{Problem, excerpt};

/// By mask, from 1.
const SIGNS: [char; 15] =
    ['╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

const HINT: &str = "draw pieces such as ╷ ─ └ ┬, or name their open sides, such as S EW NE ESW";

pub fn write(board: &Board) -> String {
    let mut text = String::with_capacity(4 * board.0.size().area());
    for row in board.0.rows() {
        for piece in row {
            text.extend([SIGNS[usize::from(piece.mask()) - 1], ' ']);
        }
        text.pop();
        text.push('\n');
    }
    text
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (mut masks, mut shape) = (Vec::new(), size(0, 0));
    for line in typed::lines(text) {
        let (before, row) = (masks.len(), shape.rows + 1);
        for word in line.split_whitespace() {
            read_word(word, &mut masks).ok_or_else(|| {
                Problem::new(format!("\"{}\" in row {row} is not a piece", excerpt(word)))
                    .hint(HINT)
            })?;
        }
        shape = typed::with_row(shape, masks.len() - before, "piece")?;
    }
    if masks.is_empty() {
        return Err(Problem::new("this board has no pieces").hint(HINT));
    }
    record::board(shape, &masks)
}

/// A word is one piece in compass letters, or any number of signs.
fn read_word(word: &str, masks: &mut Vec<u8>) -> Option<()> {
    if word.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        let mask = word.chars().try_fold(0, |mask, letter| {
            let side = 1 << "NESW".find(letter.to_ascii_uppercase())?;
            (mask & side == 0).then_some(mask | side)
        });
        masks.push(mask?);
        return Some(());
    }
    for sign in word.chars() {
        let sign = match sign {
            '|' => '│',
            '-' => '─',
            '+' => '┼',
            other => other,
        };
        masks.push(SIGNS.iter().position(|&known| known == sign)? as u8 + 1);
    }
    Some(())
}
