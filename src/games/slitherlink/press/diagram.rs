//! A board in a terminal.

use crate::games::slitherlink::rules::Board;
use crate::kit::board::Feature;
use crate::kit::diagram::{BLANK, Diagram};
use crate::kit::logic::{Value, YES};

pub fn draw(board: &Board, entries: &[Value]) -> String {
    let (lattice, marked) = (board.lattice(), board.marked(entries));
    let mut diagram = Diagram::new(board.size);
    for (place, &entry) in lattice.cells().zip(entries) {
        let feature = Feature::at(place, lattice);
        match feature {
            Feature::Edge(at, side) if entry == YES => diagram.wall(at, side),
            Feature::Corner(_) if marked.count(place, YES) == 0 => diagram.label(feature, BLANK),
            Feature::Cell(at) if let Some(clue) = board.clues[board.size.index(at)] => {
                diagram.label(feature, clue);
            }
            _ => {}
        }
    }
    diagram.text()
}
