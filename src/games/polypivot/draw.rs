//! The board on screen: the workspace, the pieces, and the chosen screw with its two ghosts.

use super::outline::outline;
use super::pieces::{HEAD, Heads, Look, Pieces};
use super::rules::{Board, Move, Screw};
use super::{PolyPivot, badges};
use crate::kit::board::{FRAME, RULE, arrow};
use crate::kit::{Cell, Layout, Table, Turn, cell};
use crate::scene::{CELL, Group, Item, Motion, Paint, Path, Rgb, Scene, Stroke, point};

// These lie on the pieces, whose colours do not follow the theme.
const CLOCKWISE: Paint = Paint::Fixed(Rgb::hex(0x6d28d9));
const ANTICLOCKWISE: Paint = Paint::Fixed(Rgb::hex(0x00708a));
const COLLAR: Paint = Paint::Fixed(Rgb::hex(0xffd43b));

pub const fn ghost_paint(turn: Turn) -> Paint {
    match turn {
        Turn::Cw => CLOCKWISE,
        Turn::Ccw => ANTICLOCKWISE,
    }
}

/// On screen the coordinates lie outside the workspace, where they can stay in sight of a zoom.
pub fn layout(board: &Board) -> Layout {
    let workspace = board.workspace();
    Layout {
        origin: Layout::lettered(board.target, Look::screen(board).type_size).origin,
        ..workspace
    }
}

pub fn table(table: &Table<PolyPivot>) -> Scene {
    let board = table.board();
    let pieces = Pieces::new(board, table.state(), layout(board), Look::screen(board));
    let chosen = table.controls.chosen.filter(|_| !pieces.occupancy.is_cover());
    let ghosts = Turn::BOTH.map(|turn| ghost(&pieces, Move { screw: chosen?, turn }));
    let [(clockwise, clockwise_sign), (anticlockwise, anticlockwise_sign)] =
        ghosts.map(Option::unwrap_or_default);
    let (mut lifted, collar) = chosen.map(|screw| held(&pieces, screw)).unwrap_or_default();
    lifted.turn += table.controls.swung;
    lifted.motion = table.controls.has_turned.then_some(Motion::Glide);
    let mut scene = position(&pieces, lifted, [clockwise, anticlockwise]);
    scene.add(collar);
    scene.add(clockwise_sign);
    scene.add(anticlockwise_sign);
    scene
}

/// The workspace with the pieces on it. A lifted piece and ghosts lie over the others, but under
/// the screws and numbers.
pub fn position(pieces: &Pieces, lifted: Group, [one, other]: [Group; 2]) -> Scene {
    let (board, workspace) = (pieces.board, pieces.layout);
    let target = Layout { origin: workspace.corner(cell(0, 0)), ..Layout::bare(board.target) };
    let mut scene = workspace.scene();
    // In black ink the pieces have the only grey.
    let ground = if pieces.look.coloured { Paint::Wash } else { Paint::Paper };
    scene.add(workspace.outline().filled(ground).outlined(RULE));
    scene.add(target.outline().filled(Paint::Paper));
    scene.add(target.rules().stroked(RULE));
    scene.add(coordinates(&target, &workspace, pieces.look.type_size));
    scene.add(target.outline().stroked(Stroke { width: FRAME.width * 2, ..FRAME }));
    pieces.add_bodies(&mut scene);
    scene.add(lifted);
    scene.add(pieces.hatching());
    // A solid frame over a piece would seem to cut it in two.
    scene.add(target.outline().stroked(FRAME.dashed(5, 10).square()));
    scene.add(one);
    scene.add(other);
    pieces.add_fittings(&mut scene);
    scene
}

/// The target's letters and numbers: outside the workspace if there is room, or else at the far edge
/// of the margin, where pieces seldom lie.
fn coordinates(target: &Layout, workspace: &Layout, type_size: i32) -> Group {
    let mut group = Group::default();
    let is_outside = workspace.origin.y > type_size;
    if !is_outside && workspace.size == target.size {
        return group;
    }
    let crossing = if is_outside {
        workspace.margin_middle(type_size)
    } else {
        workspace.centre(workspace.first)
    };
    target.write_coordinates(crossing, type_size, &mut group.items);
    group
}

/// The width of the lines that must stand out, which grows as the cells shrink on screen.
fn bold(pieces: &Pieces) -> i32 {
    (pieces.layout.size.cols / 3 + 1).clamp(6, 8)
}

/// Where a move would land: its outline, and the sign of its turn, which goes over all else.
pub fn ghost(pieces: &Pieces, step: Move) -> Option<(Group, Group)> {
    let Pieces { board, state, layout, look, .. } = pieces;
    let cells = board.cells_at(step.screw.piece, board.landing(state, step)?);
    let width = bold(pieces) - 1;
    // The two ghosts and their piece often share an edge, so each keeps its own distance from it.
    let (stroke, inset) = match step.turn {
        Turn::Cw => (Stroke::new(CLOCKWISE, width), 10),
        Turn::Ccw => (Stroke::new(ANTICLOCKWISE, width).dashed(24, 8).square(), 15),
    };
    let (mut edge, path) = (Group::default(), outline(layout, &cells, inset));
    edge.add(path.clone().stroked(Stroke::new(look.light, width + 5)));
    edge.add(path.stroked(stroke));

    let mut sign = Group::at(layout.centre(badges::seat(board, state, step)?));
    let disc = Path::circle(point(0, 0), CELL / 2 - 3).filled(stroke.paint);
    sign.add(disc.outlined(Stroke::new(look.light, 4)));
    sign.add(arrow(point(0, 0), 13, step.turn).stroked(Stroke::new(look.light, 5)));
    Some((edge, sign))
}

/// The outline of where a hinted piece belongs, bold enough to show over any pieces.
pub fn home(board: &Board, cells: &[Cell]) -> Vec<Item> {
    let path = outline(&layout(board), cells, 0);
    let ground = path.clone().stroked(Stroke::new(Look::screen(board).dark, 13));
    vec![ground.into(), path.stroked(Stroke::new(COLLAR, 8).dashed(14, 8).square()).into()]
}

/// The chosen piece, whole and in its own colour, in a group that turns about the chosen screw;
/// and that screw in its collar.
fn held(pieces: &Pieces, screw: Screw) -> (Group, Group) {
    let Pieces { board, state, layout, look, .. } = pieces;
    let (piece, width) = (&board.pieces[screw.piece], bold(pieces) + 1);
    let (centre, turns) =
        (layout.centre(board.screw_at(state, screw)), state.poses[screw.piece].turns);
    let first = piece.cells[piece.screws[screw.which]];
    let about = Layout { first, origin: point(-CELL / 2, -CELL / 2), ..*layout };
    let path = outline(&about, &piece.cells, 0);
    let mut body = Group { turn: turns * 90, ..Group::at(centre) };
    body.add(path.clone().stroked(Stroke::new(look.light, width + 10)));
    body.add(path.filled(look.fill(1 << screw.piece)).outlined(Stroke::new(look.dark, width)));

    let (mut collar, mut head) = (Group::default(), Heads::default());
    collar
        .add(Path::circle(centre, CELL / 2 - 1).filled(COLLAR).outlined(Stroke::new(look.dark, 5)));
    head.add(board, screw, turns, centre, HEAD + 1);
    head.paint(*look, &mut collar.items);
    (body, collar)
}
