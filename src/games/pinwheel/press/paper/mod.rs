//! Pinwheel for a pencil: the board with its pins, blanks for the spins, sketch boards, and small pictures.

mod givens;
mod lesson;

pub use lesson::{hint, pencil_lesson, steps};

use crate::games::pinwheel::draw::{DOT, add_ground, cross};
use crate::games::pinwheel::rules::{Board, Fate, Spin, State};
use crate::kit::board::CORNER;
use crate::kit::{BOARD_TYPE, PART_TYPE};
use crate::kit::{Cell, Layout, Sheet, Turn};
use crate::scene::{Align, CELL, Paint, Path, Point, Scene, Stroke, Text, point};
use crate::words::Phrase;
use givens::{Given, givens};

/// Sketch boards for second tries, after those that carry the pins.
const PLAIN_SKETCHES: usize = 2;

pub fn sheet(board: &Board, answer: &[Spin]) -> Sheet {
    let givens = givens(board, answer);
    let later = (1..).zip(&givens).skip(1);
    let mut spares: Vec<_> = later.map(|(spin, given)| sketch(board, spin, given.pin)).collect();
    spares.extend(vec![sketch(board, 0, None); PLAIN_SKETCHES]);
    Sheet {
        board: with_pins(board, &givens),
        parts: (1..).zip(&givens).map(|(spin, given)| blank(spin, given)).collect(),
        spares,
        target: Some(Phrase::key("pinwheel.paper-par").with(answer.len())),
    }
}

/// The start, with each given pin's cell shaded and its number in a corner.
fn with_pins(board: &Board, givens: &[Given]) -> Scene {
    const CORNERS: [Point; 4] = [point(13, 13), point(47, 47), point(47, 13), point(13, 47)];
    let (layout, mut scene) = lettered(board, &State::start(board), None);
    let mut shade = Path::new();
    for (index, given) in givens.iter().enumerate() {
        let Some(pin) = given.pin else { continue };
        let earlier = givens[..index].iter().filter(|other| other.pin == given.pin).count();
        let at = layout.corner(pin) + CORNERS[earlier % CORNERS.len()];
        shade.add_rect(layout.corner(pin), CELL, CELL, CORNER);
        let tag = Path::rect(at - point(12, 12), 24, 24, 5).filled(Paint::Paper);
        scene.add(tag.outlined(Stroke::new(Paint::Ink, 2)));
        scene.add(Text::centred((index + 1).to_string(), at, BOARD_TYPE, Paint::Ink).bold());
    }
    scene.items.insert(0, shade.filled(Paint::Tint).into());
    scene
}

/// A spin's number, its pin or a box for it, and two arrows to ring one of.
fn blank(spin: usize, given: &Given) -> Scene {
    let (left, width, height) = (62, 120, 104);
    let mut scene = Scene::new(left + width + 166, height + 16);
    let middle = scene.height / 2;
    let number = Text::centred(spin.to_string(), point(left - 12, middle), PART_TYPE, Paint::Ink);
    scene.add(number.bold().aligned(Align::End));
    let frame = Path::rect(point(left, 8), width, height, CORNER);
    let line = Stroke::new(Paint::Muted, 3);
    match given.pin {
        Some(pin) => {
            scene.add(frame.filled(Paint::Tint));
            scene.add(Text::centred(pin.name(), point(left + width / 2, middle), 56, Paint::Ink));
        }
        None => scene.add(frame.stroked(line)),
    }
    for (turn, x) in [(Turn::Ccw, 44), (Turn::Cw, 116)] {
        let at = point(left + width + x, middle);
        if given.turn == Some(turn) {
            scene.add(Path::circle(at, 38).stroked(line));
        }
        if given.turn.is_none_or(|given| given == turn) {
            scene.add(Text::centred(turn.sign(), at, 72, Paint::Ink));
        }
    }
    scene
}

/// The anchors, and the pin of the spin that is made from here, for the reader to draw the dots on.
fn sketch(board: &Board, spin: usize, pin: Option<Cell>) -> Scene {
    let layout = Layout::bare(board.size);
    let mut scene = layout.scene();
    add_ground(&mut scene, &layout, &board.anchors, pin);
    if let Some(pin) = pin {
        scene.add(Text::centred(spin.to_string(), layout.centre(pin), PART_TYPE, Paint::Muted));
    }
    scene
}

fn position(layout: &Layout, board: &Board, state: &State, pin: Option<Cell>) -> Scene {
    let mut scene = layout.scene();
    add_ground(&mut scene, layout, &board.anchors, pin);
    scene.add(layout.circles(&state.loose, DOT).filled(Paint::Accent));
    scene.add(layout.circles(&state.pinned, DOT).filled(Paint::Ink));
    scene
}

fn lettered(board: &Board, state: &State, pin: Option<Cell>) -> (Layout, Scene) {
    let layout = Layout::lettered(board.size, BOARD_TYPE);
    let mut scene = position(&layout, board, state, pin);
    layout.add_coordinates(&mut scene, BOARD_TYPE);
    (layout, scene)
}

/// A position, with an arrow round the pin of the next spin, or crosses on the dots that crashed.
pub fn still(board: &Board, state: &State, next: Option<Spin>) -> Scene {
    let layout = Layout::bare(board.size);
    let crash = state.last.filter(|_| state.crashed);
    let spin = next.or(crash);
    let mut scene = position(&layout, board, state, spin.map(|spin| spin.pin));
    if let Some(spin) = spin {
        add_arrow(&mut scene, layout.centre(spin.pin), spin.turn);
    }
    if let Some(spin) = crash {
        for (&dot, (_, fate)) in state.loose.iter().zip(state.forecast(board, spin).0) {
            if fate == Fate::Crash {
                scene.add(cross(layout.centre(dot), CELL / 3));
            }
        }
    }
    scene
}

/// An arrow over the top of a cell's centre and down one side, clear of whatever is under it.
fn add_arrow(scene: &mut Scene, centre: Point, turn: Turn) {
    let at = |x: i32, y: i32| centre + point(x * turn.quarters(), y);
    let mut shaft = Path::new();
    shaft.move_to(at(-8, 19)).curve_to(at(-28, 10), at(-24, -21), at(0, -21));
    shaft.curve_to(at(10, -21), at(18, -14), at(19, -4));
    let mut head = Path::new();
    head.move_to(at(8, -4)).line_to(at(30, -6)).line_to(at(20, 14)).close();
    scene.add(shaft.clone().stroked(Stroke::new(Paint::Tint, 12)));
    scene.add(shaft.stroked(Stroke::new(Paint::Ink, 6)));
    scene.add(head.filled(Paint::Ink));
}
