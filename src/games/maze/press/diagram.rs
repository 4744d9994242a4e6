//! A maze in a terminal.

use crate::games::maze::board::Board;
use crate::kit::board::Feature;
use crate::kit::diagram::{Diagram, Weight};
use crate::kit::{Cell, Side};

pub fn draw(board: &Board, answer: &[Cell]) -> String {
    let mut diagram = Diagram::new(board.size);
    for at in board.size.cells().filter(|&at| board.is_inside(at)) {
        for side in Side::ALL.into_iter().filter(|&side| !board.is_open(at, side)) {
            diagram.wall(at, side);
        }
    }
    diagram.route(&[&[board.start], answer].concat(), Weight::Heavy);
    diagram.label(Feature::Cell(board.start), 'S');
    diagram.label(Feature::Cell(board.end), 'E');
    diagram.text()
}
