//! Where a hand-made pencil puzzle goes wrong.

use super::{PencilPress, Pencilled};
use crate::kit::logic::{Climb, Knowledge, climb, next_deduction};
use crate::kit::{Cell, Difficulty, Failure, Game, Layout, listed};

pub fn failure<P: PencilPress>(board: &P::Board) -> Option<Failure> {
    let layout = Pencilled::<P>::layout(board);
    let places: Vec<_> = layout.cells().collect();
    let [one, other] = &P::solutions(board).ok()?[..] else {
        let cells = breaking_point::<P>(board, &places).filter(|cells| !cells.is_empty())?;
        let cause = format!("reasoning breaks down at {}", names(&layout, &cells));
        return Some(Failure {
            cells,
            cause,
            mend: "look for a wrong clue that bears on it".into(),
        });
    };
    let targets: Vec<_> = (0..one.len()).filter(|&target| one[target] != other[target]).collect();
    let cells: Vec<_> = targets.iter().map(|&target| places[target]).collect();
    let mend = P::mend(board, one, other).unwrap_or_else(|| {
        format!("add or change a clue so that it settles {}", names(&layout, &cells[..1]))
    });
    Some(Failure {
        cause: format!("two of them differ at {}", names(&layout, &cells)),
        cells,
        mend,
    })
}

/// The clues that clash outright, or else where the ladder meets a contradiction.
fn breaking_point<P: PencilPress>(board: &P::Board, places: &[Cell]) -> Option<Vec<Cell>> {
    let givens: Vec<_> = (0..places.len()).map(|target| P::given(board, target)).collect();
    let clashes = P::clashes(board, &givens);
    if !clashes.is_empty() {
        return Some(clashes);
    }
    let mut known = P::known(board).ok()?;
    if climb(&mut known.clone(), Difficulty::Expert) != Climb::Contradiction {
        return None;
    }
    let mut last = Vec::new();
    while let Some(deduction) = next_deduction(&mut known) {
        last = deduction.facts;
    }
    let is_barren = |&target: &usize| known.candidates(target).is_empty();
    let layout = Pencilled::<P>::layout(board);
    let barren =
        (0..places.len()).filter(|&target| layout.is_target(places[target])).find(is_barren);
    Some(vec![places[barren.or(last.last().map(|fact| fact.target()))?]])
}

fn names(layout: &Layout, cells: &[Cell]) -> String {
    listed(&cells.iter().map(|&at| layout.feature(at).name()).collect::<Vec<_>>())
}
