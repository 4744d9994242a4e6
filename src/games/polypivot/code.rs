//! A board in a code. A piece is its top left cell and a yes or no for each cell that a flood from
//! there meets. Orders that a record from elsewhere chose are kept.

use super::rules::{Board, MAX_PIECES, Piece, flood};
use crate::kit::code::{Reader, Writer};
use crate::kit::{Cell, cell, size};

pub fn encode(board: &Board, out: &mut Writer) {
    out.put(board.target.cols as u32, 5);
    out.put(board.target.rows as u32, 5);
    out.put(board.margin as u32, 4);
    out.put(board.pieces.len() as u32, 6);
    let shuffled = !board.pieces.iter().all(|piece| piece.cells.is_sorted());
    out.put(shuffled.into(), 1);
    let workspace = board.workspace();
    for Piece { cells, screws } in &board.pieces {
        let first = cells.iter().copied().min().unwrap_or_default();
        out.put_below(workspace.index(first), workspace.size.area());
        flood(first, &mut |at| {
            let belongs = cells.contains(&at);
            if at > first {
                out.put(belongs.into(), 1);
            }
            belongs
        });
        for at in cells.iter().filter(|_| shuffled) {
            out.put_below(cells.iter().filter(|&other| other < at).count(), cells.len());
        }
        out.put(screws.len() as u32 - 1, 1);
        for &screw in screws {
            out.put_below(screw, cells.len());
        }
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let target = size(bits.take(5)? as i32, bits.take(5)? as i32);
    let mut board = Board { target, margin: bits.take(4)? as i32, pieces: Vec::new() };
    let count = bits.take(6).filter(|&count| count as usize <= MAX_PIECES)?;
    let shuffled = bits.take(1)? == 1;
    let workspace = board.workspace().size;
    for _ in 0..count {
        let at = workspace.cell(bits.take_below(workspace.area())?);
        let first = cell(at.row - board.margin, at.col - board.margin);
        let mut cells = shape(bits, first, target.area().checked_sub(board.area())?)?;
        if shuffled {
            let ranked = cells.clone();
            for at in &mut cells {
                *at = ranked[bits.take_below(ranked.len())?];
            }
        }
        let mut screws = Vec::new();
        for _ in 0..=bits.take(1)? {
            screws.push(bits.take_below(cells.len())?);
        }
        board.pieces.push(Piece { cells, screws });
    }
    board.flaw().is_none().then_some(board)
}

/// Reads a piece of at most `most` cells, and gives them row by row.
fn shape(bits: &mut Reader, first: Cell, most: usize) -> Option<Vec<Cell>> {
    let (mut cells, mut sound) = (vec![first], true);
    flood(first, &mut |at| {
        let bit = if at > first { bits.take(1) } else { Some(0) };
        sound &= bit.is_some() && cells.len() <= most;
        let belongs = sound && bit == Some(1);
        if belongs {
            cells.insert(cells.partition_point(|&other| other < at), at);
        }
        belongs
    });
    sound.then_some(cells)
}
