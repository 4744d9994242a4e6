//! Hints: the piece with the least choice among those that are not home, and its next turn.

use super::cover::Place;
use super::occupancy::Occupancy;
use super::reach::{Frame, Reach};
use super::rules::{Board, Move, Screw, State};
use super::{PolyPivot, describe, draw, solve};
use crate::kit::{Cell, Game, Step, Table};
use crate::words::Phrase;

/// What hints know of a board, in any position.
pub struct Plan {
    /// The cells of each piece in the cover.
    homes: Vec<Vec<Cell>>,
    /// Everywhere in the target that each piece can get to.
    places: Vec<Place>,
}

impl Plan {
    fn of(board: &Board) -> Option<Self> {
        let places = solve::places(board);
        let covers = super::cover::search(board, &places, solve::BUDGET)?;
        (covers.count > 0).then(|| Self { homes: solve::homes(board, &covers.best), places })
    }

    fn is_home(&self, board: &Board, state: &State, piece: usize) -> bool {
        board.pieces[piece].cells_at(state.poses[piece]).all(|at| self.homes[piece].contains(&at))
    }

    /// For each piece, how many places keep clear of the pieces that are home, and of the screws
    /// that never move.
    fn choices(&self, board: &Board, state: &State) -> Vec<u32> {
        let mut claims = Occupancy::empty(board);
        for (piece, each) in board.pieces.iter().enumerate() {
            if self.is_home(board, state, piece) {
                self.homes[piece].iter().for_each(|&at| claims.add(piece, at));
            } else if !each.walks() {
                claims.add(piece, each.start().screw);
            }
        }
        let frames: Vec<Frame> = board.pieces.iter().map(Frame::of).collect();
        let mut choices = vec![0; frames.len()];
        for &Place { piece, corner, facing, .. } in &self.places {
            let pose = frames[piece].cornered(board.target.cell(corner), facing);
            if board.pieces[piece].cells_at(pose).all(|at| !claims.has_other(piece, at)) {
                choices[piece] += 1;
            }
        }
        choices
    }

    /// The choice depends only on which pieces are home, so hints keep to a piece until it is.
    fn next_step(&self, board: &Board, state: &State) -> Option<(Screw, Step)> {
        let choices = self.choices(board, state);
        let astray = (0..board.pieces.len()).filter(|&piece| !self.is_home(board, state, piece));
        let piece = astray.min_by_key(|&piece| choices[piece])?;
        let home = &self.homes[piece];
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
            witnesses: home.clone(),
            moves: vec![PolyPivot::write_move(board, &Move { screw, turn })],
            sketch: draw::home(board, home),
            ..Step::new(technique, say)
        };
        Some((screw, step))
    }
}

/// Also chooses the screw, which lifts its piece out of the heap.
pub fn hint(table: &mut Table<PolyPivot>) -> Step {
    if table.controls.plan.is_none() {
        table.controls.plan = Plan::of(table.board());
    }
    let Some(plan) = &table.controls.plan else { return Step::none("polypivot.hint-impossible") };
    let Some((screw, step)) = plan.next_step(table.board(), table.state()) else {
        return Step::none("polypivot.won");
    };
    table.controls.hold(Some(screw));
    table.cursor = table.board().screw_at(table.state(), screw);
    step
}
