//! A part of a board as a figure: one box, one row, a band.

use super::notation;
use crate::kit::board::regions::Regions;
use crate::kit::logic::EMPTY;
use crate::kit::pencil::{digits::DIGIT_TYPE, sign};
use crate::kit::{Fragment, typed};
use crate::problem::Problem;
use crate::scene::{Paint, Text};

/// Rows of digits. They are boxed as on a 9x9 board, if they could be whole boxes or lines of one.
pub fn read(text: &str) -> Result<Fragment, Problem> {
    let rows: Vec<_> = typed::lines(text).filter(|line| !notation::is_rule(line)).collect();
    let (size, digits) = notation::read_digits(&rows)?;
    let Fragment { mut scene, layout } = Fragment::grid(size)?;
    if [size.rows, size.cols].iter().all(|side| [1, 3, 6, 9].contains(side)) {
        let box_of = |cell| (size.cell(cell).row / 3, size.cell(cell).col / 3);
        Regions::joining(size, |a, b| box_of(a) == box_of(b)).add_borders(&layout, &mut scene);
    }
    for (at, digit) in size.cells().zip(digits).filter(|&(_, digit)| digit != EMPTY) {
        scene.add(Text::centred(sign(digit), layout.centre(at), DIGIT_TYPE, Paint::Ink).bold());
    }
    Ok(Fragment { scene, layout })
}
