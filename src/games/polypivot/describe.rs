//! The board in words, for screen readers.

use super::PolyPivot;
use super::names::cell_name;
use super::occupancy::Occupancy;
use super::rules::{Board, Move, Pose, Screw, State};
use crate::kit::logic::members;
use crate::kit::{Table, Turn};
use crate::words::Phrase;

pub fn cells(table: &Table<PolyPivot>) -> Vec<Phrase> {
    let (board, state) = (table.board(), table.state());
    let (workspace, occupancy) = (board.workspace(), Occupancy::of(board, state));
    let mut cells = Vec::with_capacity(workspace.size.area());
    for at in workspace.cells() {
        // Most cells have one fact beside their name.
        let mut facts = Vec::with_capacity(2);
        facts.push(Phrase::Text(cell_name(at)));
        if !board.target.contains(at) {
            facts.push(Phrase::key("polypivot.margin"));
        } else if occupancy.at(at) == 0 {
            facts.push(Phrase::key("polypivot.empty"));
        }
        for piece in members(occupancy.at(at)) {
            facts.push(Phrase::key("polypivot.piece").with(piece + 1));
        }
        cells.push(facts);
    }
    for screw in board.screws() {
        let chosen = table.controls.chosen == Some(screw);
        let key = if chosen { "polypivot.screw-chosen" } else { "polypivot.screw" };
        let at = board.screw_at(state, screw);
        cells[workspace.index(at)].push(Phrase::key(key).with(screw.name(board)));
    }
    cells.into_iter().map(Phrase::List).collect()
}

/// A screw as a hint names it: by its letter and its look, if the piece has two.
pub fn screw(board: &Board, screw: Screw) -> Phrase {
    Phrase::key(match screw.which {
        _ if !board.pieces[screw.piece].walks() => "polypivot.only-screw",
        0 => "polypivot.screw-a",
        _ => "polypivot.screw-b",
    })
}

/// A screw that has been chosen, how its piece lies, and where it can go.
pub fn choice(board: &Board, state: &State, screw: Screw) -> Phrase {
    let at = cell_name(board.screw_at(state, screw));
    outlook(Phrase::key("polypivot.chose").with(screw.name(board)).with(at), board, state, screw)
}

/// A move that has been made, how its piece now lies, and where it can go.
pub fn turned(board: &Board, state: &State, Move { screw, turn }: Move) -> Phrase {
    outlook(Phrase::key("polypivot.turned").with(screw.piece + 1).with(turn), board, state, screw)
}

fn outlook(event: Phrase, board: &Board, state: &State, screw: Screw) -> Phrase {
    let occupancy = Occupancy::of(board, state);
    let lie = |opening: Phrase, pose: Pose| {
        let cells = board.cells_at(screw.piece, pose);
        let (outside, shared) = occupancy.trouble(screw.piece, &cells);
        let names = Phrase::List(cells.into_iter().map(|at| cell_name(at).into()).collect());
        opening.with(outside).with(shared).with(names)
    };
    let mut sentences = vec![event, lie(Phrase::key("polypivot.lies"), state.poses[screw.piece])];
    for turn in Turn::BOTH {
        sentences.push(match board.landing(state, Move { screw, turn }) {
            Some(pose) => lie(Phrase::key("polypivot.would-lie").with(turn), pose),
            None => Phrase::key("polypivot.would-leave").with(turn),
        });
    }
    Phrase::Sentences(sentences)
}
