//! The title, the letters and the rings round words; and on screen, the bank that flows under them.

use super::board::{Board, Found};
use super::run::Run;
use crate::kit::board::{EDGE, FRAME};
use crate::kit::{Layout, cell};
use crate::scene::{CELL, Paint, Path, Point, Rgb, Scene, Stroke, Text, advance, point};

/// The rings' colours, in the order of the soft fills. Each shows on light paper and on dark.
const RINGS: [u32; 6] = [0xd9534f, 0x2f8fd0, 0x3a9d55, 0xd98a1a, 0x9a6bd1, 0x1aa3a3];

pub fn text_width(text: &str, size: i32) -> i32 {
    text.chars().map(advance).sum::<i32>() * size / 100
}

/// The bank's type, which comes to about 13 px when the grid fills a phone.
fn bank_type(board: &Board) -> i32 {
    (board.size.cols * CELL / 26).max(22)
}

/// `size`, or less if `text` would then be wider than the grid.
fn fitted(text: &str, size: i32, layout: &Layout) -> i32 {
    size.min(layout.extent().x * 90 / text_width(text, 100).max(1))
}

pub fn layout(board: &Board) -> Layout {
    let above = if board.title.is_empty() { 0 } else { bank_type(board) * 2 };
    Layout { origin: point(EDGE, EDGE + above), home: cell(0, 0), ..Layout::bare(board.size) }
}

/// The title, in the room that the layout leaves above the grid.
pub fn add_title(board: &Board, layout: &Layout, size: i32, scene: &mut Scene) {
    if !board.title.is_empty() {
        let centre = point(layout.origin.x + layout.extent().x / 2, layout.origin.y * 2 / 5);
        scene.add(Text::centred(board.title.as_str(), centre, size, Paint::Ink).bold());
    }
}

pub fn add_letters(board: &Board, layout: &Layout, size: i32, scene: &mut Scene) {
    scene.add(layout.outline().stroked(FRAME));
    for at in board.size.cells() {
        scene.add(Text::centred(board.letter(at), layout.centre(at), size, Paint::Ink));
    }
}

/// Adds the outline of a capsule round a run.
pub fn add_ring(path: &mut Path, layout: &Layout, run: Run) {
    let direction = if run.from == run.to { cell(0, 1) } else { run.direction() };
    // A diagonal step is longer than a straight one by the square root of two.
    let radius = layout.pitch.x * if direction.row * direction.col == 0 { 40 } else { 28 } / 100;
    let ahead = point(direction.col * radius, direction.row * radius);
    let turned = |way: Point| point(-way.y, way.x);
    // A curve with its handles at five ninths of the radius is very near to a quarter circle.
    let handle = |way: Point| point(way.x * 5 / 9, way.y * 5 / 9);
    let mut out = point(ahead.y, -ahead.x);
    path.move_to(layout.centre(run.from) + out);
    for centre in [layout.centre(run.to), layout.centre(run.from)] {
        path.line_to(centre + out);
        for _ in 0..2 {
            let next = turned(out);
            path.curve_to(centre + out + handle(next), centre + next + handle(out), centre + next);
            out = next;
        }
    }
    path.close();
}

pub fn screen(board: &Board, found: &Found, chosen: Option<Run>) -> Scene {
    let layout = layout(board);
    let mut scene = layout.scene();
    scene.add(layout.outline().filled(Paint::Paper));
    let ring = |run: Option<Run>| {
        let mut path = Path::new();
        run.into_iter().for_each(|run| add_ring(&mut path, &layout, run));
        path
    };
    for (index, &run) in found.0.iter().enumerate() {
        scene.add(ring(run).filled(Paint::soft(index)));
    }
    scene.add(ring(chosen).filled(Paint::Tint).outlined(Stroke::new(Paint::Accent, 4)));
    for (index, &run) in found.0.iter().enumerate() {
        scene.add(ring(run).stroked(Stroke::new(colour(index), 4)));
    }
    add_title(board, &layout, fitted(&board.title, bank_type(board) * 5 / 4, &layout), &mut scene);
    add_letters(board, &layout, 36, &mut scene);
    add_bank(board, found, &layout, &mut scene);
    scene
}

fn colour(word: usize) -> Paint {
    Paint::Fixed(Rgb::hex(RINGS[word % RINGS.len()]))
}

/// Sets the words in centred lines under the grid, and strikes out those that have been found.
fn add_bank(board: &Board, found: &Found, layout: &Layout, scene: &mut Scene) {
    let size =
        board.words.iter().fold(bank_type(board), |size, word| fitted(&word.shown, size, layout));
    let (gap, leading) = (size * 3 / 4, size * 3 / 2);
    let width = |word: usize| text_width(&board.words[word].shown, size);
    let mut first = 0;
    while first < board.words.len() {
        let (mut past, mut used) = (first + 1, width(first));
        while past < board.words.len() && used + gap + width(past) <= layout.extent().x {
            (past, used) = (past + 1, used + gap + width(past));
        }
        let mut left = point((scene.width - used) / 2, scene.height + leading * 3 / 5);
        for word in first..past {
            let (right, is_found) = (left + point(width(word), 0), found.0[word].is_some());
            let paint = if is_found { Paint::Muted } else { Paint::Ink };
            let centre = point((left.x + right.x) / 2, left.y);
            scene.add(Text::centred(board.words[word].shown.as_str(), centre, size, paint));
            let mut stroke = Path::new();
            if is_found {
                stroke.add_line(left + point(0, size / 10), right + point(0, size / 10));
            }
            scene.add(stroke.stroked(Stroke::new(colour(word), size / 9)));
            left = right + point(gap, 0);
        }
        scene.height += leading;
        first = past;
    }
    scene.height += size / 4;
}
