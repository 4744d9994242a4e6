//! Cells, sizes, sides and turns: the geometry that the games share.

use crate::words::Phrase;
use std::ops::RangeInclusive;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub cols: i32,
    pub rows: i32,
}

/// Columns by rows, as people write it.
pub const fn size(cols: i32, rows: i32) -> Size {
    Size { cols, rows }
}

impl Size {
    pub const fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row >= 0 && cell.row < self.rows && cell.col >= 0 && cell.col < self.cols
    }

    /// Whether both its sides have one of these lengths.
    pub fn is_within(self, sides: &RangeInclusive<i32>) -> bool {
        sides.contains(&self.cols) && sides.contains(&self.rows)
    }

    /// The cell that people call `name`, if it is one of these.
    pub fn cell_named(self, name: &str) -> Option<Cell> {
        Cell::named(name).filter(|&at| self.contains(at))
    }

    /// A cell's place when they are counted row by row.
    pub const fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        cell(index as i32 / self.cols, index as i32 % self.cols)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub const fn centre(self) -> Cell {
        cell(self.rows / 2, self.cols / 2)
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// Clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.spun(2)
    }

    /// The side that is this many quarter turns clockwise.
    #[must_use]
    pub const fn spun(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// "up", "right", "down" or "left".
impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        Self::key(["play.up", "play.right", "play.down", "play.left"][side as usize])
    }
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "press", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "press", serde(rename_all = "lowercase"))]
pub enum Turn {
    #[cfg_attr(feature = "press", serde(alias = "CW"))]
    Cw,
    #[cfg_attr(feature = "press", serde(alias = "CCW"))]
    Ccw,
}

impl Turn {
    pub const BOTH: [Self; 2] = [Self::Cw, Self::Ccw];

    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Cw => Self::Ccw,
            Self::Ccw => Self::Cw,
        }
    }

    /// Quarter turns clockwise: 1 or -1.
    pub const fn quarters(self) -> i32 {
        match self {
            Self::Cw => 1,
            Self::Ccw => -1,
        }
    }

    pub const fn sign(self) -> &'static str {
        match self {
            Self::Cw => "↻",
            Self::Ccw => "↺",
        }
    }

    /// Splits a move such as `C4↻` or `c4CCW` into what is turned and which way.
    pub fn split(text: &str) -> Option<(&str, Self)> {
        let endings = [("↻", Self::Cw), ("↺", Self::Ccw), ("ccw", Self::Ccw), ("cw", Self::Cw)];
        endings.into_iter().find_map(|(ending, turn)| {
            let (what, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
            end.eq_ignore_ascii_case(ending).then_some((what, turn))
        })
    }
}

/// "clockwise" or "anticlockwise".
impl From<Turn> for Phrase {
    fn from(turn: Turn) -> Self {
        Self::key(["play.clockwise", "play.anticlockwise"][turn as usize])
    }
}

/// One of the eight ways to turn or mirror a board, which do not make it another puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    pub flip_rows: bool,
    pub flip_cols: bool,
    /// Rows become columns, after the flips.
    pub transpose: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|n| Self { flip_rows: n & 1 > 0, flip_cols: n & 2 > 0, transpose: n & 4 > 0 })
    }

    pub const fn size(self, of: Size) -> Size {
        if self.transpose { size(of.rows, of.cols) } else { of }
    }

    /// Where `at` goes on a board of size `on`. It may lie outside that board.
    pub const fn cell(self, at: Cell, on: Size) -> Cell {
        let row = if self.flip_rows { on.rows - 1 - at.row } else { at.row };
        let col = if self.flip_cols { on.cols - 1 - at.col } else { at.col };
        if self.transpose { cell(col, row) } else { cell(row, col) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
