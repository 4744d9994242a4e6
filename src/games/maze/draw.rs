//! Walls, arrows and the line, at any pitch.

use super::board::Board;
use super::line::Line;
use crate::kit::board::{EDGE, towards};
use crate::kit::{Cell, Layout, Side, cell};
use crate::scene::{CELL, Paint, Path, Scene, Stroke, point};

/// A maze with corridors `pitch` wide, and a margin all round for its arrows.
pub fn layout(board: &Board, pitch: i32) -> Layout {
    let margin = arrow_length(board, pitch) + EDGE;
    let bare = Layout::bare(board.size);
    Layout { origin: point(margin, margin), pitch: point(pitch, pitch), home: board.start, ..bare }
}

pub fn screen_layout(board: &Board) -> Layout {
    layout(board, CELL)
}

/// A large maze has longer arrows, so that they can still be found.
fn arrow_length(board: &Board, pitch: i32) -> i32 {
    pitch * board.size.cols.max(board.size.rows).clamp(16, 40) / 20
}

pub fn screen(board: &Board, line: &Line) -> Scene {
    let layout = screen_layout(board);
    let mut scene = picture(board, &layout, line.cells(), Paint::Ink);
    scene.items.insert(0, floor(board, &layout).filled(Paint::Paper).into());
    scene.add(layout.circles(&[line.tip()], CELL * 3 / 10).filled(Paint::Accent));
    scene
}

/// The maze, with a line through these cells.
pub fn picture(board: &Board, layout: &Layout, line: &[Cell], wall: Paint) -> Scene {
    let (pitch, end) = (layout.pitch.x, layout.extent() + layout.origin + layout.origin);
    let mut scene = Scene::new(end.x, end.y);
    scene.add(walls(board, layout).stroked(Stroke::new(wall, pitch / 7)));
    scene.add(
        arrows(board, layout).stroked(Stroke::new(Paint::Accent, arrow_length(board, pitch) / 6)),
    );
    scene.add(trace(board, layout, line).stroked(Stroke::new(Paint::Accent, pitch * 3 / 10)));
    scene
}

/// The cells within the shape, as a box for each run of a row.
fn floor(board: &Board, layout: &Layout) -> Path {
    let mut path = Path::new();
    for row in 0..board.size.rows {
        for_runs(board.size.cols, &|col| board.is_inside(cell(row, col)), &mut |first, past| {
            // Each reaches into the row below, so that no seam shows between them.
            path.add_rect(layout.corner(cell(row, first)), (past - first) * CELL, CELL + 2, 0);
        });
    }
    path
}

/// Calls `found` with the start and the end of each run of places below `count` that `holds`.
fn for_runs(count: i32, holds: &dyn Fn(i32) -> bool, found: &mut dyn FnMut(i32, i32)) {
    let mut first = 0;
    for place in 0..=count {
        if place == count || !holds(place) {
            if first < place {
                found(first, place);
            }
            first = place + 1;
        }
    }
}

/// Each straight stretch of wall is one line.
fn walls(board: &Board, layout: &Layout) -> Path {
    let doors = [board.start, board.end].map(|at| (at, board.door(at)));
    let has_wall = |at: Cell, side: Side| {
        let is_shut = |at, side| {
            board.is_inside(at) && !board.is_open(at, side) && !doors.contains(&(at, Some(side)))
        };
        is_shut(at, side) || is_shut(at.step(side), side.opposite())
    };
    let mut path = Path::new();
    for row in 0..=board.size.rows {
        for_runs(
            board.size.cols,
            &|col| has_wall(cell(row, col), Side::North),
            &mut |first, past| {
                path.add_line(layout.corner(cell(row, first)), layout.corner(cell(row, past)));
            },
        );
    }
    for col in 0..=board.size.cols {
        for_runs(
            board.size.rows,
            &|row| has_wall(cell(row, col), Side::West),
            &mut |first, past| {
                path.add_line(layout.corner(cell(first, col)), layout.corner(cell(past, col)));
            },
        );
    }
    path
}

/// An arrow in at the entrance and one out at the exit. An end with no door is ringed.
fn arrows(board: &Board, layout: &Layout) -> Path {
    let (pitch, mut path) = (layout.pitch.x, Path::new());
    let length = arrow_length(board, pitch);
    for at in [board.start, board.end] {
        let Some(door) = board.door(at) else {
            path.add_circle(layout.centre(at), pitch / 4);
            continue;
        };
        let out = |distance| layout.centre(at) + towards(door, pitch / 2 + distance);
        let (near, far) = (out(length / 6), out(length * 9 / 10));
        let (tip, heading) = if at == board.start { (near, door.opposite()) } else { (far, door) };
        let barb = |turns| {
            tip - towards(heading, length * 3 / 10) + towards(heading.spun(turns), length * 3 / 10)
        };
        path.add_line(near, far).move_to(barb(1)).line_to(tip).line_to(barb(3));
    }
    path
}

/// A line through cells, from the entrance's door and, if it gets there, to the exit's.
fn trace(board: &Board, layout: &Layout, cells: &[Cell]) -> Path {
    let doorway = |at| {
        layout.centre(at)
            + board.door(at).map_or(point(0, 0), |door| towards(door, layout.pitch.x / 3))
    };
    let mut path = Path::new();
    let Some(&last) = cells.last() else { return path };
    path.move_to(doorway(board.start)).line_to(layout.centre(board.start));
    for bend in cells
        .windows(3)
        .filter(|three| three[0].row != three[2].row && three[0].col != three[2].col)
    {
        path.line_to(layout.centre(bend[1]));
    }
    path.line_to(layout.centre(last));
    if last == board.end {
        path.line_to(doorway(last));
    }
    path
}
