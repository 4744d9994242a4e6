//! A board as lines of text: `*` for a dot, `o` for an anchor and `.` for an empty cell.

use super::record::checked;
use crate::games::pinwheel::draw::{DOT, add_ground};
use crate::games::pinwheel::rules::Board;
use crate::kit::{Cell, Fragment, Size, board::column_name, cell, size, typed};
use crate::problem::{Problem, excerpt};
use crate::scene::Paint;

const SIGNS: &str = "write * for a dot, o for an anchor and . for an empty cell";

pub fn write(board: &Board) -> String {
    let width = board.size.rows.to_string().len();
    let mut text = " ".repeat(width);
    for col in 0..board.size.cols {
        text += &format!(" {}", column_name(col));
    }
    for at in board.size.cells() {
        if at.col == 0 {
            text += &format!("\n{:width$}", at.row + 1);
        }
        text += match (board.dots.contains(&at), board.anchors.contains(&at)) {
            (true, _) => " *",
            (_, true) => " o",
            _ => " .",
        };
    }
    text + "\n"
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (shape, dots, anchors) = read_signs(text)?;
    checked(shape, &dots, &anchors)
}

/// Any dots and anchors, on a grid of any size.
pub fn read_fragment(text: &str) -> Result<Fragment, Problem> {
    let (shape, dots, anchors) = read_signs(text)?;
    let Fragment { mut scene, layout } = Fragment::grid(shape)?;
    add_ground(&mut scene, &layout, &anchors, None);
    scene.add(layout.circles(&dots, DOT).filled(Paint::Accent));
    Ok(Fragment { scene, layout })
}

/// The size, dots and anchors. The column letters, the row numbers and the spaces may be left out.
fn read_signs(text: &str) -> Result<(Size, Vec<Cell>, Vec<Cell>), Problem> {
    let mut lines = typed::lines(text).peekable();
    lines.next_if(|line| signs(line).zip('a'..='z').all(|(sign, letter)| sign == letter));
    let (mut dots, mut anchors, mut shape) = (Vec::new(), Vec::new(), size(0, 0));
    for line in lines {
        let (row, mut cols) = (shape.rows, 0);
        for sign in signs(line.trim_start_matches(|sign: char| sign.is_ascii_digit())) {
            match sign {
                '*' | '●' | '•' => dots.push(cell(row, cols)),
                'o' | '○' => anchors.push(cell(row, cols)),
                '.' | '·' => {}
                _ => {
                    let fact = format!("row {} (\"{}\") has a \"{sign}\"", row + 1, excerpt(line));
                    return Err(Problem::new(fact).hint(SIGNS));
                }
            }
            cols += 1;
        }
        shape = typed::with_row(shape, cols as usize, "cell")?;
    }
    Ok((shape, dots, anchors))
}

fn signs(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|sign| !sign.is_whitespace()).map(|sign| sign.to_ascii_lowercase())
}
