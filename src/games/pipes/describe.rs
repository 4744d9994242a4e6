//! Cells and pieces in words, for screen readers and hints.

use super::Pipes;
use super::piece::Piece;
use super::rules::{SOURCE, Water};
use crate::kit::{Cell, Table};
use crate::words::Phrase;

pub fn cells(table: &Table<Pipes>) -> Vec<Phrase> {
    let network = &table.state().network;
    let water = network.water();
    network.size().cells().map(|at| cell(table, &water, at)).collect()
}

pub fn cell(table: &Table<Pipes>, water: &Water, at: Cell) -> Phrase {
    const KINDS: [&str; 5] =
        ["pipes.dead-end", "pipes.straight", "pipes.bend", "pipes.tee", "pipes.cross"];
    let network = &table.state().network;
    let supply = match water.fed[network.plot.slot(at)] {
        _ if at == SOURCE => "pipes.source",
        true => "pipes.full",
        false => "pipes.dry",
    };
    let piece = network.at(at);
    let is_locked = table.controls.locks.has(network.plot.slot(at));
    let cell = Phrase::key(if is_locked { "pipes.cell-locked" } else { "pipes.cell" });
    let kind = Phrase::key(KINDS[piece.kind() as usize]);
    cell.with(at).with(kind).with(openings(piece)).with(Phrase::key(supply))
}

/// A piece's open sides in words: "up, right and down".
pub fn openings(piece: Piece) -> Phrase {
    let key = ["pipes.sides-1", "pipes.sides-2", "pipes.sides-3", "pipes.sides-4"];
    piece.sides().fold(Phrase::key(key[usize::from(piece.ends()) - 1]), Phrase::with)
}
