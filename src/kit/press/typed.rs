//! Boards as people type them: indented, with blank lines round them, or with a byte order mark.

use crate::kit::{Size, size};
use crate::problem::{Problem, counted};

/// The lines that are not blank, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    numbered_lines(text).map(|(_, line)| line)
}

/// The same, each with its number in the text, from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// The size of a board once it has another row, of `count` of what a game calls a `cell`.
pub fn with_row(board: Size, count: usize, cell: &str) -> Result<Size, Problem> {
    let grown = size(count as i32, board.rows + 1);
    if board.rows == 0 || grown.cols == board.cols {
        return Ok(grown);
    }
    let fact =
        format!("row {} has {}, but row 1 has {}", grown.rows, counted(count, cell), board.cols);
    Err(Problem::new(fact).hint(format!("give every row one {cell} for each column")))
}
