//! A board as bits: half its side, how many numbers it has, and the cell of each.

use super::board::Board;
use crate::kit::code::{Reader, Writer};
use crate::kit::size;

const SIDE_BITS: u32 = 3;

pub fn encode(board: &Board, out: &mut Writer) {
    out.put(board.side() as u32 / 2 - 1, SIDE_BITS);
    out.put_below(board.numbers().len() - 1, board.pairs());
    for &at in board.numbers() {
        out.put_below(board.index(at), board.size().area());
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let side = (bits.take(SIDE_BITS)? as i32 + 1) * 2;
    let size = size(side, side);
    let mut numbers = Vec::new();
    for _ in 0..=bits.take_below(size.area() / 2)? {
        numbers.push(size.cell(bits.take_below(size.area())?));
    }
    Board::new(side, &numbers).ok()
}
