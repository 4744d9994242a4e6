//! A board as text: a row a line, with a number or a dot for each cell.

use super::record::{self, BoardRecord};
use crate::games::twinline::board::{Board, LARGEST};
use crate::kit::{Cell, board::small_number, cell, typed};
use crate::problem::{Problem, counted, excerpt};

pub fn write(board: &Board) -> String {
    let wide = board.numbers().len() > 9;
    let mut text = String::new();
    for at in board.size().cells() {
        let label = board.label(at);
        if wide && label < 10 {
            text.push(' ');
        }
        match label {
            1.. => text.push_str(&label.to_string()),
            _ => text.push('.'),
        }
        text.push(if at.col + 1 == board.side() { '\n' } else { ' ' });
    }
    text
}

/// The cells of a row. One with no spaces or commas has a character for each.
pub fn cells(row: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '|');
    if row.contains(is_gap) {
        row.split(is_gap).filter(|word| !word.is_empty()).collect()
    } else {
        row.split_inclusive(|_| true).collect()
    }
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let rows: Vec<&str> = typed::lines(text).collect();
    let side = rows.len();
    if side > LARGEST as usize {
        return Err(Problem::new(format!("this twinline board has {side} rows"))
            .hint(format!("the largest has {LARGEST}")));
    }
    let mut numbers = Vec::new();
    for (row, words) in rows.into_iter().map(cells).enumerate() {
        if words.len() != side {
            let (row, count) = (row + 1, counted(words.len(), "cell"));
            return Err(Problem::new(format!("row {row} has {count}, but there are {side} rows"))
                .hint("a twinline board is square; put spaces between its cells"));
        }
        numbers.extend(numbers_in(&words, row as i32)?);
    }
    record::read_board(BoardRecord { size: side as i32, clues: in_order(numbers)? })
}

/// The numbers among a row's cells.
pub fn numbers_in(words: &[&str], row: i32) -> Result<Vec<(u32, Cell)>, Problem> {
    let mut numbers = Vec::new();
    for (col, &word) in (0..).zip(words) {
        let at = cell(row, col);
        match small_number(word) {
            Some(number @ 1..) => numbers.push((number, at)),
            _ if matches!(word, "." | "·" | "-" | "_") => {}
            _ => {
                let fact = format!("cannot read \"{}\" at {}", excerpt(word), at.name());
                return Err(Problem::new(fact)
                    .hint("write a number from 1 up, or a dot for a cell that has none"));
            }
        }
    }
    Ok(numbers)
}

fn in_order(mut numbers: Vec<(u32, Cell)>) -> Result<Vec<Cell>, Problem> {
    numbers.sort();
    for (index, &(number, at)) in numbers.iter().enumerate() {
        let message = match number.cmp(&(index as u32 + 1)) {
            std::cmp::Ordering::Equal => continue,
            std::cmp::Ordering::Greater => format!("number {} is missing", index + 1),
            std::cmp::Ordering::Less => {
                let earlier = numbers[index - 1].1.name();
                format!("number {number} is repeated, at {earlier} and {}", at.name())
            }
        };
        return Err(Problem::new(message).hint("use each number once, counting up from 1"));
    }
    Ok(numbers.into_iter().map(|(_, at)| at).collect())
}
