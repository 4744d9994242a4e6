//! A board as the bits of a code, and a move as a word.

use super::rules::{Board, Spin};
use crate::kit::code::{Reader, Writer};
use crate::kit::{Turn, size};

/// Four bits each for the columns, the rows and the number of dots; then the index of each dot's
/// cell and of each anchor's.
pub fn encode(board: &Board, out: &mut Writer) {
    for number in [board.size.cols as u32, board.size.rows as u32, board.dots.len() as u32] {
        out.put(number, 4);
    }
    for &at in board.dots.iter().chain(&board.anchors) {
        out.put_below(board.size.index(at), board.size.area());
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let size = size(bits.take(4)? as i32, bits.take(4)? as i32);
    let count = bits.take(4)? as usize;
    let mut cells = Vec::new();
    for _ in 0..2 * count {
        cells.push(size.cell(bits.take_below(size.area())?));
    }
    let (dots, anchors) = cells.split_at(count);
    // Only reading order is accepted, so that a board has one code.
    Board::new(size, dots, anchors)
        .ok()
        .filter(|board| board.dots == dots && board.anchors == anchors)
}

pub fn write_move(spin: Spin) -> String {
    spin.pin.name() + spin.turn.sign()
}

pub fn read_move(board: &Board, text: &str) -> Option<Spin> {
    let (name, turn) = Turn::split(text)?;
    Some(Spin { pin: board.size.cell_named(name)?, turn })
}
