//! Other programs' boards: the game IDs of Simon Tatham's Loopy, and puzz.link's addresses.

use super::{check_size, checked_board};
use crate::games::slitherlink::rules::Board;
use crate::kit::{Extent, Foreign, Size, puzzlink};
use crate::problem::{Problem, excerpt};
use std::iter::repeat_n;

pub const LOOPY: Foreign<Board> = Foreign {
    name: "loopy",
    extent: Extent::Line,
    claims: is_loopy,
    read: read_loopy,
    write: None,
};

pub const PUZZLINK: Foreign<Board> = Foreign {
    name: puzzlink::FORMAT,
    extent: Extent::Line,
    claims: |line| puzzlink::is_of(line, &["slither", "slitherlink"]),
    read: read_puzzlink,
    write: Some(write_puzzlink),
};

/// Loopy's grids, by the number after the `t` of an ID.
const LOOPY_GRIDS: [&str; 18] = [
    "square",
    "triangular",
    "honeycomb",
    "snub-square",
    "Cairo",
    "great-hexagonal",
    "octagonal",
    "kite",
    "floret",
    "dodecagonal",
    "great-dodecagonal",
    "Penrose kite and dart",
    "Penrose rhomb",
    "great-great-dodecagonal",
    "kagome",
    "compass-dodecagonal",
    "hat",
    "spectre",
];

/// Of Tatham's IDs, only Loopy's have a `t` after the size.
fn is_loopy(line: &str) -> bool {
    line.split_once('t').is_some_and(|(size, _)| size.contains('x') && size.parse::<Size>().is_ok())
}

/// `5x5t0:`, then a digit for a clue and a letter for a run of 1 to 26 empty cells.
fn read_loopy(line: &str) -> Result<Board, Problem> {
    const HINT: &str = "in Loopy, copy the ID of a Squares board from Game > Specific";
    let refuse = |fault: &str| Err(Problem::new(format!("this Loopy ID {fault}")).hint(HINT));
    let (size, rest) = line.split_once('t').unwrap_or_default();
    let grid = rest.split(|sign: char| !sign.is_ascii_digit()).next().unwrap_or_default();
    match grid.parse().ok().and_then(|grid: usize| LOOPY_GRIDS.get(grid)) {
        Some(&"square") => {}
        Some(name) => return refuse(&format!("is of a {name} grid, and only squares are read")),
        None => return refuse("is of an unknown grid, and only squares are read"),
    }
    let Some((_, cells)) = rest.split_once(':') else {
        return refuse(if rest.contains('#') {
            "is a random seed, not a board"
        } else {
            "has no cells"
        });
    };
    let mut clues = Vec::new();
    for sign in cells.trim().chars() {
        match sign {
            '0'..='9' => clues.push(Some(sign as u8 - b'0')),
            'a'..='z' => clues.extend(repeat_n(None, sign as usize - 'a' as usize + 1)),
            _ => return refuse(&format!("has \"{sign}\", which is no clue and no run of cells")),
        }
    }
    checked_board(size.parse()?, clues)
}

/// In base 36, a digit up to 14 is a clue plus 5 for each empty cell after it, and one from 16 is
/// 15 more than a run of empty cells.
fn read_puzzlink(line: &str) -> Result<Board, Problem> {
    let (size, [cells]) = puzzlink::read(line)?;
    check_size(size)?;
    let mut clues = Vec::new();
    for sign in cells.chars() {
        let (clue, gap) = match sign.to_digit(36) {
            _ if clues.len() >= size.area() => {
                return Err(puzzlink::damaged(&format!("has more cells than a {size} board")));
            }
            Some(digit @ 0..=14) => (Some((digit % 5) as u8), digit / 5),
            Some(digit @ 16..) => (None, digit - 16),
            // A clue that is shown as a question mark says nothing.
            None if sign == '.' => (None, 0),
            _ => {
                return Err(puzzlink::damaged(&format!(
                    "has \"{sign}\" in \"{}\"",
                    excerpt(cells)
                )));
            }
        };
        clues.push(clue);
        clues.extend(repeat_n(None, gap as usize));
    }
    // The empty cells after the last clue may run past the end of the board.
    clues.truncate(size.area());
    checked_board(size, clues)
}

fn write_puzzlink(board: &Board) -> Result<String, Problem> {
    let (mut cells, mut rest) = (String::new(), board.clues.as_slice());
    while let Some((clue, after)) = rest.split_first() {
        let longest_gap = if clue.is_some() { 2 } else { 19 };
        let gap = after.iter().take(longest_gap).take_while(|clue| clue.is_none()).count();
        let digit = clue.map_or(16 + gap, |clue| usize::from(clue) + 5 * gap);
        cells.extend(char::from_digit(digit as u32, 36));
        rest = &after[gap..];
    }
    Ok(puzzlink::write("slither", board.size, &cells))
}
