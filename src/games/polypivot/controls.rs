//! Choosing a screw and turning its piece, by pointer, keys and buttons.

use super::homes::Homes;
use super::occupancy::Occupancy;
use super::rules::{Move, Screw};
use super::{PolyPivot, badges, describe, draw};
use crate::kit::{Button, Cell, Input, Key, Table, Turn};
use crate::words::Phrase;

/// A press that ends nearer than this to where it began is a tap: small cells are easy to slip off.
const SWING: i32 = 2;

#[derive(Default)]
pub struct Controls {
    pub chosen: Option<Screw>,
    /// Whether the piece has turned since its screw was chosen. Choosing must not glide.
    pub has_turned: bool,
    /// How many degrees clockwise a drag has swung the piece, short of turning it.
    pub swung: i32,
    /// The cell whose tap chose the screw.
    tapped: Option<Cell>,
    /// Kept from the first hint.
    pub homes: Option<Homes>,
}

impl Controls {
    pub fn hold(&mut self, chosen: Option<Screw>) {
        *self = Self { chosen, homes: self.homes.take(), ..Self::default() };
    }
}

pub fn input(table: &mut Table<PolyPivot>, input: Input) -> bool {
    match input {
        Input::Tap { at, .. } => tap(table, at),
        Input::Drag { from, to } => swing(table, from, to),
        Input::Drop { from, to } => let_go(table, from, to),
        Input::Cancel => table.controls.swung = 0,
        Input::Rewound => show_retraced(table),
        Input::Key { key, .. } => match (key, table.controls.chosen) {
            (Key::Activate, _) => choose_at(table, table.cursor),
            (Key::Escape, Some(_)) => choose(table, None),
            (Key::Letter(b'q'), _) => turn(table, Turn::Ccw),
            (Key::Letter(b'e'), _) => turn(table, Turn::Cw),
            (Key::Letter(b'p'), _) => step(table, false),
            (Key::Letter(b'n'), _) => step(table, true),
            (Key::Letter(b's'), Some(screw)) if table.board().pieces[screw.piece].walks() => {
                go_to(table, Screw { which: 1 - screw.which, ..screw });
            }
            _ => return false,
        },
        Input::Button(0) => step(table, false),
        Input::Button(1) => turn(table, Turn::Ccw),
        Input::Button(2) => turn(table, Turn::Cw),
        Input::Button(3) => step(table, true),
        _ => return false,
    }
    true
}

pub fn buttons(table: &Table<PolyPivot>) -> Vec<Button> {
    let step = |label, sign| Button { sign, ..Button::new(Phrase::key(label)) };
    let turn = |label, turn: Turn| {
        let chosen = table.controls.chosen;
        let landing =
            chosen.map(|screw| table.board().landing(table.state(), Move { screw, turn }));
        let note = (landing == Some(None)).then(|| Phrase::key("polypivot.no-room"));
        Button {
            note,
            paint: draw::ghost_paint(turn),
            enabled: chosen.is_some(),
            ..step(label, turn.sign())
        }
    };
    vec![
        step("polypivot.previous-screw", "‹"),
        turn("polypivot.turn-anticlockwise", Turn::Ccw),
        turn("polypivot.turn-clockwise", Turn::Cw),
        step("polypivot.next-screw", "›"),
    ]
}

/// The screws of every piece on a cell, nearest first.
pub fn screws_under(table: &Table<PolyPivot>, at: Cell) -> Vec<Screw> {
    let (board, state) = (table.board(), table.state());
    let pieces = Occupancy::of(board, state).at(at);
    let away = |screw: Screw| board.screw_at(state, screw).distance(at);
    let mut screws = Vec::new();
    for screw in board.screws().into_iter().filter(|screw| pieces >> screw.piece & 1 == 1) {
        screws.insert(screws.partition_point(|&other| away(other) <= away(screw)), screw);
    }
    screws
}

/// A tap on a ghost's badge makes that turn. Any other chooses a screw.
fn tap(table: &mut Table<PolyPivot>, at: Cell) {
    let is_badge = |&turn: &Turn| {
        let seat = |screw| badges::seat(table.board(), table.state(), Move { screw, turn });
        table.controls.chosen.and_then(seat) == Some(at)
    };
    match Turn::BOTH.into_iter().find(is_badge) {
        Some(way) if screws_on(table, at).is_empty() => turn(table, way),
        _ => choose_at(table, at),
    }
}

