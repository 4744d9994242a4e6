//! What on a board takes input: which target a point means, what it is called, and how it is marked.

use super::{CORNER, Cell, Feature, Layout, Side, cell, lattice_of};
use crate::scene::{Item, Paint, Path, Point, Stroke, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    Cells,
    /// The layout's cells are the places of a [lattice](Feature).
    Edges,
}

impl Layout {
    /// The lattice over this grid's cells.
    #[must_use]
    pub fn edges(self) -> Self {
        Self {
            size: lattice_of(self.size),
            origin: self.origin - point(self.pitch.x / 4, self.pitch.y / 4),
            pitch: point(self.pitch.x / 2, self.pitch.y / 2),
            home: Feature::Corner(self.home).place(),
            targets: Targets::Edges,
            ..self
        }
    }

    /// What a cell of this layout stands for.
    pub fn feature(&self, at: Cell) -> Feature {
        match self.targets {
            Targets::Cells => Feature::Cell(at),
            Targets::Edges => Feature::at(at, self.size),
        }
    }

    /// Whether a move can be made on a cell of this layout.
    pub fn is_target(&self, at: Cell) -> bool {
        self.contains(at) && (self.targets == Targets::Cells || (at.row + at.col) % 2 == 1)
    }

    /// The cell of this layout that people call `name`.
    pub fn named(&self, name: &str) -> Option<Cell> {
        let at = match self.targets {
            Targets::Cells => Cell::named(name)?,
            Targets::Edges => Feature::named(name)?.place(),
        };
        self.contains(at).then_some(at)
    }

    fn cell_at(&self, at: Point) -> Cell {
        let from_origin = at - self.origin;
        let row = self.first.row + from_origin.y.div_euclid(self.pitch.y);
        cell(row, self.first.col + from_origin.x.div_euclid(self.pitch.x))
    }

    /// The target that a tap at this point means: the cell under it, or the nearest edge.
    pub fn target_at(&self, at: Point) -> Option<Cell> {
        let under = Some(self.cell_at(at)).filter(|&under| self.contains(under))?;
        if self.is_target(under) {
            return Some(under);
        }
        let beside = Side::ALL.map(|side| under.step(side));
        beside.into_iter().filter(|&edge| self.contains(edge)).min_by_key(|&edge| {
            let away = self.centre(edge) - at;
            away.x * away.x + away.y * away.y
        })
    }

    /// Where a drag through this point has reached: the cell under it, or the nearest corner.
    pub fn stop_at(&self, at: Point) -> Option<Cell> {
        let stop = match self.targets {
            Targets::Cells => self.cell_at(at),
            Targets::Edges => {
                let shifted = self.cell_at(at + point(self.pitch.x / 2, self.pitch.y / 2));
                cell(shifted.row.div_euclid(2) * 2, shifted.col.div_euclid(2) * 2)
            }
        };
        self.contains(stop).then_some(stop)
    }

    /// A box round each of these cells, `inset` from its border.
    pub fn boxes(&self, cells: &[Cell], inset: i32) -> Path {
        // On a lattice, a box stops short of the corners, so that a cell's four sides stay apart.
        let length = |place: i32, pitch: i32| match self.targets {
            Targets::Edges if place % 2 == 1 => pitch * 3 / 2 - 2 * inset,
            _ => pitch - 2 * inset,
        };
        let mut path = Path::new();
        for &at in cells {
            let (width, height) = (length(at.col, self.pitch.x), length(at.row, self.pitch.y));
            path.add_rect(self.centre(at) - point(width / 2, height / 2), width, height, CORNER);
        }
        path
    }

    /// Marks what a hint, a lesson or an author points at.
    pub fn marks(&self, cells: &[Cell]) -> Item {
        // The marks on a cell's four sides would run together if they were as bold as a cell's.
        let (inset, width) = if self.targets == Targets::Edges { (5, 3) } else { (3, 6) };
        self.boxes(cells, inset).stroked(Stroke::new(Paint::Mark, width)).into()
    }

    /// Marks, more quietly, what shows a hint to be true.
    pub fn witness_marks(&self, cells: &[Cell]) -> Item {
        self.boxes(cells, 5).stroked(Stroke::new(Paint::Mark, 3).dashed(4, 7)).into()
    }
}
