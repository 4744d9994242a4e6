//! A board: its size, its numbers, and which cell is the twin of which.

use crate::kit::{Cell, Size, cell, size};

/// The side of the largest board.
pub const LARGEST: i32 = 14;
pub const MOST_CELLS: usize = (LARGEST * LARGEST) as usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    side: i32,
    numbers: Vec<Cell>,
    /// What [`Board::label`] gives, row by row.
    labels: [i8; MOST_CELLS],
}

/// Why a size and a list of cells are not a board. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Size,
    TooFewNumbers,
    Outside(usize),
    /// Two numbers on one cell.
    Repeated(usize, usize),
    /// Two numbers on twin cells.
    Twins(usize, usize),
}

impl Board {
    /// A board from its numbered cells, in the order in which the line meets them.
    pub fn new(side: i32, numbers: &[Cell]) -> Result<Self, Flaw> {
        if side % 2 != 0 || !(2..=LARGEST).contains(&side) {
            return Err(Flaw::Size);
        }
        if numbers.len() < 2 {
            return Err(Flaw::TooFewNumbers);
        }
        let mut board = Self { side, numbers: numbers.to_vec(), labels: [0; MOST_CELLS] };
        for (&at, number) in numbers.iter().zip(1..) {
            if !board.size().contains(at) {
                return Err(Flaw::Outside(number));
            }
            match board.label(at) {
                0 => {}
                ghost @ ..0 => return Err(Flaw::Twins(-ghost as usize, number)),
                earlier => return Err(Flaw::Repeated(earlier as usize, number)),
            }
            board.labels[board.index(at)] = number as i8;
            board.labels[board.index(board.twin(at))] = -(number as i8);
        }
        Ok(board)
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    pub fn size(&self) -> Size {
        size(self.side, self.side)
    }

    /// How many pairs of twins there are, which is how many cells the finished line has.
    pub fn pairs(&self) -> usize {
        self.size().area() / 2
    }

    pub fn index(&self, at: Cell) -> usize {
        self.size().index(at)
    }

    pub fn twin(&self, at: Cell) -> Cell {
        cell(self.side - 1 - at.row, self.side - 1 - at.col)
    }

    /// The numbered cells, from 1.
    pub fn numbers(&self) -> &[Cell] {
        &self.numbers
    }

    /// A cell's number, minus its ghost number, or 0.
    pub fn label(&self, at: Cell) -> i32 {
        self.labels[self.index(at)].into()
    }

    /// Whether the line or its twin starts or ends here.
    pub fn is_end(&self, at: Cell) -> bool {
        let number = self.label(at).unsigned_abs() as usize;
        number == 1 || number == self.numbers.len()
    }

    /// How many edges a cell has on the finished board.
    pub fn edges_wanted(&self, at: Cell) -> u8 {
        2 - u8::from(self.is_end(at))
    }
}
