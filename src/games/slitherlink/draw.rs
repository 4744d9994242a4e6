//! Dots, clues and lines, on screen and on paper.

use super::rules::{Board, dots};
use crate::kit::board::Feature;
use crate::kit::logic::YES;
use crate::kit::pencil::{COORDINATES, Look, Medium};
use crate::kit::{Cell, Layout, Size};
use crate::scene::{CELL, Paint, Path, Scene, Stroke, Text, point};

const LINE: Stroke = Stroke::new(Paint::Accent, 8);

/// How far the lattice reaches beyond the outermost dots.
const OVERHANG: i32 = CELL / 4;

const fn is_lettered(medium: Medium) -> bool {
    matches!(medium, Medium::Screen | Medium::Still)
}

pub fn grid(size: Size, medium: Medium) -> Layout {
    let grid =
        if is_lettered(medium) { Layout::lettered(size, COORDINATES) } else { Layout::bare(size) };
    Layout { origin: grid.origin + point(OVERHANG, OVERHANG), ..grid }
}

/// The coordinates stand back from the grid, to leave room for the marks on its border.
fn add_coordinates(grid: Layout, scene: &mut Scene) {
    let crossing = Layout::lettered(grid.size, COORDINATES).margin_middle(COORDINATES);
    grid.write_coordinates(crossing, COORDINATES, &mut scene.items);
}

pub fn draw(board: &Board, look: &Look, scene: &mut Scene) {
    let (marked, layout) = (board.marked(&look.page.entries), look.layout);
    if is_lettered(look.medium) {
        add_coordinates(look.grid, scene);
    }
    if let Some(circuit) = marked.circuit().filter(|_| look.is_won) {
        let inside = if look.medium == Medium::Screen { Paint::Tint } else { Paint::Wash };
        scene.add(outline(&circuit, &layout).filled(inside).outlined(LINE));
    } else {
        let (mut sound, mut stray) = (Path::new(), Path::new());
        for edge in marked.lines() {
            let [from, to] = Feature::ends(edge).map(|dot| layout.centre(dot));
            let path = if look.clashes.contains(&edge) { &mut stray } else { &mut sound };
            path.add_line(from, to);
        }
        let dots: Vec<_> = dots(layout.size).collect();
        scene.add(layout.circles(&dots, 4).filled(Paint::Ink));
        scene.add(sound.stroked(LINE));
        scene.add(stray.stroked(Stroke { paint: Paint::Danger, ..LINE }.dashed(6, 12)));
    }
    let mut rings = Path::new();
    for at in look.clashes.iter().filter(|&&at| !layout.is_target(at)) {
        rings.add_circle(layout.centre(*at), if at.row % 2 == 0 { 13 } else { 20 });
    }
    scene.add(rings.stroked(Stroke::new(Paint::Danger, 3)));
    // A key is printed half as large, so its type is larger.
    let type_size = if look.medium == Medium::Key { 43 } else { 34 };
    for (at, clue) in board.placed_clues() {
        let is_met = marked.count(at, YES) == clue;
        let paint = match look.medium {
            Medium::Screen if look.clashes.contains(&at) => Paint::Danger,
            Medium::Screen | Medium::Key if is_met => Paint::Muted,
            _ => Paint::Ink,
        };
        let text = Text::centred(clue.to_string(), layout.centre(at), type_size, paint);
        scene.add(if look.medium == Medium::Screen && !is_met { text.bold() } else { text });
    }
}

/// The loop as one closed path.
fn outline(circuit: &[Cell], layout: &Layout) -> Path {
    let mut path = Path::new();
    path.move_to(layout.centre(circuit[0]));
    for &dot in &circuit[1..] {
        path.line_to(layout.centre(dot));
    }
    path.close();
    path
}
