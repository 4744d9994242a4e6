//! A board as text. Pieces overlap, so they are drawn apart, each under its number and the cell
//! where its first screw starts:
//!
//! ```text
//! target 5x3 margin 2
//!
//! 1:B1  2:D1  3:A5
//! #..   ###   #...
//! o..   #o.   #a#b
//! ###   ...   ....
//! ```

use super::record::checked;
use crate::games::polypivot::names::{cell_name, cell_named};
use crate::games::polypivot::reach::bounds;
use crate::games::polypivot::rules::{Board, MAX_PIECES, MAX_SIDE, Piece};
use crate::kit::{Cell, board::small_number, cell, typed};
use crate::problem::{Problem, excerpt};

const PIECES_A_ROW: usize = 8;
/// Above the length of any board within the limits, however it is spaced.
const MAX_BYTES: usize = 100_000;

pub fn write(board: &Board) -> String {
    let mut text = format!("target {} margin {}\n", board.target, board.margin);
    let numbered: Vec<_> = (1..).zip(&board.pieces).collect();
    for band in numbered.chunks(PIECES_A_ROW) {
        let boxes = band.iter().map(|(_, piece)| bounds(piece.cells.iter().copied()));
        let height = boxes.clone().map(|(low, high)| high.row - low.row + 1).max().unwrap_or(0);
        let mut lines = vec![String::new(); height as usize + 1];
        for ((number, piece), (low, high)) in band.iter().zip(boxes) {
            let heading = format!("{number}:{}", cell_name(piece.start().screw));
            let width = heading.len().max((high.col - low.col + 1) as usize) + 2;
            let row = |row| (low.col..=high.col).map(|col| sign(piece, cell(row, col))).collect();
            let column = [heading].into_iter().chain((low.row..).map(row));
            for (line, part) in lines.iter_mut().zip(column) {
                *line += &format!("{part:width$}");
            }
        }
        text.push('\n');
        text.extend(lines.iter().flat_map(|line| [line.trim_end(), "\n"]));
    }
    text
}

fn sign(piece: &Piece, at: Cell) -> char {
    match piece.screws.iter().position(|&screw| piece.cells[screw] == at) {
        Some(which) if piece.walks() => ['a', 'b'][which],
        Some(_) => 'o',
        None if piece.cells.contains(&at) => '#',
        None => '.',
    }
}

pub fn read(text: &str) -> Result<Board, Problem> {
    checked(unchecked(text)?, piece_name)
}

pub fn piece_name(index: usize) -> String {
    format!("piece {}", index + 1)
}

/// The board as it is drawn, well formed or not.
pub fn unchecked(text: &str) -> Result<Board, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::new("this is too long for a polypivot board")
            .hint(format!("a board is at most {MAX_SIDE}x{MAX_SIDE}, with {MAX_PIECES} pieces")));
    }
    let text = text.to_lowercase();
    let mut lines = typed::numbered_lines(&text);
    let mut board = read_heading(lines.next().map_or("", |(_, line)| line))?;
    let (mut drawings, mut band) = (Vec::new(), 0);
    for (number, line) in lines {
        let within = |problem: Problem| problem.within(format!("line {number} of the board"));
        let words: Vec<&str> = line.split_whitespace().collect();
        if line.contains(':') {
            band = drawings.len();
            for word in words {
                drawings.push(Drawing::headed(word, drawings.len() + 1).map_err(within)?);
            }
        } else if words.len() == drawings.len() - band {
            drawings[band..].iter_mut().zip(words).for_each(|(each, row)| each.rows.push(row));
        } else {
            let problem = Problem::new("it does not have one row of a piece under each heading");
            return Err(within(problem.hint(
                "head each piece as in 1:C4, and fill out the shorter pieces with rows of dots",
            )));
        }
    }
    for (index, drawing) in drawings.iter().enumerate() {
        board.pieces.push(drawing.piece().map_err(|problem| problem.within(piece_name(index)))?);
    }
    Ok(board)
}

fn read_heading(line: &str) -> Result<Board, Problem> {
    let parts = line.strip_prefix("target").and_then(|rest| rest.split_once("margin"));
    let Some((target, Some(margin))) = parts.map(|(size, rest)| (size, small_number(rest.trim())))
    else {
        let fact = format!("\"{}\" does not give the target and margin", excerpt(line));
        return Err(Problem::new(fact).hint("start with a line such as: target 6x5 margin 2"));
    };
    let target = target.trim().trim_end_matches([',', ';']).parse()?;
    Ok(Board { target, margin: margin as i32, pieces: Vec::new() })
}

/// One piece as it was typed.
struct Drawing<'a> {
    /// Where its first screw starts.
    start: Cell,
    rows: Vec<&'a str>,
}

impl Drawing<'_> {
    fn headed(heading: &str, number: usize) -> Result<Self, Problem> {
        let start = heading.strip_prefix(&format!("{number}:")).and_then(cell_named);
        start.map(|start| Self { start, rows: Vec::new() }).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a heading for piece {number}", excerpt(heading)))
                .hint(format!("write its number and the cell of its first screw: {number}:C4"))
        })
    }

    fn piece(&self) -> Result<Piece, Problem> {
        let (mut cells, mut screws) = (Vec::new(), Vec::new());
        for (row, signs) in (0..).zip(&self.rows) {
            for (col, sign) in (0..).zip(signs.chars()).filter(|&(_, sign)| sign != '.') {
                if "oab".contains(sign) {
                    screws.push((sign, cells.len()));
                } else if sign != '#' {
                    return Err(Problem::new(format!("\"{sign}\" is not part of a piece"))
                        .hint("use # for a cell, . for a gap, and o, or a and b, for screws"));
                }
                cells.push(cell(row, col));
            }
        }
        screws.sort_unstable();
        let ([('o' | 'a', first)] | [('a', first), ('b', _)]) = screws[..] else {
            return Err(Problem::new("it does not have one or two screws")
                .hint("mark one cell o, or one a and another b"));
        };
        let (down, across) = (self.start.row - cells[first].row, self.start.col - cells[first].col);
        Ok(Piece {
            cells: cells.iter().map(|at| cell(at.row + down, at.col + across)).collect(),
            screws: screws.into_iter().map(|(_, index)| index).collect(),
        })
    }
}
