//! Straight lines of cells, in the eight directions.

use crate::kit::{Cell, Size, cell};

/// One step in each direction, as rows down and columns across. The easier levels use only the
/// first few: right and down, and then the two diagonals that read forwards.
pub const DIRECTIONS: [Cell; 8] = [
    cell(0, 1),
    cell(1, 0),
    cell(1, 1),
    cell(-1, 1),
    cell(0, -1),
    cell(-1, 0),
    cell(-1, -1),
    cell(1, -1),
];

/// From one cell to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub from: Cell,
    pub to: Cell,
}

/// The cell so many steps from another.
pub const fn onward(from: Cell, direction: Cell, steps: i32) -> Cell {
    cell(from.row + direction.row * steps, from.col + direction.col * steps)
}

impl Run {
    /// `length` cells, starting at `from`.
    pub const fn new(from: Cell, direction: Cell, length: usize) -> Self {
        Self { from, to: onward(from, direction, length as i32 - 1) }
    }

    /// The straight run from one cell that comes nearest to another, without leaving the board.
    pub fn snapped(from: Cell, towards: Cell, size: Size) -> Self {
        let (down, across) = (towards.row - from.row, towards.col - from.col);
        let (longer, shorter) = (down.abs().max(across.abs()), down.abs().min(across.abs()));
        // Halfway between a row and a diagonal, the slope is about 5 in 12.
        let keep = |part: i32| {
            if part.abs() == longer || shorter * 12 > longer * 5 { part.signum() } else { 0 }
        };
        let direction = cell(keep(down), keep(across));
        let mut steps =
            (down * direction.row + across * direction.col) / direction.distance(cell(0, 0)).max(1);
        while !size.contains(onward(from, direction, steps)) {
            steps -= 1;
        }
        Self { from, to: onward(from, direction, steps) }
    }

    pub const fn direction(self) -> Cell {
        cell((self.to.row - self.from.row).signum(), (self.to.col - self.from.col).signum())
    }

    pub fn length(self) -> usize {
        (self.to.row - self.from.row).abs().max((self.to.col - self.from.col).abs()) as usize + 1
    }

    pub fn is_straight(self) -> bool {
        Self::new(self.from, self.direction(), self.length()) == self
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length() as i32).map(move |steps| onward(self.from, self.direction(), steps))
    }

    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// Whether it lies along part of `other`.
    pub fn is_within(self, other: Self) -> bool {
        other.cells().any(|at| at == self.from) && other.cells().any(|at| at == self.to)
    }

    /// `A1-D4`.
    pub fn name(self) -> String {
        self.from.name() + "-" + &self.to.name()
    }

    pub fn named(text: &str, size: Size) -> Option<Self> {
        let (from, to) = text.split_once('-')?;
        Some(Self { from: size.cell_named(from)?, to: size.cell_named(to)? })
    }
}