/// The screws that lie on this very cell.
fn screws_on(table: &Table<PolyPivot>, at: Cell) -> Vec<Screw> {
    let mut screws = table.board().screws();
    screws.retain(|&screw| table.board().screw_at(table.state(), screw) == at);
    screws
}

/// Chooses the screw on a cell, or else the nearest of the pieces there. Choosing the cell again
/// goes on to the next, if there are several. An empty cell lets go.
fn choose_at(table: &mut Table<PolyPivot>, at: Cell) {
    let mut screws = screws_on(table, at);
    if screws.is_empty() {
        screws = screws_under(table, at);
    }
    let held = screws.iter().position(|&screw| Some(screw) == table.controls.chosen);
    let next = held.filter(|&held| held == 0 || table.controls.tapped == Some(at));
    choose(table, next.and_then(|held| screws.get(held + 1)).or(screws.first()).copied());
    table.controls.tapped = Some(at);
}

/// A drag swings the piece that it starts on, the way that it goes round the screw.
fn swing(table: &mut Table<PolyPivot>, from: Cell, to: Cell) {
    table.controls.swung = 0;
    let screws = screws_under(table, from);
    let held = table.controls.chosen.filter(|screw| screws.contains(screw));
    let Some(screw) = held.or(screws.first().copied()) else { return };
    if from.distance(to) < SWING && held.is_none() {
        return;
    }
    if held.is_none() {
        choose(table, Some(screw));
    }
    table.controls.has_turned = held.is_some();
    table.controls.swung = degrees_round(table.board().screw_at(table.state(), screw), from, to);
}

/// Roughly the angle clockwise from one cell to another about a pin, up to a quarter turn each way.
fn degrees_round(pin: Cell, from: Cell, to: Cell) -> i32 {
    let (from_down, from_across) = (from.row - pin.row, from.col - pin.col);
    let (to_down, to_across) = (to.row - pin.row, to.col - pin.col);
    let sideways = from_across * to_down - from_down * to_across;
    let along = from_across * to_across + from_down * to_down;
    90 * sideways / (sideways.abs() + along.max(0)).max(1)
}

/// The end of a drag makes the turn that it showed.
fn let_go(table: &mut Table<PolyPivot>, from: Cell, to: Cell) {
    let swung = std::mem::take(&mut table.controls.swung);
    if from.distance(to) < SWING {
        tap(table, from);
    } else if swung != 0 {
        turn(table, if swung > 0 { Turn::Cw } else { Turn::Ccw });
    }
}

/// Chooses the screw of a move that was undone or made for the player, to show which piece moved.
fn show_retraced(table: &mut Table<PolyPivot>) {
    if let Some(screw) = table.retraced.map(|retraced| retraced.step.screw) {
        let was_held = table.controls.chosen == Some(screw);
        go_to(table, screw);
        table.controls.has_turned = was_held;
    }
}

/// Goes on to the next screw, or back to the one before.
fn step(table: &mut Table<PolyPivot>, forwards: bool) {
    let mut screws = table.board().screws();
    if !forwards {
        screws.reverse();
    }
    let held = screws.iter().position(|&screw| Some(screw) == table.controls.chosen);
    go_to(table, screws[held.map_or(0, |held| (held + 1) % screws.len())]);
}

fn go_to(table: &mut Table<PolyPivot>, screw: Screw) {
    table.cursor = table.board().screw_at(table.state(), screw);
    choose(table, Some(screw));
}

fn choose(table: &mut Table<PolyPivot>, chosen: Option<Screw>) {
    table.controls.hold(chosen);
    let said = chosen.map(|screw| describe::choice(table.board(), table.state(), screw));
    table.speak(said.unwrap_or(Phrase::key("polypivot.let-go")));
}

fn turn(table: &mut Table<PolyPivot>, turn: Turn) {
    let Some(screw) = table.controls.chosen else {
        return table.show(Phrase::key("polypivot.choose-first"));
    };
    if table.play(&Move { screw, turn }) {
        table.controls.has_turned = true;
        table.speak(describe::turned(table.board(), table.state(), Move { screw, turn }));
    }
}
