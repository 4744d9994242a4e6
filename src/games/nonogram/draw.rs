//! The grid, its clues and its picture, on screen and on paper.

use super::line::{Clue, Marks};
use super::picture::Picture;
use super::rules::{Board, Grid};
use crate::kit::board::{FRAME, Line, RULE};
use crate::kit::logic::NO;
use crate::kit::pencil::{Look, Medium};
use crate::kit::{Layout, cell};
use crate::scene::{CELL, Paint, Path, Rgb, Scene, Stroke, Text, point};

/// Behind a picture in colour, pale enough for black and dark enough for white.
const GROUND: Rgb = Rgb::hex(0xd9e9f4);

/// A cell's side. A book prints a [`CELL`] at 7 mm or more, so these are 4 mm, and 1.4 in the key.
const fn pitch(medium: Medium) -> i32 {
    match medium {
        Medium::Screen | Medium::Still => CELL,
        Medium::Sheet => 35,
        Medium::Key => 24,
    }
}

/// The type size of the clues. A large sheet has larger ones for its cells, so that a page of
/// large print still holds it.
fn clue_type(board: &Board, pitch: i32) -> i32 {
    let is_large_sheet = pitch < CELL && board.size.cols.max(board.size.rows) > 12;
    pitch * if is_large_sheet { 27 } else { 22 } / 35
}

/// The room that a clue's number has along its line. On a sheet, two digits in a row have more.
fn slot(pitch: i32, line: Line, run: u8) -> i32 {
    let is_wide = pitch < CELL && !line.is_column && run >= 10;
    pitch * if is_wide { 6 } else { 4 } / 5
}

fn clue_length(pitch: i32, line: Line, clue: &Clue) -> i32 {
    clue.numbers().iter().map(|&run| slot(pitch, line, run)).sum()
}

pub fn grid(board: &Board, medium: Medium) -> Layout {
    let pitch = pitch(medium);
    let mut grid = Layout { pitch: point(pitch, pitch), ..Layout::bare(board.size) };
    if medium != Medium::Key {
        for (line, clue) in Line::all(board.size).zip(board.clues.iter()) {
            grid = grid.with_margin(line, clue_length(pitch, line, clue) + pitch / 6);
        }
    }
    grid
}

pub fn draw(board: &Board, look: &Look, scene: &mut Scene) {
    let (layout, filled) = (look.layout, Grid::filled(board.size, &look.page.entries));
    let frame = Path::rect(layout.origin, layout.extent().x, layout.extent().y, 0);
    if look.medium != Medium::Key {
        add_clues(board, look, &filled, scene);
    }
    match &board.picture {
        Some(picture) if look.is_won && look.medium == Medium::Screen => {
            scene.add(frame.clone().filled(Paint::Fixed(GROUND)));
            add_picture(picture, &layout, scene);
        }
        _ => {
            let paint = if look.medium == Medium::Screen { Paint::Accent } else { Paint::Ink };
            scene.add(cells(&layout, &filled).filled(paint));
            if look.medium != Medium::Key {
                add_rules(&layout, scene);
            }
        }
    }
    scene.add(frame.stroked(Stroke { width: heavy(&layout) + 1, ..FRAME }.square()));
}

const fn heavy(layout: &Layout) -> i32 {
    layout.pitch.x / 16
}

/// One box for each run of a row.
fn cells(layout: &Layout, grid: &Grid) -> Path {
    let mut path = Path::new();
    for at in layout.cells().filter(|&at| grid.has(at) && !grid.has(cell(at.row, at.col - 1))) {
        let run = (at.col..).take_while(|&col| grid.has(cell(at.row, col))).count() as i32;
        path.add_rect(layout.corner(at), run * layout.pitch.x, layout.pitch.y, 0);
    }
    path
}

fn add_picture(picture: &Picture, layout: &Layout, scene: &mut Scene) {
    for (colour, &rgb) in (1..).zip(&picture.palette) {
        let grid = Grid::of(layout.size, |index| picture.colours[index] == colour);
        // The outline closes the hairlines between two colours.
        let paint = Paint::Fixed(rgb);
        scene.add(cells(layout, &grid).filled(paint).outlined(Stroke::new(paint, 2).square()));
    }
}

/// Every fifth line is heavy.
fn add_rules(layout: &Layout, scene: &mut Scene) {
    scene.add(layout.rules().stroked(Stroke { width: layout.pitch.x / 30, ..RULE }));
    scene.add(layout.every_nth_rule(5).stroked(Stroke::new(Paint::Ink, heavy(layout)).square()));
}

fn add_clues(board: &Board, look: &Look, filled: &Grid, scene: &mut Scene) {
    let (layout, is_screen) = (look.layout, look.medium == Medium::Screen);
    let type_size = clue_type(board, layout.pitch.x);
    let crossed = Grid::of(board.size, |index| look.page.entries[index] == NO);
    let (mut stripes, mut chosen, mut broken) = (Path::new(), Path::new(), Path::new());
    let mut numbers = Vec::new();
    for (line, clue) in Line::all(board.size).zip(board.clues.iter()) {
        let marks = Marks { filled: filled.line(line), crossed: crossed.line(line) };
        let length = line.length(board.size);
        let is_broken = is_screen && clue.deduce(length, marks).is_err();
        if look.cursor.is_some_and(|at| Line::through(at).contains(&line)) {
            layout.add_margin(&mut chosen, line, 0);
        } else if line.number % 2 == 0 {
            layout.add_margin(&mut stripes, line, 0);
        }
        if is_broken {
            layout.add_margin(&mut broken, line, 3);
        }
        let (runs, ink) = (clue.numbers(), if is_broken { Paint::Danger } else { Paint::Ink });
        let [ahead, behind] = if is_screen { clue.done(length, marks) } else { [0; 2] };
        let mut back = layout.pitch.x * 2 / 3 + clue_length(layout.pitch.x, line, clue);
        for (place, &run) in runs.iter().enumerate() {
            let (from_end, slot) = (runs.len() - place, slot(layout.pitch.x, line, run));
            let at = layout.centre(line.cell(0)) - line.along(back - slot / 2);
            back -= slot;
            let is_done = !is_broken && (place < ahead || from_end <= behind);
            let paint = if is_done { Paint::Muted } else { ink };
            let number = Text::centred(run.to_string(), at, type_size, paint);
            numbers.push(Text { bold: is_screen && !is_done, ..number });
        }
    }
    scene.add(stripes.filled(Paint::Wash));
    scene.add(chosen.filled(Paint::Tint));
    scene.add(broken.stroked(Stroke::new(Paint::Danger, 3)));
    numbers.into_iter().for_each(|number| scene.add(number));
}
