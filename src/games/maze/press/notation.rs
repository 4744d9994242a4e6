//! A maze as text: `#` for a wall or a post and `.` for a cell or a gap, in alternate rows and
//! columns, with `S` in the entrance's cell and `E` in the exit's.

use super::record::BoardRecord;
use crate::games::maze::Maze;
use crate::games::maze::board::{Board, SIDES, inner_walls};
use crate::kit::board::{Feature, lattice_of};
use crate::kit::refusal::wrong_size;
use crate::kit::{Cell, Size, size, typed};
use crate::problem::Problem;

pub fn write(board: &Board) -> String {
    let lattice = lattice_of(board.size);
    let mut text = String::with_capacity(lattice.area() + lattice.rows as usize);
    for place in lattice.cells() {
        text.push(match Feature::at(place, lattice) {
            Feature::Cell(at) if at == board.start => 'S',
            Feature::Cell(at) if at == board.end => 'E',
            Feature::Cell(at) if board.is_inside(at) => '.',
            Feature::Edge(at, side) if board.is_open(at, side) => '.',
            _ => '#',
        });
        if place.col + 1 == lattice.cols {
            text.push('\n');
        }
    }
    text
}

/// The size of the drawing, and its characters in upper case.
pub fn read_signs(text: &str) -> Result<(Size, Vec<u8>), Problem> {
    let (mut lattice, mut signs) = (size(0, 0), Vec::new());
    for (number, row) in typed::numbered_lines(text) {
        lattice = typed::with_row(lattice, row.chars().count(), "character")?;
        if let Some(odd) = row.chars().find(|sign| !"#. SEse".contains(*sign)) {
            return Err(Problem::new(format!("cannot read \"{odd}\" in line {number} of this maze"))
                .hint("write # for a wall, a dot or a space for a way, S for the entrance and E for the exit"));
        }
        signs.extend(row.to_ascii_uppercase().bytes());
    }
    if lattice.cols % 2 == 0 || lattice.rows % 2 == 0 {
        return Err(Problem::new(format!("a maze cannot be drawn in {lattice} characters")).hint(
            "walls and cells alternate, with a wall first and last, so both numbers are odd",
        ));
    }
    Ok((lattice, signs))
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (lattice, signs) = read_signs(text)?;
    let size = size(lattice.cols / 2, lattice.rows / 2);
    if !size.is_within(&SIDES) {
        return Err(wrong_size::<Maze>(size, SIDES));
    }
    let sign = |feature: Feature| signs[lattice.index(feature.place())];
    let only = |letter: u8| {
        let found: Vec<Cell> =
            size.cells().filter(|&at| sign(Feature::Cell(at)) == letter).collect();
        if let [at] = found[..] {
            return Ok(at);
        }
        let fault = format!("{} cells of this maze are marked {}", found.len(), char::from(letter));
        Err(Problem::new(fault).hint("mark one cell S and one E"))
    };
    let mut board = Board::walled(size, only(b'S')?, only(b'E')?);
    for (at, side) in inner_walls(size) {
        let passage = [Feature::Cell(at), Feature::Edge(at, side), Feature::Cell(at.step(side))];
        if passage.into_iter().all(|part| sign(part) != b'#') {
            board.open(at, side);
        }
    }
    BoardRecord::of(&board).read()
}
