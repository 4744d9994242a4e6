//! One spelling for a deal, however it is mirrored. It goes by group and slot: an author's words
//! do not enter, so that they can be mended.

use crate::games::quartets::rules::Board;
use crate::kit::Symmetry;

/// The least of its four readings.
pub fn identity(board: &Board) -> Vec<u8> {
    let mirrors = Symmetry::all().filter(|symmetry| !symmetry.transpose);
    mirrors.map(|symmetry| reading(board, symmetry)).min().unwrap_or_default()
}

/// The tiles row by row, and then the number of each group that is built in.
fn reading(board: &Board, symmetry: Symmetry) -> Vec<u8> {
    let size = board.size();
    let tiles: Vec<_> =
        size.cells().map(|at| board.tiles[size.index(symmetry.cell(at, size))]).collect();
    let image = Board::new(&board.groups, &tiles, 0);
    let numbers = image.groups.iter().map(|group| group.number.map_or(0, |n| n as u16 + 1));
    image.tiles.iter().map(|tile| tile.0).chain(numbers.flat_map(u16::to_le_bytes)).collect()
}
