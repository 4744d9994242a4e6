//! Hints: the piece with the least choice among those that are not home, and its next turn.

use super::homes::{Homes, Placement};
use super::occupancy::Occupancy;
use super::reach::Reach;
use super::rules::{Board, Move, Screw, State};
use super::{PolyPivot, describe, draw};
use crate::kit::{Game, Step, Table};
use crate::words::Phrase;

/// Also chooses the screw, which lifts its piece out of the heap.
pub fn hint(table: &mut Table<PolyPivot>) -> Step {
    if table.controls.homes.is_none() {
        table.controls.homes = Homes::of(table.board());
    }
    let Some(homes) = &table.controls.homes else { return Step::none("polypivot.hint-impossible") };
    let Some((screw, step)) = next_step(homes, table.board(), table.state()) else {
        return Step::none("polypivot.won");
    };
    table.controls.hold(Some(screw));
    table.cursor = table.board().screw_at(table.state(), screw);
    step
}

/// The choice depends only on which pieces are home, so hints keep to a piece until it is.
fn next_step(homes: &Homes, board: &Board, state: &State) -> Option<(Screw, Step)> {
    let choices = choices(homes, board, state);
    let astray = (0..board.pieces.len()).filter(|&piece| !is_home(homes, board, state, piece));
    let piece = astray.min_by_key(|&piece| choices[piece])?;
    let home = homes.home(piece);
    let way = Reach::new(board).way(piece, state.poses[piece], home);
    let Move { screw, turn } = *way.first()?;
    let (technique, reason) = match choices[piece] {
        1 => ("only-place", "polypivot.hint-only-place"),
        _ => ("leaves-room", "polypivot.hint-leaves-room"),
    };
    let advice = Phrase::key("polypivot.hint-turn").with(way.len()).with(turn);
    let say = Phrase::Sentences(vec![
        Phrase::key(reason).with(piece + 1),
        advice.with(describe::screw(board, screw)),
    ]);
    let step = Step {
        cells: vec![board.screw_at(state, screw)],
        witnesses: home.to_vec(),
        moves: vec![PolyPivot::write_move(board, &Move { screw, turn })],
        sketch: draw::home(board, home),
        ..Step::new(technique, say)
    };
    Some((screw, step))
}

fn is_home(homes: &Homes, board: &Board, state: &State, piece: usize) -> bool {
    board.pieces[piece].cells_at(state.poses[piece]).all(|at| homes.home(piece).contains(&at))
}

/// For each piece, how many placements keep clear of the pieces that are home, and of the screws
/// that never move.
fn choices(homes: &Homes, board: &Board, state: &State) -> Vec<usize> {
    let mut claims = Occupancy::empty(board);
    for (piece, each) in board.pieces.iter().enumerate() {
        if is_home(homes, board, state, piece) {
            homes.home(piece).iter().for_each(|&at| claims.add(piece, at));
        } else if !each.walks() {
            claims.add(piece, each.start().screw);
        }
    }
    let mut choices = vec![0; board.pieces.len()];
    for Placement { piece, cells, .. } in &homes.placements {
        if !cells.iter().any(|&at| claims.has_other(*piece, at)) {
            choices[*piece] += 1;
        }
    }
    choices
}
