//! The board on screen. All the pipes share a few paths, so that a frame costs the same few items
//! on any size of board; only the piece that was turned last is drawn apart, to spin.

use super::Pipes;
use super::network::Network;
use super::piece::{Kind, Piece};
use super::rules::{SOURCE, Water};
use crate::kit::board::{FRAME, RULE, towards};
use crate::kit::{Cell, Layout, Size, Table};
use crate::scene::{CELL, Group, Item, Motion, Paint, Path, Point, Scene, Stroke, point};

/// A pipe's outer width, and the width of its hollow when it is dry.
const PIPE: i32 = 18;
const BORE: i32 = 11;
/// The radius of the bulb on a dead end.
const BULB: i32 = 15;
/// Half the width of the source, which hides a bulb.
pub const TANK: i32 = 16;

/// Large boards are shown small, so their coordinates are set larger.
fn type_size(size: Size) -> i32 {
    (10 + size.cols.max(size.rows) * 3 / 2).min(32)
}

pub fn layout(size: Size) -> Layout {
    let mut layout = Layout::lettered(size, type_size(size));
    if size.rows >= 100 {
        // A third digit.
        layout.origin.x += type_size(size) / 2;
    }
    Layout { home: SOURCE, ..layout }
}

pub fn draw(table: &Table<Pipes>) -> Scene {
    let (network, controls) = (&table.state().network, &table.controls);
    let (layout, water) = (layout(network.size()), network.water());
    let won = water.count == network.size().area();
    let mut scene = layout.scene();
    scene.add(layout.outline().filled(if won { Paint::Tint } else { Paint::Paper }));

    let [mut tiles, mut padlocks, mut shackles] = [const { Path::new() }; 3];
    for at in layout.cells().filter(|&at| !won && controls.locks.has(network.plot.slot(at))) {
        let corner = layout.corner(at);
        tiles.add_rect(corner + point(2, 2), CELL - 4, CELL - 4, 5);
        padlocks.add_rect(corner + point(5, 11), 13, 9, 1);
        shackles.add_rect(corner + point(8, 6), 7, 10, 3);
    }
    scene.add(tiles.filled(Paint::Rule).outlined(Stroke::new(Paint::Muted, 2)));
    scene.add(shackles.stroked(Stroke::new(Paint::Ink, 2)));
    scene.add(padlocks.filled(Paint::Ink));
    scene.add(layout.rules().stroked(if won {
        Stroke { paint: Paint::Tint, ..RULE }
    } else {
        RULE
    }));

    scene.items.extend(pipes(network, &water, &layout, controls.turning));
    scene.add(turning(table, &water, &layout));
    add_source(&mut scene, &layout, TANK);
    scene.add(layout.outline().stroked(FRAME));
    layout.add_coordinates(&mut scene, type_size(layout.size));
    scene
}

/// Every piece but `except`.
pub fn pipes(network: &Network, water: &Water, layout: &Layout, except: Option<Cell>) -> Vec<Item> {
    let mut plumbing = Plumbing::default();
    for at in layout.cells().filter(|&at| Some(at) != except) {
        let fed = water.fed[network.plot.slot(at)];
        plumbing.add(network.at(at), layout.centre(at), fed, at == SOURCE);
    }
    plumbing.items()
}

/// Pieces of no network, each with its centre.
#[cfg(feature = "press")]
pub fn loose(pieces: impl Iterator<Item = (Piece, Point)>) -> Vec<Item> {
    let mut plumbing = Plumbing::default();
    pieces.for_each(|(piece, centre)| plumbing.add(piece, centre, true, false));
    plumbing.items()
}

/// One group glides through every turn that the player makes. It jumps to the cell that was turned
/// and holds that piece turned back by the group's own angle, so the piece lands as it really lies.
fn turning(table: &Table<Pipes>, water: &Water, layout: &Layout) -> Group {
    let (network, spin) = (&table.state().network, table.controls.spin);
    // Shapes that only abut show a seam, so this piece laps over its neighbours.
    let mut plumbing = Plumbing { lap: 1, ..Plumbing::default() };
    let mut place = Group::default();
    if let Some(at) = table.controls.turning {
        let piece = network.at(at).spun(-spin);
        plumbing.add(piece, Point::default(), water.fed[network.plot.slot(at)], at == SOURCE);
        place.at = layout.centre(at);
    }
    let motion = Some(Motion::Glide);
    place.add(Group { items: plumbing.items(), turn: 90 * spin, motion, ..Group::default() });
    place
}

/// A square tank with a round window, reaching `half` from the centre of its cell.
pub fn add_source(scene: &mut Scene, layout: &Layout, half: i32) {
    let centre = layout.centre(SOURCE);
    scene.add(
        Path::rect(centre - point(half, half), 2 * half, 2 * half, half / 4).filled(Paint::Ink),
    );
    scene.add(Path::circle(centre, half / 2).filled(Paint::Paper));
}

/// The outlines of some pieces: dry ones first, then full ones.
#[derive(Default)]
struct Plumbing {
    pipes: [Path; 2],
    bulbs: [Path; 2],
    /// The hollows of the dry bulbs.
    hollows: Path,
    /// How far pipes reach beyond their cells.
    lap: i32,
}

impl Plumbing {
    /// The source's pipes leave its tank squarely, even if they make a bend.
    fn add(&mut self, piece: Piece, centre: Point, fed: bool, source: bool) {
        let (pipes, edge) =
            (&mut self.pipes[usize::from(fed)], |side| centre + towards(side, CELL / 2 + self.lap));
        for side in piece.sides() {
            let (across, next) = (side.opposite(), side.spun(1));
            if piece.kind() == Kind::Bend && !source {
                if piece.opens(next) {
                    let pull = |side| centre + towards(side, 8);
                    pipes.move_to(edge(side)).curve_to(pull(side), pull(next), edge(next));
                }
            } else if !piece.opens(across) {
                pipes.add_line(edge(side), centre);
            } else if (side as u8) < across as u8 {
                pipes.add_line(edge(side), edge(across));
            }
        }
        if piece.kind() == Kind::DeadEnd {
            self.bulbs[usize::from(fed)].add_circle(centre, BULB);
            if !fed {
                self.hollows.add_circle(centre, BULB - (PIPE - BORE) / 2 - 1);
            }
        }
    }

    fn items(self) -> Vec<Item> {
        let Self { pipes: [dry, full], bulbs: [dry_bulbs, full_bulbs], hollows, .. } = self;
        let pipe = |paint, width| Stroke::new(paint, width).square();
        vec![
            dry.clone().stroked(pipe(Paint::Muted, PIPE)).into(),
            dry_bulbs.filled(Paint::Muted).into(),
            dry.stroked(pipe(Paint::Wash, BORE)).into(),
            hollows.filled(Paint::Wash).into(),
            full.stroked(pipe(Paint::Accent, PIPE)).into(),
            full_bulbs.filled(Paint::Accent).into(),
        ]
    }
}
