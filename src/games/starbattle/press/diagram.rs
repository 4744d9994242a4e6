//! A board in a terminal.

use crate::games::starbattle::Board;
use crate::kit::board::Feature;
use crate::kit::diagram::{BLANK, Diagram};
use crate::kit::logic::{Value, YES};
use crate::problem::counted;

pub fn draw(board: &Board, entries: &[Value]) -> String {
    let mut diagram = Diagram::of_regions(&board.regions);
    for (at, &entry) in board.regions.size().cells().zip(entries) {
        diagram.label(Feature::Cell(at), if entry == YES { "★" } else { BLANK });
    }
    format!("{}\n{}", counted(board.stars.into(), "star"), diagram.text())
}
