//! The rounded outline of a set of cells.

use crate::kit::board::towards;
use crate::kit::{Cell, Layout, Side};
use crate::scene::{CELL, Path};

/// The radius of an outline's corners.
const ROUNDING: i32 = 14;

/// Follows the edge of `cells`, `inset` inside it. Holes wind the other way, and so stay empty.
pub fn outline(layout: &Layout, cells: &[Cell], inset: i32) -> Path {
    let (mut path, mut passed) = (Path(Vec::with_capacity(32)), Vec::with_capacity(16));
    let has = |at: Cell| cells.contains(&at);
    for &start in cells {
        if has(start.step(Side::North)) || passed.contains(&start) {
            continue;
        }
        // The pen is on this side of this cell, and keeps the cell on its right.
        let (mut at, mut side, mut begun) = (start, Side::North, false);
        loop {
            if side == Side::North {
                passed.push(at);
            }
            let heading = side.spun(1);
            let ahead = at.step(heading);
            let edge = layout.centre(at) + towards(side, CELL / 2 - inset);
            let bend = if !has(ahead) {
                side = heading;
                Some(CELL / 2 - inset)
            } else if has(ahead.step(side)) {
                (at, side) = (ahead.step(side), side.spun(3));
                Some(CELL / 2 + inset)
            } else {
                at = ahead;
                None
            };
            if let Some(along) = bend {
                let corner = edge + towards(heading, along);
                let before = |length| corner - towards(heading, length);
                let after = |length| corner + towards(side.spun(1), length);
                let pen = if begun { Path::line_to } else { Path::move_to };
                // An inner corner is wider, to follow the neighbour's corner that sits in it.
                let radius = if along > CELL / 2 { ROUNDING + inset } else { ROUNDING };
                pen(&mut path, before(radius));
                path.curve_to(before(radius * 3 / 7), after(radius * 3 / 7), after(radius));
                begun = true;
            }
            if (at, side) == (start, Side::North) {
                break;
            }
        }
        path.close();
    }
    path
}
