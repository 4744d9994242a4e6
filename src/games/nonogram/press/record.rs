//! Boards and answers in records.

use super::checked_board;
use crate::games::nonogram::line::Clue;
use crate::games::nonogram::picture::Picture;
use crate::games::nonogram::rules::Board;
use crate::kit::Size;
use crate::kit::logic::{NO, Value, YES};
use crate::problem::Problem;
use crate::scene::Rgb;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    rows: Vec<Vec<u32>>,
    cols: Vec<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureRecord>,
}

#[derive(Serialize, Deserialize)]
struct PictureRecord {
    name: String,
    palette: Vec<[u8; 3]>,
    /// A string a row, and a digit a cell.
    colours: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    /// A string a row, of `#` and `.`.
    cells: Vec<String>,
}

fn rows_of(size: Size, cells: &[u8], sign: fn(u8) -> u8) -> Vec<String> {
    let row = |cells: &[u8]| cells.iter().map(|&held| char::from(sign(held))).collect();
    cells.chunks(size.cols as usize).map(row).collect()
}

pub fn write_board(board: &Board) -> BoardRecord {
    let runs = |clue: &Clue| clue.runs().iter().map(|&run| run.into()).collect();
    let mut rows: Vec<_> = board.clues.iter().map(runs).collect();
    let cols = rows.split_off(board.size.rows as usize);
    let picture = board.picture.as_ref().map(|picture| PictureRecord {
        name: picture.name.clone(),
        palette: picture.palette.iter().map(|&Rgb(red, green, blue)| [red, green, blue]).collect(),
        colours: rows_of(board.size, &picture.colours, |colour| b'0' + colour),
    });
    BoardRecord { rows, cols, picture }
}

pub fn read_board(record: BoardRecord) -> Result<Board, Problem> {
    let board = checked_board(&record.rows, &record.cols)?;
    let picture = record.picture.map(|PictureRecord { name, palette, colours }| Picture {
        name,
        palette: palette.into_iter().map(|[red, green, blue]| Rgb(red, green, blue)).collect(),
        colours: colours.concat().bytes().map(|digit| digit.wrapping_sub(b'0')).collect(),
    });
    if picture.as_ref().is_some_and(|picture| !picture.is_well_formed(board.size)) {
        return Err(Problem::new("this board's picture is damaged").hint(
            "give it a short name, up to 7 colours and a digit for each cell, or leave it out",
        ));
    }
    Ok(Board { picture, ..board })
}

pub fn write_answer(size: Size, solution: &[Value]) -> AnswerRecord {
    AnswerRecord { cells: rows_of(size, solution, |mark| if mark == YES { b'#' } else { b'.' }) }
}

pub fn read_answer(size: Size, record: &AnswerRecord) -> Result<Vec<Value>, Problem> {
    let is_row = |row: &String| {
        row.len() == size.cols as usize && row.chars().all(|sign| "#.".contains(sign))
    };
    if record.cells.len() != size.rows as usize || !record.cells.iter().all(is_row) {
        return Err(Problem::new(format!("the answer is not a grid of {size}"))
            .hint("give a string for each row, with # or . for each cell"));
    }
    Ok(record.cells.concat().chars().map(|sign| if sign == '#' { YES } else { NO }).collect())
}
