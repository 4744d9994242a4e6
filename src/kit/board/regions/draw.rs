//! The lines between regions, and the lines just inside them.

use super::{CellSet, Regions};
use crate::kit::board::{Cell, Layout, Side, cell, towards};
use crate::scene::{CELL, Paint, Path, Point, Scene, Stroke};

/// The line between two regions, and round them all.
const BORDER: Stroke = Stroke::new(Paint::Ink, 5);
/// The most that the frame's corners can be rounded and still hide those of a tinted cell.
const FRAME_CORNER: i32 = 6;

impl Regions {
    /// A soft colour for each region, unlike those of the regions before it that it adjoins.
    pub fn add_tints(&self, grid: &Layout, scene: &mut Scene) {
        let mut tints = Vec::new();
        for (region, cells) in self.cells.iter().enumerate() {
            let (mut path, mut taken) = (Path::new(), Vec::new());
            for at in cells.iter().map(|cell| self.size.cell(cell)) {
                path.add_rect(grid.corner(at), CELL, CELL, 0);
                let beside = Side::ALL.into_iter().filter_map(|side| self.region_at(at.step(side)));
                taken.extend(beside.filter_map(|other| tints.get(other).copied()));
            }
            let mut in_turn = (region..region + Paint::SOFT.len()).map(Paint::soft);
            tints.push(in_turn.find(|tint| !taken.contains(tint)).unwrap_or(Paint::Paper));
            scene.add(path.filled(tints[region]));
        }
    }

    /// Heavy lines between the regions and round the board.
    pub fn add_borders(&self, grid: &Layout, scene: &mut Scene) {
        let mut path = Path::rect(grid.origin, grid.extent().x, grid.extent().y, FRAME_CORNER);
        for row in 1..self.size.rows {
            self.add_runs(grid, cell(row, 0), Side::East, Side::North, &mut path);
        }
        for col in 1..self.size.cols {
            self.add_runs(grid, cell(0, col), Side::South, Side::West, &mut path);
        }
        scene.add(path.stroked(BORDER));
    }

    /// Walks from `at` across the board, and adds one line for each run of borders on `side`.
    fn add_runs(&self, grid: &Layout, mut at: Cell, along: Side, side: Side, path: &mut Path) {
        let has_border = |at| self.region_at(at) != self.region_at(at.step(side));
        while self.size.contains(at) {
            let start = at;
            while has_border(at) {
                at = at.step(along);
            }
            if at != start {
                path.add_line(grid.corner(start), grid.corner(at));
            }
            at = at.step(along);
        }
    }

    fn region_at(&self, at: Cell) -> Option<usize> {
        self.size.contains(at).then(|| self.of(self.size.index(at)))
    }

    /// The corners of each loop that runs `inset` inside a region's border. The first loop is the
    /// outer one: it goes clockwise, and ends at the top left of the region's first cell.
    pub fn outlines(&self, region: usize, grid: &Layout, inset: i32) -> Vec<Vec<Point>> {
        let is_inside = |at| self.region_at(at) == Some(region);
        let (reach, mut loops) = (CELL / 2 - inset, Vec::new());
        // The cells whose top edges a loop has passed.
        let mut passed = CellSet::NONE;
        for start in self.cells[region].iter().map(|index| self.size.cell(index)) {
            if is_inside(start.step(Side::North)) || passed.has(self.size.index(start)) {
                continue;
            }
            let (mut at, mut side, mut corners) = (start, Side::North, Vec::new());
            while corners.is_empty() || (at, side) != (start, Side::North) {
                if side == Side::North {
                    passed |= CellSet::only(self.size.index(at));
                }
                let (along, beside) = (side.spun(1), grid.centre(at) + towards(side, reach));
                let ahead = at.step(along);
                if !is_inside(ahead) {
                    corners.push(beside + towards(along, reach));
                    side = along;
                } else if is_inside(ahead.step(side)) {
                    corners.push(beside + towards(along, CELL - reach));
                    (at, side) = (ahead.step(side), along.opposite());
                } else {
                    at = ahead;
                }
            }
            loops.push(corners);
        }
        loops
    }
}
