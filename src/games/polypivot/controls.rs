//! Choosing a screw and turning its piece, by pointer, keys and buttons.

use super::occupancy::Occupancy;
use super::rules::{Move, Screw};
use super::{PolyPivot, describe};
use crate::kit::{Button, Cell, Input, Key, Turn};
use crate::words::Phrase;

type Table = crate::kit::Table<PolyPivot>;

/// A press that ends nearer than this to where it began is a tap: small cells are easy to slip off.
const SWING: i32 = 2;

#[derive(Default)]
pub struct Controls {
    pub chosen: Option<Screw>,
    /// Whether the piece has turned since its screw was chosen. Choosing must not glide.
    pub has_turned: bool,
    /// The cell whose tap chose the screw.
    tapped: Option<Cell>,
}

impl Controls {
    pub fn holding(chosen: Option<Screw>) -> Self {
        Self { chosen, ..Self::default() }
    }
}

pub fn input(table: &mut Table, input: Input) -> bool {
    match input {
        Input::Tap { at, .. } => tap(table, at),
        Input::Drop { from, to } if from.distance(to) < SWING => tap(table, from),
        Input::Drop { from, to } => swing(table, from, to),
        Input::Key { key, .. } => match (key, table.controls.chosen) {
            (Key::Activate, _) => tap(table, table.cursor),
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

pub fn buttons(table: &Table) -> Vec<Button> {
    let step = |label, sign| Button { sign, ..Button::new(Phrase::key(label)) };
    let turn = |label, turn: Turn| {
        let chosen = table.controls.chosen;
        let landing =
            chosen.map(|screw| table.board().landing(table.state(), Move { screw, turn }));
        let note = (landing == Some(None)).then(|| Phrase::key("polypivot.no-room"));
        Button { note, enabled: chosen.is_some(), ..step(label, turn.sign()) }
    };
    vec![
        step("polypivot.previous-screw", "‹"),
        turn("polypivot.turn-anticlockwise", Turn::Ccw),
        turn("polypivot.turn-clockwise", Turn::Cw),
        step("polypivot.next-screw", "›"),
    ]
}

/// The screws of every piece on a cell, nearest first.
pub fn screws_under(table: &Table, at: Cell) -> Vec<Screw> {
    let (board, state) = (table.board(), table.state());
    let pieces = Occupancy::of(board, state).at(at);
    let away = |screw: Screw| board.screw_at(state, screw).distance(at);
    let mut screws = Vec::new();
    for screw in board.screws().into_iter().filter(|screw| pieces >> screw.piece & 1 == 1) {
        screws.insert(screws.partition_point(|&other| away(other) <= away(screw)), screw);
    }
    screws
}

/// Chooses the nearest screw, or the next one on a repeated tap. An empty cell lets go.
fn tap(table: &mut Table, at: Cell) {
    let screws = screws_under(table, at);
    let held = screws.iter().position(|&screw| Some(screw) == table.controls.chosen);
    let next = held.filter(|&held| held == 0 || table.controls.tapped == Some(at));
    choose(table, next.and_then(|held| screws.get(held + 1)).or(screws.first()).copied());
    table.controls.tapped = Some(at);
}

/// A drag turns the piece that it starts on, the way that it goes round the screw.
fn swing(table: &mut Table, from: Cell, to: Cell) {
    let screws = screws_under(table, from);
    let held = table.controls.chosen.filter(|screw| screws.contains(screw));
    let Some(screw) = held.or(screws.first().copied()) else { return };
    let pin = table.board().screw_at(table.state(), screw);
    let sweep =
        (from.col - pin.col) * (to.row - pin.row) - (from.row - pin.row) * (to.col - pin.col);
    choose(table, Some(screw));
    if sweep != 0 {
        turn(table, if sweep > 0 { Turn::Cw } else { Turn::Ccw });
        table.controls.has_turned &= held.is_some();
    }
}

/// Goes on to the next screw, or back to the one before.
fn step(table: &mut Table, forwards: bool) {
    let mut screws = table.board().screws();
    if !forwards {
        screws.reverse();
    }
    let held = screws.iter().position(|&screw| Some(screw) == table.controls.chosen);
    go_to(table, screws[held.map_or(0, |held| (held + 1) % screws.len())]);
}

fn go_to(table: &mut Table, screw: Screw) {
    table.cursor = table.board().screw_at(table.state(), screw);
    choose(table, Some(screw));
}

fn choose(table: &mut Table, chosen: Option<Screw>) {
    table.controls = Controls::holding(chosen);
    let said = chosen.map(|screw| describe::choice(table.board(), table.state(), screw));
    table.speak(said.unwrap_or(Phrase::key("polypivot.let-go")));
}

fn turn(table: &mut Table, turn: Turn) {
    let Some(screw) = table.controls.chosen else {
        return table.show(Phrase::key("polypivot.choose-first"));
    };
    if table.play(&Move { screw, turn }) {
        table.controls.has_turned = true;
        table.speak(describe::turned(table.board(), table.state(), Move { screw, turn }));
    }
}
