//! Where cells lie in a scene, and the parts of a drawing that make the games one family.

use super::{Cell, Side, Size, Targets, Turn, cell, column_name};
use crate::scene::{CELL, Item, Paint, Path, Point, Scene, Stroke, Text, point};

/// A line between cells.
pub const RULE: Stroke = Stroke::new(Paint::Rule, 2).square();
/// The line round a board.
pub const FRAME: Stroke = Stroke::new(Paint::Ink, 4);
/// The radius of a board's or a tile's corners.
pub const CORNER: i32 = 8;
/// The space between a frame and the edge of its scene.
pub const EDGE: i32 = 4;

/// A grid of cells within a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// The top left cell: `A1`, unless the board has a margin.
    pub first: Cell,
    /// The top left corner of that cell.
    pub origin: Point,
    /// A cell's width and height.
    pub pitch: Point,
    /// Where the keyboard enters the board.
    pub home: Cell,
    pub targets: Targets,
}

impl Layout {
    /// Square cells that fill their scene.
    pub const fn bare(size: Size) -> Self {
        let (origin, pitch) = (point(EDGE, EDGE), point(CELL, CELL));
        Self {
            size,
            first: cell(0, 0),
            origin,
            pitch,
            home: size.centre(),
            targets: Targets::Cells,
        }
    }

    /// Square cells, with room above and to the left for coordinates of this type size.
    pub const fn lettered(size: Size, type_size: i32) -> Self {
        let digits = if size.rows < 10 { 1 } else { 2 };
        let origin = point(type_size * (3 * digits + 2) / 5 + EDGE, type_size * 6 / 5 + EDGE);
        Self { origin, ..Self::bare(size) }
    }

    pub const fn contains(&self, at: Cell) -> bool {
        self.size.contains(cell(at.row - self.first.row, at.col - self.first.col))
    }

    /// A cell's place when they are counted row by row.
    pub const fn index(&self, at: Cell) -> usize {
        self.size.index(cell(at.row - self.first.row, at.col - self.first.col))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(|at| cell(at.row + self.first.row, at.col + self.first.col))
    }

    /// A cell's top left corner.
    pub const fn corner(&self, at: Cell) -> Point {
        point(
            self.origin.x + (at.col - self.first.col) * self.pitch.x,
            self.origin.y + (at.row - self.first.row) * self.pitch.y,
        )
    }

    pub fn centre(&self, at: Cell) -> Point {
        self.corner(at) + point(self.pitch.x / 2, self.pitch.y / 2)
    }

    /// The width and height of all the cells together.
    pub const fn extent(&self) -> Point {
        point(self.size.cols * self.pitch.x, self.size.rows * self.pitch.y)
    }

    /// An empty scene that just holds the grid.
    pub fn scene(&self) -> Scene {
        let end = self.origin + self.extent();
        Scene::new(end.x + EDGE, end.y + EDGE)
    }

    /// The outline of the grid, to fill with paper or stroke with [`FRAME`].
    pub fn outline(&self) -> Path {
        Path::rect(self.origin, self.extent().x, self.extent().y, CORNER)
    }

    /// The lines between the cells, to stroke with [`RULE`].
    pub fn rules(&self) -> Path {
        let (mut path, extent) = (Path::new(), self.extent());
        for col in 1..self.size.cols {
            let top = self.origin + point(col * self.pitch.x, 0);
            path.add_line(top, top + point(0, extent.y));
        }
        for row in 1..self.size.rows {
            let left = self.origin + point(0, row * self.pitch.y);
            path.add_line(left, left + point(extent.x, 0));
        }
        path
    }

    /// The rules and the frame.
    pub fn add_grid(&self, scene: &mut Scene) {
        scene.add(self.rules().stroked(RULE));
        scene.add(self.outline().stroked(FRAME));
    }

    /// A circle on each of these cells.
    pub fn circles(&self, cells: &[Cell], radius: i32) -> Path {
        let mut path = Path::new();
        for &at in cells {
            path.add_circle(self.centre(at), radius);
        }
        path
    }

    /// Column letters above the grid and row numbers to its left.
    pub fn add_coordinates(&self, scene: &mut Scene, type_size: i32) {
        self.write_coordinates(self.margin_middle(type_size), type_size, &mut scene.items);
    }

    /// Where the letters' line crosses the numbers', in the room that [`Layout::lettered`] leaves.
    pub const fn margin_middle(&self, type_size: i32) -> Point {
        point((self.origin.x - EDGE) / 2, self.origin.y - type_size * 7 / 10)
    }

    /// Column letters level with `crossing`, and row numbers plumb with it.
    pub fn write_coordinates(&self, crossing: Point, type_size: i32, items: &mut Vec<Item>) {
        let mut write =
            |text, at| items.push(Text::centred(text, at, type_size, Paint::Muted).into());
        for col in self.first.col..self.first.col + self.size.cols {
            write(column_name(col), point(self.centre(cell(0, col)).x, crossing.y));
        }
        for row in self.first.row.max(0)..self.first.row + self.size.rows {
            write((row as u32 + 1).to_string(), point(crossing.x, self.centre(cell(row, 0)).y));
        }
    }
}

/// The way to `side`, `length` long.
pub const fn towards(side: Side, length: i32) -> Point {
    let step = cell(0, 0).step(side);
    point(step.col * length, step.row * length)
}

/// Adds the slanting cross that says "not here".
pub fn add_cross(path: &mut Path, centre: Point, arm: i32) {
    for end in [point(arm, arm), point(arm, -arm)] {
        path.add_line(centre - end, centre + end);
    }
}

/// The sign of a turn: three quarters of a circle with an arrow's head. A font's ↻ is too fine for
/// a phone, and slow to lay out.
pub fn arrow(centre: Point, radius: i32, turn: Turn) -> Path {
    let scaled = |length: i32| (length * radius + 6 * length.signum()) / 13;
    let at = |x, y| centre + point(scaled(x) * turn.quarters(), scaled(y + 2));
    let mut path = Path::new();
    path.move_to(at(13, 0)).curve_to(at(13, 7), at(7, 13), at(0, 13));
    path.curve_to(at(-7, 13), at(-13, 7), at(-13, 0));
    path.curve_to(at(-13, -7), at(-7, -12), at(4, -12));
    path.move_to(at(-1, -19)).line_to(at(6, -12)).line_to(at(-1, -5));
    path
}
