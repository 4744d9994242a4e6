//! A board's bits in a code: columns and rows, each less one in seven bits, then four bits a cell.

use super::rules::{Board, MAX_SIDE};
use crate::kit::code::{Reader, Writer};
use crate::kit::size;

pub fn encode(board: &Board, out: &mut Writer) {
    let size = board.start.size();
    for side in [size.cols, size.rows] {
        out.put_below(side as usize - 1, MAX_SIDE as usize);
    }
    board.start.masks().into_iter().for_each(|mask| out.put(mask.into(), 4));
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let mut side = || Some(bits.take_below(MAX_SIDE as usize)? as i32 + 1);
    let size = size(side()?, side()?);
    let mut masks = vec![0; size.area()];
    for mask in &mut masks {
        *mask = bits.take(4)? as u8;
    }
    Board::new(size, &masks).ok()
}
