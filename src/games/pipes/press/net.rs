//! The game IDs of Simon Tatham's Net: `WxH:`, then a hex digit for each cell, row by row, that
//! sums 1 right, 2 up, 4 left and 8 down.

use super::record;
use crate::games::pipes::rules::Board;
use crate::kit::{Extent, Foreign, Size};
use crate::problem::{Problem, excerpt};

pub const FORMAT: Foreign<Board> =
    Foreign { name: "net", extent: Extent::Line, claims, read, write: Some(write) };

const HINT: &str = "a Net ID is a size and then a hex digit for each cell, such as 2x2:3c48";

/// Net's sides run the other way round, so the same swap of bits translates in both directions.
const fn translate(mask: u8) -> u8 {
    (mask & 0b0101) << 1 | (mask & 0b1010) >> 1
}

/// No code or record starts with a digit. Of Tatham's other IDs, Loopy's have a `t` after the size
/// and Pattern's have slashes.
fn claims(line: &str) -> bool {
    let size = line.split([':', '#']).next().unwrap_or_default();
    let is_id =
        line.starts_with(|first: char| first.is_ascii_digit()) && line.contains([':', '#', 'x']);
    is_id && !size.contains('t') && !line.contains('/')
}

fn write(board: &Board) -> Result<String, Problem> {
    let digit = |mask| char::from(b"0123456789abcdef"[usize::from(translate(mask))]);
    let mut id = format!("{}:", board.start.size());
    id.extend(board.start.masks().into_iter().map(digit));
    Ok(id)
}

fn read(line: &str) -> Result<Board, Problem> {
    let refuse = |what, hint| Err(Problem::new(format!("this Net ID {what}")).hint(hint));
    if line.contains('#') {
        let hint = "only Net can make a board from its seed; copy the ID from Game > Specific";
        return refuse("is a random seed, not a board", hint);
    }
    let Some((size, digits)) = line.split_once(':') else {
        return refuse("has no cells", HINT);
    };
    if size.contains(['w', 'W']) {
        return refuse(
            "is of a wrapping grid",
            "pipes do not cross the edge; turn wrapping off in Net",
        );
    }
    if digits.contains(['v', 'h', 'V', 'H']) {
        return refuse("has walls", "pipes has no walls; set Net's barrier probability to 0");
    }
    let size: Size = size.parse().map_err(|problem: Problem| problem.hint(HINT))?;
    let mask = |digit: char| {
        let mask = digit.to_digit(16).map(|value| translate(value as u8));
        let fault =
            || format!("\"{digit}\" in the Net ID \"{}\" is not a hex digit", excerpt(line));
        mask.ok_or_else(|| Problem::new(fault()).hint(HINT))
    };
    record::board(size, &digits.trim().chars().map(mask).collect::<Result<Vec<_>, _>>()?)
}
