//! The line in which collections of Sudoku are passed round: 81 characters, with `.` or `0` for a
//! blank. The other sizes have 16, 36 or 256.

use super::notation::read_cell;
use super::record::{self, BoardRecord};
use crate::games::sudoku::rules::{Board, Kind, SIDES};
use crate::kit::pencil::sign;
use crate::kit::{Extent, Foreign};
use crate::problem::Problem;

pub const FORMAT: Foreign<Board> =
    Foreign { name: "line", extent: Extent::Line, claims, read, write: Some(write) };

/// Collections often follow a puzzle with its solution, its rating or a comment.
fn first_field(line: &str) -> &str {
    line.split([' ', '\t', ',', ';', '#']).next().unwrap_or_default().trim_matches('"')
}

/// A line that has lost or gained a few characters is claimed too, so that the message can say so.
fn claims(line: &str) -> bool {
    let field = first_field(line);
    field.len() >= SIDES[0] * SIDES[0] && field.chars().all(|sign| read_cell(sign).is_some())
}

fn read(line: &str) -> Result<Board, Problem> {
    let givens: Vec<_> = first_field(line).chars().filter_map(read_cell).collect();
    let size = SIDES.into_iter().find(|side| side * side == givens.len()).ok_or_else(|| {
        Problem::new(format!("this sudoku line has {} cells", givens.len()))
            .hint("a 9x9 board has 81, with . or 0 for a blank; the other sizes have 16, 36 or 256")
    })?;
    record::read_board(BoardRecord { size, givens, ..BoardRecord::default() })
}

fn write(board: &Board) -> Result<String, Problem> {
    if board.rules.kind != Kind::Classic {
        let fact =
            format!("a line holds only givens, and not the variant {}", board.rules.kind.name());
        return Err(Problem::new(fact).hint("use --format text, json or code"));
    }
    Ok(board.givens.iter().copied().map(sign).collect())
}
