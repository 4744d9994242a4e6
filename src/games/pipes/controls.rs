//! Turning and locking cells.

use super::locks::Locks;
use super::rules::Move;
use super::{Pipes, describe};
use crate::kit::{Button, Cell, Input, Key, Table, Turn};
use crate::words::Phrase;

#[derive(Default)]
pub struct Controls {
    pub locks: Locks,
    /// Whether the Lock button is down, so that a tap locks instead of turning.
    locking: bool,
    /// The cell that was turned last, which is drawn spinning into place.
    pub turning: Option<Cell>,
    /// All of the player's quarter turns, clockwise less anticlockwise.
    pub spin: i32,
}

pub fn input(table: &mut Table<Pipes>, input: Input) -> bool {
    match input {
        Input::Tap { at, shift } => tap(table, at, shift),
        Input::Key { key: Key::Activate, shift } => tap(table, table.cursor, shift),
        Input::Secondary(at) => turn(table, at, Turn::Ccw),
        Input::Hold(at) => lock(table, at),
        Input::Key { key: Key::Letter(b'l'), .. } => lock(table, table.cursor),
        Input::Key { key: Key::Escape, .. } if table.controls.locking => switch_locking(table),
        Input::Button(0) => switch_locking(table),
        Input::Rewound => rewound(table),
        _ => return false,
    }
    true
}

fn rewound(table: &mut Table<Pipes>) {
    let mut locks = std::mem::take(&mut table.controls.locks);
    locks.release_turned(&table.state().network);
    table.controls.locks = locks;
    table.controls.turning = None;
}

fn switch_locking(table: &mut Table<Pipes>) {
    table.controls.locking = !table.controls.locking;
    let mode = if table.controls.locking { "pipes.locking" } else { "pipes.turning" };
    table.show(Phrase::key(mode));
}

fn tap(table: &mut Table<Pipes>, at: Cell, shift: bool) {
    if table.controls.locking {
        lock(table, at);
    } else {
        turn(table, at, if shift { Turn::Ccw } else { Turn::Cw });
    }
}

fn turn(table: &mut Table<Pipes>, at: Cell, turn: Turn) {
    if is_locked(table, at) {
        table.show(Phrase::key("pipes.is-locked").with(at));
    } else if table.play(&Move::new(at, turn)) {
        table.controls.turning = Some(at);
        table.controls.spin += turn.quarters();
        let network = &table.state().network;
        let water = network.water();
        let fed = Phrase::key("pipes.fed-count").with(water.count).with(network.size().area());
        table.speak(Phrase::Sentences(vec![describe::cell(table, &water, at), fed]));
    }
}

fn lock(table: &mut Table<Pipes>, at: Cell) {
    let network = &table.state().network;
    if network.size().contains(at) {
        let (slot, piece) = (network.plot.slot(at), network.at(at));
        table.controls.locks.toggle(slot, piece);
        let now = if is_locked(table, at) { "pipes.now-locked" } else { "pipes.now-unlocked" };
        table.speak(Phrase::key(now).with(at));
    }
}

fn is_locked(table: &Table<Pipes>, at: Cell) -> bool {
    let plot = table.board().start.plot;
    plot.size.contains(at) && table.controls.locks.has(plot.slot(at))
}

pub fn buttons(table: &Table<Pipes>) -> Vec<Button> {
    let pressed = Some(table.controls.locking);
    vec![Button { pressed, ..Button::new(Phrase::key("pipes.lock")) }]
}
