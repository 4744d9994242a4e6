//! Cells, and what people call them.

use super::{Side, Turn};
use crate::words::Phrase;

/// A row and a column, from 0 at the top left. Cells sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "press", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "press", serde(from = "[i16; 2]", into = "[i32; 2]"))]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

pub const fn cell(row: i32, col: i32) -> Cell {
    Cell { row, col }
}

/// Records are read as `i16`, so that no sum of their cells can overflow.
impl From<[i16; 2]> for Cell {
    fn from([row, col]: [i16; 2]) -> Self {
        cell(row.into(), col.into())
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl Cell {
    /// The neighbour on `side`.
    #[must_use]
    pub const fn step(self, side: Side) -> Self {
        match side {
            Side::North => cell(self.row - 1, self.col),
            Side::East => cell(self.row, self.col + 1),
            Side::South => cell(self.row + 1, self.col),
            Side::West => cell(self.row, self.col - 1),
        }
    }

    /// Where a quarter turn about `pin` takes this cell.
    #[must_use]
    pub const fn turned(self, pin: Self, turn: Turn) -> Self {
        let (down, across) = (self.row - pin.row, self.col - pin.col);
        match turn {
            Turn::Cw => cell(pin.row + across, pin.col - down),
            Turn::Ccw => cell(pin.row - across, pin.col + down),
        }
    }

    /// The side on which `other` mostly lies.
    pub const fn side_towards(self, other: Self) -> Side {
        let (down, across) = (other.row - self.row, other.col - self.col);
        match (down.abs() > across.abs(), down < 0, across < 0) {
            (true, true, _) => Side::North,
            (true, false, _) => Side::South,
            (false, _, true) => Side::West,
            (false, _, false) => Side::East,
        }
    }

    /// The Manhattan distance.
    pub const fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    /// Column letters and row number: `C4` for row 3, column 2.
    pub fn name(self) -> String {
        let mut name = crate::scene::Markup(column_name(self.col));
        name.int(self.row + 1);
        name.0
    }

    /// Reads [`Cell::name`], in either case.
    pub fn named(name: &str) -> Option<Self> {
        let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (letters, digits) = name.split_at_checked(letters)?;
        if !(1..=2).contains(&letters.len()) {
            return None;
        }
        let col = letters.bytes().fold(0, |col, letter| col * 26 + i32::from(letter & 31));
        let row = small_number(digits).filter(|&row| row > 0)?;
        Some(cell(row as i32 - 1, col - 1))
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.name())
    }
}

/// `A` to `Z`, then `AA`. Columns left of `A` have no letters.
pub fn column_name(col: i32) -> String {
    if col < 0 {
        return String::new();
    }
    let mut name = column_name(col / 26 - 1);
    name.push(char::from(b'A' + (col % 26) as u8));
    name
}

/// One to nine digits and nothing else.
pub fn small_number(digits: &str) -> Option<u32> {
    let plain = (1..=9).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    plain.then(|| digits.bytes().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::size;

    #[test]
    fn cells_are_named_by_column_letters_and_row_number() {
        assert_eq!(cell(3, 2).name(), "C4");
        assert_eq!(cell(99, 26).name(), "AA100");
        assert!(size(100, 100).cells().all(|at| Cell::named(&at.name()) == Some(at)));
        assert_eq!(Cell::named("c4"), Some(cell(3, 2)));
        assert_eq!(["", "4", "C", "C0", "C-1", "C4x", "é4"].map(Cell::named), [None; 7]);
    }

    #[test]
    fn clockwise_takes_the_cell_above_to_the_right() {
        assert_eq!(cell(1, 2).turned(cell(2, 2), Turn::Cw), cell(2, 3));
        assert_eq!(Turn::split("B2CCW"), Some(("B2", Turn::Ccw)));
    }
}
