//! The board on screen, and the marks that paper shares with it.

use super::Pinwheel;
use super::controls::{self, TURNS, ghost_paint};
use super::rules::{Board, Fate, Forecast, State};
use crate::kit::board::{CORNER, add_cross, arrow};
use crate::kit::{Cell, Layout, Table, Turn, cell};
use crate::scene::{CELL, Group, Item, Motion, Paint, Path, Point, Scene, Stroke, point};

/// The type size of the coordinates.
const LETTERS: i32 = 20;
/// The radius of a dot.
pub const DOT: i32 = 15;
/// The radius of an anchor's ring, which leaves a gap round a pinned dot.
const RING: i32 = 22;
/// The radius of a ghost that shares its cell, or has none.
const SMALL: i32 = 12;

pub fn layout(board: &Board) -> Layout {
    Layout::lettered(board.size, LETTERS)
}

/// The grid and its anchors, with the pin's cell shaded.
pub fn add_ground(scene: &mut Scene, layout: &Layout, anchors: &[Cell], pin: Option<Cell>) {
    let shade = pin.map(|at| Path::rect(layout.corner(at), CELL, CELL, CORNER));
    scene.add(shade.unwrap_or_default().filled(Paint::Tint));
    layout.add_grid(scene);
    scene.add(layout.circles(anchors, RING).stroked(Stroke::new(Paint::Ink, 4)));
}

/// The pin: four sails, small enough to leave a dot showing under them.
pub fn sails(centre: Point) -> Item {
    let mut path = Path::new();
    let (mut tip, mut corner) = (point(0, -13), point(7, -6));
    for _ in 0..4 {
        path.move_to(centre).line_to(centre + tip).line_to(centre + corner).close();
        (tip, corner) = (point(-tip.y, tip.x), point(-corner.y, corner.x));
    }
    path.filled(Paint::Ink).into()
}

pub fn draw(table: &Table<Pinwheel>) -> Scene {
    let (board, state) = (table.board(), table.state());
    let layout = layout(board);
    let crash = state.last.filter(|_| state.crashed);
    let pin = controls::pin(table).or(crash.map(|spin| spin.pin));

    let mut scene = layout.scene();
    // Ghosts on the frame overhang it.
    (scene.width, scene.height) = (scene.width + SMALL / 2, scene.height + SMALL / 2);
    scene.add(layout.outline().filled(Paint::Paper));
    layout.add_coordinates(&mut scene, LETTERS);
    add_ground(&mut scene, &layout, &board.anchors, pin);
    let (settled, arriving) = state.pinned.split_at(state.pinned.len() - state.just_pinned);
    scene.add(layout.circles(settled, DOT).filled(Paint::Ink));
    let hub = pin.or(state.last.map(|spin| spin.pin)).unwrap_or(layout.home);
    scene.add(wheel(&layout, state, arriving, hub));

    let forecasts = TURNS.map(|turn| match crash {
        Some(spin) if spin.turn == turn => Some(state.forecast(board, spin)),
        _ => controls::forecast(table, turn),
    });
    let [left, right] = forecasts.map(|forecast| {
        let mut ghosts = forecast.map_or(Vec::new(), |forecast| forecast.0);
        // A dot under the pin stays there, and needs no ghost.
        ghosts.retain(|ghost| Some(ghost.0) != pin);
        Forecast(ghosts)
    });
    let crowded = |at, other: &Forecast| {
        state.loose.contains(&at) || other.0.iter().any(|ghost| ghost.0 == at)
    };
    scene.add(ghosts(&layout, &left, TURNS[0], &|at| crowded(at, &right)));
    scene.add(ghosts(&layout, &right, TURNS[1], &|at| crowded(at, &left)));

    let mut head = Group::default();
    if let Some(at) = pin {
        if state.loose.contains(&at) || state.pinned.contains(&at) {
            head.add(Path::circle(layout.centre(at), DOT - 3).filled(Paint::Paper));
        }
        head.add(sails(layout.centre(at)));
    }
    scene.add(head);
    scene
}

