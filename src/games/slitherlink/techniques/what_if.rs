//! Supposes a line or a cross, and counts on from it for a few steps to see whether a rule breaks.

use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::plane::{row_has, row_places};
use crate::kit::board::Feature;
use crate::kit::logic::{Findings, Flow, NO, Reason, Value, Values, YES};
use crate::kit::{Cell, Side};
use crate::words::Phrase;

/// How many times one supposed mark may lead to another: few enough to follow by eye.
const LONGEST_CHAIN: u8 = 3;

/// A mark that is supposed, or follows from one that is.
#[derive(Clone, Copy)]
struct Link {
    edge: Cell,
    mark: Value,
    /// The cell or dot where counting forced it; for the first, the edge itself.
    cause: Cell,
    depth: u8,
}

pub fn apply(known: &mut Known, findings: &mut Findings) -> Flow {
    let mut chain = Vec::new();
    for row in 0..known.lattice.rows {
        for edge in row_places(row, known.open.row(row)) {
            for (mark, opposite) in [(YES, NO), (NO, YES)] {
                chain.clear();
                chain.push(Link { edge, mark, cause: edge, depth: 0 });
                if known.open.has(edge)
                    && let Some(fault) = follow(&mut known.clone(), &mut chain)
                {
                    let facts = known.facts([edge], opposite);
                    return findings.conclude(known, facts, |known| reason(known, &chain, fault));
                }
            }
        }
    }
    Ok(())
}

/// Adds what follows to the chain, until it breaks a cell or a dot or closes a loop at an edge.
fn follow(supposed: &mut Known, chain: &mut Vec<Link>) -> Option<Cell> {
    let mut done = 0;
    if supposed.settle(chain[0].edge, chain[0].mark).is_err() {
        return Some(chain[0].edge);
    }
    while let Some(&Link { edge, depth, .. }) = chain.get(done) {
        done += 1;
        for cause in Side::ALL.map(|side| edge.step(side)) {
            let verdict = supposed.verdict(cause.row);
            if row_has(verdict.broken, cause) {
                return Some(cause);
            }
            if depth == LONGEST_CHAIN || !row_has(verdict.fill | verdict.cross, cause) {
                continue;
            }
            let mark = if row_has(verdict.fill, cause) { YES } else { NO };
            for edge in supposed.open_round(cause) {
                chain.push(Link { edge, mark, cause, depth: depth + 1 });
                let branch = Feature::ends(edge).into_iter().find(|&dot| supposed.is_passed(dot));
                if supposed.open.has(edge) && supposed.settle(edge, mark).is_err() {
                    return Some(branch.unwrap_or(edge));
                }
            }
        }
    }
    None
}

/// Shows only the links that the fault turns on.
fn reason(known: &Known, chain: &[Link], fault: Cell) -> Reason {
    let is_loop = (fault.row + fault.col) % 2 == 1;
    let outcome = match known.clue(fault) {
        Some(clue) => {
            Phrase::key("slitherlink.breaks-clue").with(u32::from(clue)).with(known.name(fault))
        }
        None if is_loop => Phrase::key("slitherlink.breaks-loop"),
        None => Phrase::key("slitherlink.breaks-dot"),
    };
    let key = match chain[0].mark {
        YES => "slitherlink.why-not-line",
        _ => "slitherlink.why-not-cross",
    };
    let say = Phrase::key(key).with(known.name(chain[0].edge)).with(outcome);
    let (mut reason, mut causes) = (known.reason(say, &[fault]), vec![fault]);
    for link in chain.iter().rev() {
        if is_loop && link.mark == YES || causes.iter().any(|cause| cause.distance(link.edge) == 1)
        {
            causes.push(link.cause);
            reason.candidates.push((known.lattice.index(link.edge), Values::only(link.mark)));
        }
    }
    reason
}
