//! Marking many targets in one stroke.

use super::{MarkPuzzle, enter, entry, pen};
use crate::kit::board::Targets;
use crate::kit::logic::{EMPTY, Value};
use crate::kit::pencil::Pencilled;
use crate::kit::{Cell, Table, cell};
use crate::words::Phrase;

/// A drag that is under way.
pub struct Drag {
    /// The mark that it changes, and what to. It spares the others. Its first target decides.
    change: Option<(Value, Value)>,
    /// The places that it has come through, each with whether it changed that one.
    trail: Vec<(Cell, bool)>,
}

/// Carries the drag that began at `from` on to `to`, leaving no gap however fast it moved.
pub fn follow<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, from: Cell, mut to: Cell) {
    let mut drag = table.controls.tool.drag.take().unwrap_or_else(|| {
        let mut drag = Drag { change: None, trail: Vec::new() };
        drag.advance(table, from);
        drag
    });
    if P::STRAIGHT {
        let is_across = (to.col - from.col).abs() >= (to.row - from.row).abs();
        to = if is_across { cell(from.row, to.col) } else { cell(to.row, from.col) };
        while from.distance(drag.tip()) + drag.tip().distance(to) > from.distance(to) {
            drag.retreat(table);
        }
        table.show(Phrase::key("pencil.run").with(from.distance(to) as u32 + 1));
    }
    while drag.tip() != to {
        let side = drag.tip().side_towards(to);
        if P::TARGETS == Targets::Edges {
            drag.cross_edge(table, drag.tip().step(side), drag.tip().step(side).step(side));
        } else {
            drag.advance(table, drag.tip().step(side));
        }
    }
    table.controls.tool.drag = Some(drag);
}

impl Drag {
    fn tip(&self) -> Cell {
        self.trail[self.trail.len() - 1].0
    }

    fn advance<P: MarkPuzzle>(&mut self, table: &mut Table<Pencilled<P>>, at: Cell) {
        let mut is_changed = false;
        if let Some(held) = entry(table, at) {
            let pen = pen(table);
            let change = if held == pen { (pen, EMPTY) } else { (EMPTY, pen) };
            let (before, after) = *self.change.get_or_insert(change);
            is_changed = held == before;
            if is_changed {
                enter(table, at, after);
            }
        }
        self.trail.push((at, is_changed));
    }

    /// Takes back its last place.
    fn retreat<P: MarkPuzzle>(&mut self, table: &mut Table<Pencilled<P>>) {
        if let (Some((at, true)), Some((before, _))) = (self.trail.pop(), self.change) {
            enter(table, at, before);
        }
    }

    /// Going back along the last edge takes it back, so that a wrong turn leaves nothing behind.
    fn cross_edge<P: MarkPuzzle>(
        &mut self,
        table: &mut Table<Pencilled<P>>,
        edge: Cell,
        corner: Cell,
    ) {
        if matches!(self.trail[..], [.., (last_edge, _), _] if last_edge == edge) {
            self.retreat(table);
            self.retreat(table);
        } else {
            self.advance(table, edge);
            self.advance(table, corner);
        }
    }
}
