//! A board cut into regions of any shape: boxes, jigsaw pieces, cages.

mod cell_set;
mod draw;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

pub use cell_set::CellSet;
#[cfg(feature = "press")]
pub use press::Neighbours;

use super::{Size, size};
use crate::kit::code::{Reader, Writer};
use crate::kit::logic::Sets;

/// Every cell of a board in one region, and every region in one piece. They are numbered in the
/// order of their first cells, so that equal cuts are equal values.
#[derive(Clone, Debug, PartialEq)]
pub struct Regions {
    size: Size,
    /// By cell.
    numbers: Vec<u8>,
    /// By region.
    cells: Vec<CellSet>,
}

impl Regions {
    /// No regions, on no cells.
    pub const NONE: Self = Self { size: size(0, 0), numbers: Vec::new(), cells: Vec::new() };

    /// Joins each pair of neighbouring cells that `is_joined` says to. The board has no more cells
    /// than a [`CellSet`] holds.
    pub fn joining(size: Size, mut is_joined: impl FnMut(usize, usize) -> bool) -> Self {
        let mut sets = Sets::new(size.area());
        each_inner_edge(size, |a, b| {
            if is_joined(a, b) {
                sets.join(a, b);
            }
        });
        let (mut numbers, mut cells) = (Vec::with_capacity(size.area()), Vec::new());
        for cell in 0..size.area() {
            // A set's root is its first cell.
            let number = numbers.get(sets.root(cell)).copied().unwrap_or_else(|| {
                cells.push(CellSet::NONE);
                (cells.len() - 1) as u8
            });
            numbers.push(number);
            cells[usize::from(number)] |= CellSet::only(cell);
        }
        Self { size, numbers, cells }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells of each region.
    pub fn all(&self) -> &[CellSet] {
        &self.cells
    }

    /// The number of a cell's region.
    pub fn of(&self, cell: usize) -> usize {
        self.numbers[cell].into()
    }

    /// The number of each cell's region.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    /// Writes a bit for each edge between two cells, which says whether they share a region.
    pub fn encode(&self, out: &mut Writer) {
        each_inner_edge(self.size, |a, b| out.put((self.of(a) == self.of(b)).into(), 1));
    }

    /// `None` if a border lies within a region, since then two codes would hold one board.
    pub fn decode(size: Size, bits: &mut Reader) -> Option<Self> {
        let (mut borders, mut is_whole) = (Vec::new(), true);
        let regions = Self::joining(size, |a, b| {
            let bit = bits.take(1);
            is_whole &= bit.is_some();
            if bit == Some(0) {
                borders.push((a, b));
            }
            bit == Some(1)
        });
        (is_whole && borders.iter().all(|&(a, b)| regions.of(a) != regions.of(b)))
            .then_some(regions)
    }
}

/// Visits each cell with the one to its right, and then with the one below it.
fn each_inner_edge(size: Size, mut visit: impl FnMut(usize, usize)) {
    let (rows, cols) = (size.rows as usize, size.cols as usize);
    for row in 0..rows {
        for col in 0..cols {
            let cell = row * cols + col;
            if col + 1 < cols {
                visit(cell, cell + 1);
            }
            if row + 1 < rows {
                visit(cell, cell + cols);
            }
        }
    }
}
