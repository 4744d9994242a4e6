//! A maze as bits: its size, its entrance and exit, and whether each inner wall is open.

use super::board::{Board, SIDES, inner_walls};
use crate::kit::code::{Reader, Writer};
use crate::kit::size;

const SIDE_BITS: u32 = 7;

pub fn encode(board: &Board, out: &mut Writer) {
    out.put(board.size.cols as u32, SIDE_BITS);
    out.put(board.size.rows as u32, SIDE_BITS);
    for end in [board.start, board.end] {
        out.put_below(board.size.index(end), board.size.area());
    }
    for (at, side) in inner_walls(board.size) {
        out.put(board.is_open(at, side).into(), 1);
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let size = size(bits.take(SIDE_BITS)? as i32, bits.take(SIDE_BITS)? as i32);
    if !size.is_within(&SIDES) {
        return None;
    }
    let start = size.cell(bits.take_below(size.area())?);
    let mut board = Board::walled(size, start, size.cell(bits.take_below(size.area())?));
    for (at, side) in inner_walls(size) {
        if bits.take(1)? == 1 {
            board.open(at, side);
        }
    }
    board.has_both_ends().then_some(board)
}
