//! A board in a terminal.

use super::record;
use crate::games::pipes::rules::{Board, Move};
use crate::kit::diagram::{Diagram, Weight};

pub fn draw(board: &Board, answer: &[Move]) -> String {
    let size = board.start.size();
    let mut diagram = Diagram::new(size);
    for (at, turns) in size.cells().zip(record::write_answer(size, answer).turns) {
        for side in board.start.at(at).spun(turns.into()).sides() {
            diagram.spoke(at, side, Weight::Heavy);
        }
    }
    diagram.text()
}
