//! A board in a terminal: the line is heavy, and its twin light.

use super::record;
use crate::games::twinline::{board::Board, rules::Move};
use crate::kit::board::Feature;
use crate::kit::diagram::{BLANK, Diagram, Weight};

pub fn draw(board: &Board, answer: &[Move]) -> String {
    let mut diagram = Diagram::new(board.size());
    let line = record::write_answer(answer).path;
    let twin: Vec<_> = line.iter().map(|&at| board.twin(at)).collect();
    diagram.route(&line, Weight::Heavy);
    diagram.route(&twin, Weight::Light);
    for at in board.size().cells() {
        match board.label(at) {
            number @ 1.. => diagram.label(Feature::Cell(at), number),
            _ if line.is_empty() => diagram.label(Feature::Cell(at), BLANK),
            _ => {}
        }
    }
    diagram.text()
}
