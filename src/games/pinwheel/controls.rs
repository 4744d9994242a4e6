//! Planting the pin and spinning about it, and what the player is told of both.

use super::Pinwheel;
use super::rules::{Forecast, Spin, UNDOS, points};
use crate::kit::{Button, Cell, Game, Input, Key, Stat, Status, Table, Turn};
use crate::scene::Paint;
use crate::words::Phrase;

/// The spin buttons, from left to right.
pub const TURNS: [Turn; 2] = [Turn::Ccw, Turn::Cw];

/// The colour of a spin's ghosts, and of its button.
pub fn ghost_paint(turn: Turn) -> Paint {
    match turn {
        Turn::Ccw => Paint::Accent,
        Turn::Cw => Paint::Second,
    }
}

#[derive(Default)]
pub struct Controls {
    pub(super) pin: Option<Cell>,
}

/// The planted pin, while there is a game to play.
pub fn pin(table: &Table<Pinwheel>) -> Option<Cell> {
    table.controls.pin.filter(|_| table.state().status() == Status::Playing)
}

/// What a spin about the planted pin would do.
pub fn forecast(table: &Table<Pinwheel>, turn: Turn) -> Option<Forecast> {
    Some(table.state().forecast(table.board(), Spin { pin: pin(table)?, turn }))
}

pub fn input(table: &mut Table<Pinwheel>, input: Input) -> bool {
    if table.state().status() != Status::Playing {
        return false;
    }
    let (pin, cursor) = (table.controls.pin, table.cursor);
    match input {
        // The pin waits for the release, since a finger that comes down may mean to scroll.
        Input::Press(_) => {}
        Input::Tap { at, .. } if pin == Some(at) => lift(table),
        Input::Tap { at, .. } | Input::Drop { to: at, .. } | Input::Arrived(at) => plant(table, at),
        Input::Key { key, .. } => match key {
            Key::Activate => plant(table, cursor),
            Key::Escape | Key::Erase if pin.is_some() => lift(table),
            Key::Letter(b'q') => spin(table, Turn::Ccw),
            Key::Letter(b'e') => spin(table, Turn::Cw),
            _ => return false,
        },
        Input::Button(index) if index < TURNS.len() => spin(table, TURNS[index]),
        // An undo puts the pin back where it was.
        Input::Rewound => {
            let undone = table.retraced.filter(|retraced| retraced.is_undone);
            table.controls.pin = undone.map(|undone| undone.step.pin);
        }
        _ => return false,
    }
    true
}

fn plant(table: &mut Table<Pinwheel>, at: Cell) {
    if !table.board().size.contains(at) {
        return;
    }
    table.controls.pin = Some(at);
    let mut said = Phrase::key("pinwheel.planted").with(at);
    for turn in TURNS {
        said = said.with(turn).with(note(table, turn));
    }
    table.speak(said);
}

fn lift(table: &mut Table<Pinwheel>) {
    table.controls.pin = None;
    table.speak(Phrase::key("pinwheel.lifted"));
}

/// Makes the move and lifts the pin, so that no ghosts hide what it did.
fn spin(table: &mut Table<Pinwheel>, turn: Turn) {
    let Some(pin) = table.controls.pin else {
        return table.speak(Phrase::key("pinwheel.note-no-pin"));
    };
    if !table.play(&Spin { pin, turn }) {
        return;
    }
    table.controls.pin = None;
    let state = table.state();
    if state.status() != Status::Playing {
        return;
    }
    let loose = Phrase::List(state.loose.iter().map(|&at| at.into()).collect());
    let loose = Phrase::key("pinwheel.loose-at").with(state.loose.len()).with(loose);
    let pins = state.just_pinned as u32;
    if pins > 0 {
        table.show(Phrase::key("pinwheel.pinned").with(pins).with(points(pins)));
    }
    table.speak(loose);
}

/// A spin button's forecast in a word or two.
fn note(table: &Table<Pinwheel>, turn: Turn) -> Phrase {
    match forecast(table, turn).map(|forecast| forecast.pins()) {
        None => Phrase::key("pinwheel.note-no-pin"),
        Some(None) => Phrase::key("pinwheel.note-crash"),
        Some(Some(0)) => Phrase::key("pinwheel.note-safe"),
        Some(Some(pins)) => Phrase::key("pinwheel.note-pins").with(pins),
    }
}

pub fn buttons(table: &Table<Pinwheel>) -> Vec<Button> {
    let playing = table.state().status() == Status::Playing;
    let button = |turn: Turn| Button {
        sign: turn.sign(),
        paint: ghost_paint(turn),
        note: playing.then(|| note(table, turn)),
        enabled: pin(table).is_some(),
        ..Button::new(Phrase::key(["pinwheel.spin-cw", "pinwheel.spin-ccw"][turn as usize]))
    };
    TURNS.into_iter().map(button).collect()
}

fn score(table: &Table<Pinwheel>) -> Stat {
    let search = || Pinwheel::reveal(table.board()).map_or(0, |route| route.len() as u32);
    Stat::new("pinwheel.score", table.state().score(|| table.puzzle.par.unwrap_or_else(search)))
}

pub fn stats(table: &Table<Pinwheel>) -> Vec<Stat> {
    let state = table.state();
    let mut stats = vec![score(table), Stat::new("play.moves", state.moves)];
    stats.extend(table.par());
    stats.push(Stat::new("pinwheel.undos", state.undos_left()).of(UNDOS));
    stats
}

pub fn extras(table: &Table<Pinwheel>) -> Vec<Stat> {
    let mut extras = vec![score(table)];
    extras.extend(table.par());
    extras
}
