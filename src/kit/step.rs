//! One step of a solve. A hint is the next one; a walkthrough, a book's lesson and `solve --explain`
//! are all of them from the start.

use super::{Cell, Layout, Playable, Status};
use crate::scene::{Group, Item};
use crate::words::Phrase;

/// Far more than the largest board takes. Hints that went round in a circle would end here.
const MOST_STEPS: usize = 100_000;

/// What to do next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The kind of reasoning, as `solve --explain` names it.
    pub technique: &'static str,
    pub say: Phrase,
    /// The targets to act on.
    pub cells: Vec<Cell>,
    /// Those that show why.
    pub witnesses: Vec<Cell>,
    /// The moves that make it, as people write them. None, if no win can be reached from here.
    pub moves: Vec<String>,
    /// Anything more to draw over the board on screen.
    pub sketch: Vec<Item>,
}

impl Step {
    /// A step that as yet points at nothing and makes no move.
    pub const fn new(technique: &'static str, say: Phrase) -> Self {
        Self {
            technique,
            say,
            cells: Vec::new(),
            witnesses: Vec::new(),
            moves: Vec::new(),
            sketch: Vec::new(),
        }
    }

    /// Says, by a word's key, why there is no step to take.
    pub const fn none(key: &'static str) -> Self {
        Self::new("none", Phrase::key(key))
    }

    /// Takes hints from where a table stands until it is won, or until no hint has a move.
    pub fn all(table: &mut dyn Playable) -> Vec<Self> {
        let mut steps = Vec::new();
        while table.status() == Status::Playing && steps.len() < MOST_STEPS {
            let step = table.hint();
            if step.moves.is_empty() || step.moves.iter().any(|made| table.replay(made).is_none()) {
                break;
            }
            steps.push(step);
        }
        steps
    }

    /// All that it draws over a board.
    pub fn picture(&self, layout: &Layout) -> Item {
        let mut items = vec![layout.witness_marks(&self.witnesses), layout.marks(&self.cells)];
        items.extend_from_slice(&self.sketch);
        Group { items, ..Group::default() }.into()
    }
}
