//! What people call screws, and cells in the margin too.

use super::rules::{Board, Piece, Screw};
use crate::kit::Cell;
use crate::kit::board::{column_name, small_number};
use crate::scene::Markup;

impl Screw {
    /// The piece's number, and `a` or `b` if it has two screws.
    pub fn name(self, board: &Board) -> String {
        let mut name = Markup::default();
        name.int(self.piece as i32 + 1);
        if self.which > 0 || board.pieces.get(self.piece).is_some_and(Piece::walks) {
            name.raw(["a", "b", "?"][self.which.min(2)]);
        }
        name.0
    }

    /// Reads [`Screw::name`], in either case. A piece's only screw may also be called `a`.
    pub fn named(board: &Board, name: &str) -> Option<Self> {
        let (number, which) = match name.as_bytes().last()? {
            b'a' | b'A' => (name.get(..name.len() - 1)?, Some(0)),
            b'b' | b'B' => (name.get(..name.len() - 1)?, Some(1)),
            _ => (name, None),
        };
        let piece = small_number(number)?.checked_sub(1)? as usize;
        let only = (!board.pieces.get(piece)?.walks()).then_some(0);
        Some(Self { piece, which: which.or(only)? }).filter(|&screw| board.has(screw))
    }
}

/// A cell's name. Minus signs count outwards into the margin: column `-A` is left of `A`, and row
/// `-1` is above row `1`.
pub fn cell_name(at: Cell) -> String {
    let mut name = Markup(column_name(at.col.max(-1 - at.col)));
    if at.col < 0 {
        name.0.insert(0, '-');
    }
    name.int(at.row + i32::from(at.row >= 0));
    name.0
}

/// Reads [`cell_name`], in either case and with a hyphen or a true minus sign.
#[cfg(feature = "press")]
pub fn cell_named(name: &str) -> Option<Cell> {
    const MINUS: [char; 2] = ['-', '−'];
    let rest = name.strip_prefix(MINUS);
    let (is_left, rest) = (rest.is_some(), rest.unwrap_or(name));
    let (letters, digits) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_alphabetic())?);
    let above = digits.strip_prefix(MINUS);
    let row = small_number(above.unwrap_or(digits))?;
    let at = Cell::named(&format!("{letters}{row}"))?;
    let mirror = |place: i32, is_mirrored| if is_mirrored { -1 - place } else { place };
    Some(Cell { row: mirror(at.row, above.is_some()), col: mirror(at.col, is_left) })
}
