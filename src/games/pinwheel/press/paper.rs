//! Pinwheel for a pencil: the board, blanks for the moves, sketch boards, and small pictures.

use crate::games::pinwheel::code::write_move;
use crate::games::pinwheel::draw::{DOT, add_ground, cross, sails};
use crate::games::pinwheel::rules::{Board, Fate, Spin, State};
use crate::kit::board::CORNER;
use crate::kit::{BOARD_TYPE, PART_TYPE};
use crate::kit::{Cell, Layout, Sheet, Turn, cell, size};
use crate::scene::{Align, CELL, Paint, Path, Point, Scene, Stroke, Text, point};
use crate::words::Phrase;

/// The par from which a route is too long to find without ghosts.
const GUIDED_PAR: usize = 7;

pub fn sheet(board: &Board, answer: &[Spin]) -> Sheet {
    let par = answer.len();
    let blank =
        |(index, spin): (usize, &Spin)| blank(index, is_given(index, par).then_some(spin.pin));
    Sheet {
        board: lettered(board, &State::start(board), None).1,
        parts: answer.iter().enumerate().map(blank).collect(),
        spares: vec![sketch(board); par + 2],
        target: Some(Phrase::key("pinwheel.paper-par").with(par)),
    }
}

/// Every other pin of a long route is given, so that the reader need look only one move past what
/// is known. The last two moves are left alone: few dots are loose by then.
const fn is_given(index: usize, par: usize) -> bool {
    par >= GUIDED_PAR && index.is_multiple_of(2) && index + 2 < par
}

/// A move's number, a box for its pin, and two arrows to ring one of.
fn blank(index: usize, given: Option<Cell>) -> Scene {
    let (left, width, height) = (62, 136, 104);
    let mut scene = Scene::new(left + width + 150, height + 16);
    let middle = scene.height / 2;
    let number =
        Text::centred((index + 1).to_string(), point(left - 12, middle), PART_TYPE, Paint::Muted);
    scene.add(number.aligned(Align::End));
    let frame = Path::rect(point(left, 8), width, height, CORNER);
    let line = Stroke::new(Paint::Muted, 3);
    match given {
        Some(pin) => {
            scene.add(frame.filled(Paint::Wash).outlined(line));
            scene.add(
                Text::centred(pin.name(), point(left + width / 2, middle), 56, Paint::Ink).bold(),
            );
        }
        None => scene.add(frame.stroked(line)),
    }
    for (turn, x) in [(Turn::Ccw, 40), (Turn::Cw, 104)] {
        scene.add(Text::centred(turn.sign(), point(left + width + x, middle), 60, Paint::Ink));
    }
    scene
}

/// The anchors alone, for the reader to draw the dots on.
fn sketch(board: &Board) -> Scene {
    let layout = Layout::lettered(board.size, PART_TYPE);
    let mut scene = layout.scene();
    layout.add_coordinates(&mut scene, PART_TYPE);
    add_ground(&mut scene, &layout, &board.anchors, None);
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

/// How to count out a spin, and how to check a route on sketch boards.
pub fn pencil_lesson(board: &Board, route: &[Spin]) -> Vec<(Scene, Phrase)> {
    let mut pictures = vec![
        (counting(Turn::Cw), Phrase::key("pinwheel.paper-count-cw")),
        (counting(Turn::Ccw), Phrase::key("pinwheel.paper-count-ccw")),
    ];
    let mut state = State::start(board);
    for (index, &spin) in route.iter().enumerate() {
        let before = state.loose.clone();
        let caption = match state.spin(board, spin) {
            Ok(()) if index == 0 => "pinwheel.paper-check-first",
            Ok(()) if state.loose.is_empty() => "pinwheel.paper-check-last",
            _ => continue,
        };
        let caption = Phrase::key(caption).with(write_move(spin));
        pictures.push((checking(board, &before, &state, spin), caption));
    }
    pictures
}

/// One dot's spin, with the cells counted from the pin to where it was and to where it lands.
fn counting(turn: Turn) -> Scene {
    let (pin, corner, dot) = (cell(2, 2), cell(0, 2), cell(0, 3));
    let board = Board { size: size(5, 5), dots: vec![dot], anchors: Vec::new() };
    let (layout, mut scene) = lettered(&board, &State::default(), Some(pin));
    let landed = [corner, dot].map(|at| at.turned(pin, turn));
    let line = Stroke::new(Paint::Muted, 4);
    for ([corner, dot], stroke) in [([corner, dot], line.dashed(2, 8)), (landed, line)] {
        let [from, corner, to] = [pin, corner, dot].map(|at| layout.centre(at));
        let mut legs = Path::new();
        legs.move_to(from).line_to(corner).line_to(to);
        scene.add(legs.stroked(stroke));
        // The short leg's count stands nearer the corner, to clear the dot.
        let long = point((from.x + corner.x) / 2, (from.y + corner.y) / 2);
        let short = point((3 * corner.x + to.x) / 4, (3 * corner.y + to.y) / 4);
        for (count, at) in [("2", long), ("1", short)] {
            scene.add(Path::circle(at, 14).filled(Paint::Paper));
            scene.add(Text::centred(count, at, 26, Paint::Ink).bold());
        }
    }
    add_before(&mut scene, &layout, &[dot]);
    scene.add(layout.circles(&landed[1..], DOT).filled(Paint::Accent));
    scene.add(Path::circle(layout.centre(pin), DOT).filled(Paint::Tint));
    scene.add(sails(layout.centre(pin)));
    scene
}

/// A sketch board as a reader fills it in after a spin.
fn checking(board: &Board, before: &[Cell], after: &State, spin: Spin) -> Scene {
    let (layout, mut scene) = lettered(board, after, Some(spin.pin));
    add_before(&mut scene, &layout, before);
    add_arrow(&mut scene, layout.centre(spin.pin), spin.turn);
    scene
}

/// Pale dots where dots were.
fn add_before(scene: &mut Scene, layout: &Layout, cells: &[Cell]) {
    let outline = Stroke::new(Paint::Muted, 3).dashed(5, 3).square();
    scene.add(layout.circles(cells, DOT).filled(Paint::Wash).outlined(outline));
}
