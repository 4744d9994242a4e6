//! Inside and outside. Coming in from beyond the board, each line that is crossed leads into the
//! loop or out of it, and a cross changes nothing.

use crate::games::slitherlink::known::Known;
use crate::kit::logic::{EMPTY, Findings, Flow, NO, YES};
use crate::kit::{Cell, Side, cell, size};
use crate::words::Phrase;

/// A cell that settled edges join to the outside.
#[derive(Clone, Copy)]
struct Coloured {
    is_inside: bool,
    /// The cell before it on the way in.
    from: Option<Cell>,
}

pub fn apply(known: &mut Known, findings: &mut Findings) -> Flow {
    // The board's cells, and a ring of outside cells round them.
    let ringed = size(known.lattice.cols / 2 + 2, known.lattice.rows / 2 + 2);
    let place = |at: Cell| cell(2 * at.row - 1, 2 * at.col - 1);
    let mut queue: Vec<_> =
        ringed.cells().filter(|&at| !known.lattice.contains(place(at))).collect();
    let mut colours = vec![None; ringed.area()];
    for &at in &queue {
        colours[ringed.index(at)] = Some(Coloured { is_inside: false, from: None });
    }
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        done += 1;
        let is_inside = colours[ringed.index(at)].is_some_and(|colour| colour.is_inside);
        for side in Side::ALL.into_iter().filter(|&side| ringed.contains(at.step(side))) {
            let (next, edge) = (at.step(side), place(at).step(side));
            match (known.mark(edge), colours[ringed.index(next)]) {
                (EMPTY, Some(beyond)) => {
                    let (mark, key) = match (is_inside, beyond.is_inside) {
                        (true, true) => (NO, "slitherlink.why-both-inside"),
                        (false, false) => (NO, "slitherlink.why-both-outside"),
                        _ => (YES, "slitherlink.why-in-and-out"),
                    };
                    findings.conclude(known, known.facts([edge], mark), |known| {
                        let back = |&at: &Cell| colours[ringed.index(at)]?.from;
                        let ways = [at, next].map(|end| std::iter::successors(Some(end), back));
                        let cells: Vec<_> = ways.into_iter().flatten().map(place).collect();
                        known.reason(Phrase::key(key).with(known.name(edge)), &cells)
                    })?;
                }
                (mark @ (YES | NO), None) => {
                    let is_inside = is_inside != (mark == YES);
                    colours[ringed.index(next)] = Some(Coloured { is_inside, from: Some(at) });
                    queue.push(next);
                }
                _ => {}
            }
        }
    }
    Ok(())
}
