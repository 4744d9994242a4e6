//! Rows and columns, and the margins before them where their clues stand.

use super::{Cell, EDGE, Layout, Size, cell};
use crate::scene::{Path, Point, point};

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub is_column: bool,
    pub number: i32,
}

impl Line {
    /// The rows, and then the columns.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let rows = (0..size.rows).map(|number| Self { is_column: false, number });
        rows.chain((0..size.cols).map(|number| Self { is_column: true, number }))
    }

    /// A cell's row and column.
    pub const fn through(at: Cell) -> [Self; 2] {
        [Self { is_column: false, number: at.row }, Self { is_column: true, number: at.col }]
    }

    /// Its place in [`Line::all`].
    pub const fn index(self, size: Size) -> usize {
        (if self.is_column { size.rows + self.number } else { self.number }) as usize
    }

    pub const fn length(self, size: Size) -> i32 {
        if self.is_column { size.rows } else { size.cols }
    }

    pub const fn cell(self, along: usize) -> Cell {
        if self.is_column {
            cell(along as i32, self.number)
        } else {
            cell(self.number, along as i32)
        }
    }

    /// `length` in its direction.
    pub const fn along(self, length: i32) -> Point {
        if self.is_column { point(0, length) } else { point(length, 0) }
    }
}

impl Layout {
    /// The same grid, with room for a line's clue that is this long.
    #[must_use]
    pub fn with_margin(self, line: Line, length: i32) -> Self {
        let reach = line.along(EDGE + length);
        Self { origin: point(self.origin.x.max(reach.x), self.origin.y.max(reach.y)), ..self }
    }

    /// The box that holds a line's clue.
    pub fn add_margin(&self, path: &mut Path, line: Line, inset: i32) {
        let first = self.corner(line.cell(0));
        let (at, extent) = if line.is_column {
            (point(first.x, EDGE), point(self.pitch.x, first.y - EDGE))
        } else {
            (point(EDGE, first.y), point(first.x - EDGE, self.pitch.y))
        };
        path.add_rect(at + point(inset, inset), extent.x - 2 * inset, extent.y - 2 * inset, 0);
    }

    /// The rules before every `nth` row and column.
    pub fn every_nth_rule(&self, nth: i32) -> Path {
        let mut rules = Path::new();
        for line in Line::all(self.size).filter(|line| line.number % nth == 0 && line.number > 0) {
            let end = line.cell(line.length(self.size) as usize);
            rules.add_line(self.corner(line.cell(0)), self.corner(end));
        }
        rules
    }
}
