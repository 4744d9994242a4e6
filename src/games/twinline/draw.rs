//! The board as a picture.

use super::Twinline;
use super::board::Board;
use super::rules::{Edge, Owner, State};
use crate::kit::board::{add_cross, towards};
use crate::kit::{Cell, Layout, Table};
use crate::scene::{CELL, Group, Item, Paint, Path, Point, Scene, Stroke, Text, point};

const LINE: Stroke = Stroke::new(Paint::Accent, 18);
/// A dash and its gap go evenly into a cell, so that the dashes keep still as the twin grows.
const TWIN: Stroke = Stroke::new(Paint::Muted, 7).dashed(8, 12);
const GHOST_RING: Stroke = Stroke::new(Paint::Muted, 2).dashed(5, 5).square();
/// The radius of a number's disc, and the size of its type.
pub const DISC: i32 = 21;
pub const TYPE: i32 = 27;

/// Coordinates grow with the board, so that they come out about the same size on a screen.
fn coordinate_type(board: &Board) -> i32 {
    8 + board.side() * 4 / 3
}

pub fn layout(board: &Board) -> Layout {
    Layout { home: board.numbers()[0], ..Layout::lettered(board.size(), coordinate_type(board)) }
}

/// The parts of a picture of a board, on screen or on paper.
pub struct Artist<'a> {
    pub board: &'a Board,
    pub layout: Layout,
}

impl Artist<'_> {
    /// The rules, the frame, and a mark on the point about which the twin is turned.
    pub fn add_grid(&self, scene: &mut Scene) {
        let extent = self.layout.extent();
        let centre = self.layout.origin + point(extent.x / 2, extent.y / 2);
        self.layout.add_grid(scene);
        scene.add(Path::circle(centre, 6).filled(Paint::Ink));
    }

    /// Every piece of one of the lines.
    pub fn pieces(&self, state: &State, owner: Owner) -> Path {
        let (board, mut path) = (self.board, Path::new());
        for from in board.size().cells().filter(|&at| state.owner(board, at) == Some(owner)) {
            let links = state.links(board, from);
            if links.size() > 1 || state.piece(board, from).last() < Some(from) {
                continue;
            }
            path.move_to(self.layout.centre(from));
            for edge in state.follow(board, links.first().map(|side| Edge { from, side })) {
                if !state.links(board, edge.to()).has(edge.side) {
                    path.line_to(self.layout.centre(edge.to()));
                }
            }
        }
        path
    }

    /// Where a stroke along an edge starts, if it is to keep clear of a number.
    fn clear_end(&self, Edge { from, side }: Edge) -> Point {
        self.layout.centre(from) + towards(side, if self.board.label(from) == 0 { 0 } else { DISC })
    }

    /// What a hint draws: edges to add, edges that fail, and the cell that those strand.
    pub fn sketch(&self, right: &[Edge], wrong: &[Edge], stranded: Option<Cell>) -> Vec<Item> {
        let mut cross = Path::new();
        if let Some(at) = stranded {
            add_cross(&mut cross, self.layout.centre(at), 14);
        }
        vec![
            self.edges(wrong).stroked(Stroke::new(Paint::Danger, 8).dashed(1, 11)).into(),
            self.edges(right).stroked(Stroke::new(Paint::Mark, 10)).into(),
            cross.stroked(Stroke::new(Paint::Danger, 6)).into(),
        ]
    }

    pub fn edges(&self, edges: &[Edge]) -> Path {
        let mut path = Path::new();
        for edge in edges {
            path.add_line(self.clear_end(*edge), self.clear_end(edge.reversed()));
        }
        path
    }

    /// A disc on each number, or on each ghost.
    pub fn discs(&self, owner: Owner, radius: i32) -> Path {
        self.layout.circles(&self.places(owner), radius)
    }

    /// The numbers in bold, or the ghosts in plain type.
    pub fn figures(&self, owner: Owner, size: i32, paint: Paint) -> Item {
        let mut group = Group::default();
        for (at, number) in self.places(owner).into_iter().zip(1u32..) {
            let text = Text::centred(number.to_string(), self.layout.centre(at), size, paint);
            group.add(Text { bold: owner == Owner::Line, ..text });
        }
        group.into()
    }

    pub fn add_ghosts(&self, scene: &mut Scene) {
        scene.add(self.discs(Owner::Twin, DISC - 2).filled(Paint::Paper).outlined(GHOST_RING));
        scene.add(self.figures(Owner::Twin, TYPE - 4, Paint::Muted));
    }

    /// A second ring round the first and the last number, where the line stops.
    pub fn end_rings(&self, radius: i32) -> Path {
        let numbers = self.board.numbers();
        self.layout.circles(&[numbers[0], numbers[numbers.len() - 1]], radius)
    }

    /// The cells of the numbers, or of the ghosts, from 1.
    fn places(&self, owner: Owner) -> Vec<Cell> {
        let place = |&at| if owner == Owner::Line { at } else { self.board.twin(at) };
        self.board.numbers().iter().map(place).collect()
    }

    /// The cells that one of the lines has filled.
    fn ground(&self, state: &State, owner: Owner) -> Path {
        let (size, mut path) = (self.board.size(), Path::new());
        for at in size.cells().filter(|&at| state.owner(self.board, at) == Some(owner)) {
            path.add_rect(self.layout.corner(at) + point(1, 1), CELL - 2, CELL - 2, 0);
        }
        path
    }
}

pub fn screen(table: &Table<Twinline>) -> Scene {
    let (board, state, controls) = (table.board(), table.state(), &table.controls);
    let layout = layout(board);
    let (artist, mut scene) = (Artist { board, layout }, layout.scene());
    layout.add_coordinates(&mut scene, coordinate_type(board));
    scene.add(layout.outline().filled(Paint::Paper));
    scene.add(artist.ground(state, Owner::Twin).filled(Paint::Wash));
    scene.add(artist.ground(state, Owner::Line).filled(Paint::Tint));
    artist.add_grid(&mut scene);
    scene.add(artist.pieces(state, Owner::Twin).stroked(TWIN));
    scene.add(artist.pieces(state, Owner::Line).stroked(LINE));

    let mut pen = Path::new();
    if let Some(at) = controls.pen.map(|pen| pen.at).filter(|_| !state.is_won(board)) {
        pen.add_circle(layout.centre(at), if board.label(at) == 0 { 12 } else { DISC + 4 });
    }
    scene.add(pen.filled(Paint::Paper).outlined(Stroke::new(Paint::Accent, 6)));

    artist.add_ghosts(&mut scene);
    scene.add(artist.end_rings(DISC + 4).stroked(Stroke::new(Paint::Ink, 2)));
    scene.add(artist.discs(Owner::Line, DISC).filled(Paint::Ink));
    scene.add(artist.figures(Owner::Line, TYPE, Paint::Paper));

    let mut crosses = Path::new();
    if let Some(edge) = controls.refused.filter(|edge| board.size().contains(edge.to())) {
        let sum = layout.centre(edge.from) + layout.centre(edge.to());
        add_cross(&mut crosses, point(sum.x / 2, sum.y / 2), 8);
    }
    scene.add(crosses.stroked(Stroke::new(Paint::Danger, 6)));
    scene
}