/// The dots that the last spin carried, in a group that swings about `hub`.
///
/// The inner group is turned by every spin so far, and its dots are drawn turned back by as much.
/// So when one more spin changes that angle, they glide along their true arcs.
fn wheel(layout: &Layout, state: &State, arriving: &[Cell], hub: Cell) -> Group {
    let unwound = |cells: &[Cell]| -> Vec<Cell> {
        let back = |at: Cell, _| at.turned(hub, Turn::Ccw);
        cells.iter().map(|&at| (0..state.wound.rem_euclid(4)).fold(at, back)).collect()
    };
    let about_hub = Layout { first: hub, origin: point(-CELL / 2, -CELL / 2), ..*layout };
    let loose = unwound(&state.loose);
    let mut spinning =
        Group { turn: 90 * state.wound, motion: Some(Motion::Glide), ..Group::default() };
    spinning.add(threads(&about_hub, &loose).stroked(Stroke::new(Paint::Accent, 2).dashed(1, 6)));
    spinning.add(about_hub.circles(&loose, DOT).filled(Paint::Accent));
    spinning.add(about_hub.circles(&unwound(arriving), DOT).filled(Paint::Ink));
    let mut wheel = Group::at(layout.centre(hub));
    wheel.add(spinning);
    wheel
}

/// The shortest lines that join the dots, which show them as one shape.
fn threads(layout: &Layout, dots: &[Cell]) -> Path {
    let (mut path, mut dots) = (Path::new(), dots.to_vec());
    for joined in 1..dots.len() {
        let mut nearest = (i32::MAX, 0, 0);
        for (from, a) in dots.iter().enumerate().take(joined) {
            for (to, b) in dots.iter().enumerate().skip(joined) {
                let gap = (a.row - b.row).pow(2) + (a.col - b.col).pow(2);
                if gap < nearest.0 {
                    nearest = (gap, from, to);
                }
            }
        }
        dots.swap(joined, nearest.2);
        path.add_line(layout.centre(dots[nearest.1]), layout.centre(dots[joined]));
    }
    path
}

/// One spin's ghosts. Each carries the sign of its button, or a cross. On a crowded cell it
/// shrinks into a corner.
fn ghosts(layout: &Layout, spin: &Forecast, turn: Turn, crowded: &dyn Fn(Cell) -> bool) -> Group {
    let (outline, side) = match turn {
        Turn::Ccw => (Stroke::new(ghost_paint(turn), 3).dashed(5, 3).square(), -1),
        Turn::Cw => (Stroke::new(ghost_paint(turn), 3), 1),
    };
    let mut group = Group::default();
    for &(at, fate) in &spin.0 {
        let (centre, radius) = if !layout.contains(at) {
            (on_frame(layout, at, side), SMALL)
        } else if crowded(at) {
            (in_corner(layout, at, side), SMALL)
        } else {
            (layout.centre(at), DOT)
        };
        let solid = fate == Fate::Pinned;
        let (fill, sign) =
            if solid { (outline.paint, Paint::Paper) } else { (Paint::Paper, outline.paint) };
        group.add(Path::circle(centre, radius).filled(fill).outlined(outline));
        if fate == Fate::Crash {
            group.add(cross(centre, radius / 2));
        } else {
            group.add(arrow(centre, radius / 2, turn).stroked(Stroke::new(sign, 2)));
        }
    }
    group
}

/// A corner of a cell: a different one for each `side`, and clear of any ghosts on the frame.
fn in_corner(layout: &Layout, at: Cell, side: i32) -> Point {
    let inward = |place: i32, length: i32| i32::from(place == 0) - i32::from(place == length - 1);
    let (x, y) = match (inward(at.col, layout.size.cols), inward(at.row, layout.size.rows)) {
        (0, 0) => (side, side),
        (x, 0) => (x, side),
        (_, y) => (side, y),
    };
    layout.centre(at) + point(x * (SMALL + 2), y * (SMALL + 2))
}

/// The point of the frame nearest to a cell beyond it, moved along the frame to one side.
fn on_frame(layout: &Layout, at: Cell, side: i32) -> Point {
    let inside =
        cell(at.row.max(0).min(layout.size.rows - 1), at.col.max(0).min(layout.size.cols - 1));
    let out = point((at.col - inside.col).signum(), (at.row - inside.row).signum());
    let (reach, along) = (CELL / 2 - SMALL / 2, (SMALL + 2) * side);
    let shift = match out {
        Point { x: 0, y } => point(along, y * reach),
        Point { x, y: 0 } => point(x * reach, along),
        Point { x, y } if side < 0 => point(x * reach, y * (reach - 2 * SMALL)),
        Point { x, y } => point(x * reach, y * reach),
    };
    layout.centre(inside) + shift
}

pub fn cross(centre: Point, arm: i32) -> Item {
    let mut path = Path::new();
    add_cross(&mut path, centre, arm);
    path.stroked(Stroke::new(Paint::Danger, 4)).into()
}
