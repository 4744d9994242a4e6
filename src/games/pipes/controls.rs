//! Turning and locking cells.

use super::network::{Network, Spot};
use super::piece::Piece;
use super::rules::Move;
use super::{Pipes, describe, hint};
use crate::kit::{Button, Cell, Input, Key, Step, Table, Turn};
use crate::words::Phrase;

#[derive(Default)]
pub struct Controls {
    /// By spot: the piece as it was locked, or `NONE`. Empty until the first lock.
    locks: Vec<Piece>,
    /// Whether the Lock button is down, so that a tap locks instead of turning.
    locking: bool,
    /// The cell that was turned last, which is drawn spinning into place.
    pub turning: Option<Cell>,
    /// All of the player's quarter turns, clockwise less anticlockwise.
    pub spin: i32,
}

impl Controls {
    pub fn is_locked(&self, spot: Spot) -> bool {
        self.locks.get(spot).is_some_and(|&piece| piece != Piece::NONE)
    }

    fn toggle_lock(&mut self, spot: Spot, piece: Piece) {
        if self.locks.len() <= spot {
            self.locks.resize(spot + 1, Piece::NONE);
        }
        self.locks[spot] = if self.is_locked(spot) { Piece::NONE } else { piece };
    }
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

/// A lock says "this way round is right", so it comes off a piece that an undo has turned.
fn rewound(table: &mut Table<Pipes>) {
    let mut locks = std::mem::take(&mut table.controls.locks);
    for (lock, piece) in locks.iter_mut().zip(&table.state().network.pieces) {
        if lock != piece {
            *lock = Piece::NONE;
        }
    }
    table.controls.locks = locks;
    table.controls.turning = None;
}

fn switch_locking(table: &mut Table<Pipes>) {
    table.controls.locking ^= true;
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
    } else if table.play(&Move { at, turn }) {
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
        let (spot, piece) = (network.plot.spot(at), network.at(at));
        table.controls.toggle_lock(spot, piece);
        let now = if is_locked(table, at) { "pipes.now-locked" } else { "pipes.now-unlocked" };
        table.speak(Phrase::key(now).with(at));
    }
}

pub fn is_locked(table: &Table<Pipes>, at: Cell) -> bool {
    let plot = table.board().0.plot;
    plot.size.contains(at) && table.controls.is_locked(plot.spot(at))
}

pub fn buttons(table: &Table<Pipes>) -> Vec<Button> {
    let pressed = Some(table.controls.locking);
    vec![Button { pressed, ..Button::new(Phrase::key("pipes.lock")) }]
}

pub fn hint(table: &Table<Pipes>) -> Step {
    let mut hint = hint::hint(&table.state().network);
    if let Some(&at) = hint.cells.first().filter(|&&at| is_locked(table, at)) {
        hint.say = Phrase::Sentences(vec![hint.say, Phrase::key("pipes.is-locked").with(at)]);
    }
    hint
}

/// The names of the locked cells, with spaces between them.
pub fn save(table: &Table<Pipes>) -> String {
    let (Network { plot, .. }, mut saved) = (&table.board().0, String::new());
    for spot in (0..table.controls.locks.len()).filter(|&spot| table.controls.is_locked(spot)) {
        if !saved.is_empty() {
            saved.push(' ');
        }
        saved.push_str(&plot.cell(spot).name());
    }
    saved
}

pub fn restore(table: &mut Table<Pipes>, saved: &str) -> Option<()> {
    let (network, mut controls) = (&table.state().network, Controls::default());
    for name in saved.split_terminator(' ') {
        let at = network.size().cell_named(name)?;
        controls.toggle_lock(network.plot.spot(at), network.at(at));
    }
    table.controls = controls;
    Some(())
}
