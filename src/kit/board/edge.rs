//! Boards whose targets are edges. Their layout is a lattice at half the pitch, where a cell of the
//! board is at an odd row and column, a corner at an even pair, and an edge at one of each.

use super::{Cell, Side, Size, cell, size};

/// The size of the lattice over a board.
pub const fn lattice_of(board: Size) -> Size {
    size(2 * board.cols + 1, 2 * board.rows + 1)
}

/// What stands at a place of the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Cell(Cell),
    /// The top left corner of this cell, which may be just off the board.
    Corner(Cell),
    /// A side of a cell: its north or west, except along the bottom and the right of the board.
    Edge(Cell, Side),
}

const SIDE_LETTERS: [char; 4] = ['n', 'e', 's', 'w'];

impl Feature {
    /// What stands at `place` of a lattice of this size.
    pub fn at(place: Cell, lattice: Size) -> Self {
        let at = cell(place.row / 2, place.col / 2);
        match (place.row % 2, place.col % 2) {
            (0, 0) => Self::Corner(at),
            (0, _) if place.row + 1 == lattice.rows => {
                Self::Edge(at.step(Side::North), Side::South)
            }
            (0, _) => Self::Edge(at, Side::North),
            (_, 0) if place.col + 1 == lattice.cols => Self::Edge(at.step(Side::West), Side::East),
            (_, 0) => Self::Edge(at, Side::West),
            _ => Self::Cell(at),
        }
    }

    /// Its place on the lattice.
    pub fn place(self) -> Cell {
        match self {
            Self::Corner(at) => cell(2 * at.row, 2 * at.col),
            Self::Cell(at) => cell(2 * at.row + 1, 2 * at.col + 1),
            Self::Edge(at, side) => Self::Cell(at).place().step(side),
        }
    }

    /// The places of the corners that the edge at `place` joins: left then right, or top then bottom.
    pub const fn ends(place: Cell) -> [Cell; 2] {
        let (down, across) = (place.row % 2, place.col % 2);
        [cell(place.row - down, place.col - across), cell(place.row + down, place.col + across)]
    }

    /// The cell of the board that is nearest to a place.
    pub fn cell_near(place: Cell, lattice: Size) -> Cell {
        cell(place.row.min(lattice.rows - 2) / 2, place.col.min(lattice.cols - 2) / 2)
    }

    /// The cell that it is named after.
    pub fn cell(self) -> Cell {
        let (Self::Cell(at) | Self::Corner(at) | Self::Edge(at, _)) = self;
        at
    }

    /// `C4` for a cell, `C4n` for the edge to its north, and `C4nw` for its top left corner.
    pub fn name(self) -> String {
        let mut name = self.cell().name();
        match self {
            Self::Cell(_) => {}
            Self::Corner(_) => name.push_str("nw"),
            Self::Edge(_, side) => name.push(SIDE_LETTERS[side as usize]),
        }
        name
    }

    /// Reads the name of a cell or of any of its edges, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let last = name.chars().next_back()?.to_ascii_lowercase();
        match SIDE_LETTERS.iter().position(|&letter| letter == last) {
            Some(side) => {
                Some(Self::Edge(Cell::named(name.get(..name.len() - 1)?)?, Side::ALL[side]))
            }
            None => Cell::named(name).map(Self::Cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edge_and_cell_is_found_again_by_its_name() {
        let lattice = lattice_of(size(3, 2));
        for place in lattice.cells().filter(|place| place.row % 2 + place.col % 2 > 0) {
            let name = Feature::at(place, lattice).name();
            assert_eq!(Feature::named(&name.to_uppercase()).map(Feature::place), Some(place));
        }
        assert_eq!(Feature::named("A1s").unwrap().place(), Feature::named("A2n").unwrap().place());
        assert_eq!(["", "n", "A1x", "A1nw", "Aé"].map(Feature::named), [None; 5]);
    }
}
