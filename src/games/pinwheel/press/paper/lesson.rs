//! How Pinwheel is taught on paper: counting out a spin, and choosing between two.

use super::givens::givens;
use super::{add_arrow, lettered};
use crate::games::pinwheel::draw::{DOT, sails};
use crate::games::pinwheel::rules::{Board, Spin, State};
use crate::kit::{Cell, Layout, Turn, cell, size};
use crate::scene::{Paint, Path, Scene, Stroke, Text, point};
use crate::words::Phrase;

/// How to count out a spin, each way.
pub fn pencil_lesson() -> Vec<(Scene, Phrase)> {
    vec![
        (counting(Turn::Cw), Phrase::key("pinwheel.paper-count-cw")),
        (counting(Turn::Ccw), Phrase::key("pinwheel.paper-count-ccw")),
    ]
}

/// The board after each spin, with the reason for its direction.
pub fn steps(board: &Board, route: &[Spin]) -> Vec<(Scene, Phrase)> {
    let (mut state, mut steps) = (State::start(board), Vec::new());
    for (&spin, given) in route.iter().zip(givens(board, route)) {
        let other = spin.turn.opposite();
        let crashes = state.forecast(board, Spin { turn: other, ..spin }).pins().is_none();
        let reason = match given.pin {
            None => "pinwheel.paper-step-last",
            Some(_) if crashes => "pinwheel.paper-step-crash",
            Some(_) => "pinwheel.paper-step-both",
        };
        let before = state.loose.clone();
        state.spin(board, spin).expect("the route has been replayed");
        let (layout, mut scene) = lettered(board, &state, Some(spin.pin));
        let left: Vec<_> = before.into_iter().filter(|at| !state.loose.contains(at)).collect();
        add_before(&mut scene, &layout, &left);
        add_arrow(&mut scene, layout.centre(spin.pin), spin.turn);
        let [taken, other] = [spin.turn, other].map(|turn| turn.sign().to_string());
        steps.push((scene, Phrase::key(reason).with(spin.pin.name()).with(taken).with(other)));
    }
    steps
}

/// The first direction that is not printed.
pub fn hint(board: &Board, route: &[Spin]) -> Option<Phrase> {
    let index = givens(board, route)
        .iter()
        .position(|given| given.turn.is_none() || given.pin.is_none())
        .unwrap_or(0);
    let Spin { pin, turn } = *route.get(index)?;
    let hint = Phrase::key("pinwheel.paper-hint").with(index + 1);
    Some(hint.with(pin.name()).with(turn.sign().to_string()))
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

/// Pale dots where dots were.
fn add_before(scene: &mut Scene, layout: &Layout, cells: &[Cell]) {
    let outline = Stroke::new(Paint::Muted, 3).dashed(5, 3).square();
    scene.add(layout.circles(cells, DOT).filled(Paint::Wash).outlined(outline));
}
