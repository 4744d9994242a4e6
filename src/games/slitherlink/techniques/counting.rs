//! The easy techniques: counting at a clue and at a dot, and not closing the loop early.

use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::plane::{CELL_ROWS, row_has, row_places, rows_near};
use crate::kit::logic::{Findings, Flow, Halt, NO, Reason, Value, YES, members};
use crate::kit::{Cell, Side};
use crate::words::Phrase;

pub fn at_clues(known: &mut Known, findings: &mut Findings) -> Flow {
    count(known, findings, CELL_ROWS, |known, at, mark| {
        let clue = known.clue(at).unwrap_or_default();
        let key = match (mark, clue) {
            (YES, _) => "slitherlink.why-clue-needs",
            (_, 0) => "slitherlink.why-zero",
            _ => "slitherlink.why-clue-has",
        };
        known.reason(Phrase::key(key).with(u32::from(clue)).with(known.name(at)), &[at])
    })
}

pub fn at_dots(known: &mut Known, findings: &mut Findings) -> Flow {
    count(known, findings, !CELL_ROWS, |known, dot, mark| {
        let key = match (mark, known.is_passed(dot)) {
            (YES, _) => "slitherlink.why-one-way-on",
            (_, true) => "slitherlink.why-no-branch",
            (_, false) => "slitherlink.why-dead-end",
        };
        known.reason(Phrase::key(key).with(known.name(dot)), &[dot])
    })
}

/// Acts on the verdict of the cells' or the dots' rows.
fn count(
    known: &mut Known,
    findings: &mut Findings,
    rows: u64,
    why: fn(&Known, Cell, Value) -> Reason,
) -> Flow {
    for row in members(known.uncounted & rows).map(|row| row as i32) {
        known.uncounted ^= rows_near(row, 0);
        let verdict = known.verdict(row);
        if verdict.broken != 0 {
            return Err(Halt::Contradiction);
        }
        for at in row_places(row, verdict.fill | verdict.cross) {
            let mark = if row_has(verdict.fill, at) { YES } else { NO };
            let facts = known.facts(known.open_round(at), mark);
            findings.conclude(known, facts, |known| why(known, at, mark))?;
        }
    }
    Ok(())
}

pub fn early_loops(known: &mut Known, findings: &mut Findings) -> Flow {
    for row in (0..known.lattice.rows).step_by(2) {
        for end in row_places(row, known.loose_ends.row(row)) {
            let far_end = known.far_end(end);
            let gap = end.step(end.side_towards(far_end));
            if end.distance(far_end) == 2 && known.open.has(gap) && !known.is_finished_by(gap) {
                findings.conclude(known, known.facts([gap], NO), |known| {
                    let say = Phrase::key("slitherlink.why-early-loop").with(known.name(gap));
                    known.reason(say, &path_from(known, end))
                })?;
            }
        }
    }
    Ok(())
}

/// The edges of the path that has a loose end at this dot.
fn path_from(known: &Known, mut dot: Cell) -> Vec<Cell> {
    let mut edges = Vec::new();
    while let Some(side) = Side::ALL
        .into_iter()
        .find(|&side| known.lines.has(dot.step(side)) && edges.last() != Some(&dot.step(side)))
    {
        edges.push(dot.step(side));
        dot = dot.step(side).step(side);
    }
    edges
}
