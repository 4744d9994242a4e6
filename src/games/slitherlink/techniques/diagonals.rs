//! Carries "one of these two edges" along diagonals.
//!
//! The two sides at a cell's corner have 0, 1 or 2 lines. A dot ties that count to the one at the
//! facing corner, and a clue ties it to the one at the cell's far corner. So what is known of one
//! corner travels along its diagonal for as long as the cells have clues.

use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::plane::{at_least, row_places};
use crate::kit::logic::{EMPTY, Findings, Flow, NO, Reason, Value, Values, YES};
use crate::kit::{Cell, cell};
use crate::words::Phrase;

/// The counts 0, 1 and 2.
const ANY: Values = Values(0b111);
/// More clues than any diagonal has.
const ALL_CLUES: u32 = 32;

/// What a set of counts is called, by its bits.
const COUNT_NAMES: [&str; 7] =
    ["", "neither", "just-one", "at-most-one", "both", "both-or-neither", "at-least-one"];

/// The two edges that leave a dot towards the cell `down` and `across` from it.
#[derive(Clone, Copy)]
struct Corner {
    dot: Cell,
    down: i32,
    across: i32,
}

impl Corner {
    /// The place so far along its diagonal: 1 is its cell, and 2 the dot beyond.
    const fn along(self, steps: i32) -> Cell {
        cell(self.dot.row + steps * self.down, self.dot.col + steps * self.across)
    }

    /// The corner that looks back from a dot of its diagonal.
    const fn facing(self, steps: i32) -> Self {
        Self { dot: self.along(steps), down: -self.down, across: -self.across }
    }

    const fn edges(self) -> [Cell; 2] {
        let Cell { row, col } = self.dot;
        [cell(row + self.down, col), cell(row, col + self.across)]
    }

    /// The fewest and the most lines that its own marks allow.
    fn bounds(self, known: &Known) -> (Value, Value) {
        let count = |mark| self.edges().iter().filter(|&&edge| known.mark(edge) == mark).count();
        (count(YES) as Value, 2 - count(NO) as Value)
    }

    fn by_marks(self, known: &Known) -> Values {
        let (fewest, most) = self.bounds(known);
        Values((2 << most) - (1 << fewest))
    }

    /// The counts that its cell allows, going by at most `reach` clues.
    fn by_clue(self, known: &Known, reach: u32) -> Values {
        let Some(clue) = known.clue(self.along(1)).filter(|_| reach > 0) else { return ANY };
        let far = self.facing(2);
        let mut counts = far.by_marks(known);
        if counts.single().is_none() {
            counts = counts.within(far.by_dot(known, reach - 1));
        }
        let rests = counts.iter().filter_map(|count| clue.checked_sub(count));
        rests.map(Values::only).fold(Values::NONE, Values::plus).within(ANY)
    }

    /// The counts that its dot allows: with the facing corner's they make 0 or 2.
    fn by_dot(self, known: &Known, reach: u32) -> Values {
        const RESTS: [Values; 3] = [Values(0b101), Values::only(1), Values::only(0)];
        let facing = self.facing(0);
        let counts = facing.by_marks(known).within(facing.by_clue(known, reach));
        counts.iter().map(|count| RESTS[usize::from(count)]).fold(Values::NONE, Values::plus)
    }

    /// The counts that its diagonal allows, going by so many clues ahead and behind.
    fn by_diagonal(self, known: &Known, [ahead, behind]: [u32; 2]) -> Values {
        self.by_clue(known, ahead).within(self.by_dot(known, behind))
    }

    /// The mark that its open edges must have, if the diagonal settles them.
    fn forced(self, known: &Known, reach: [u32; 2]) -> Option<Value> {
        let count = self.by_diagonal(known, reach).within(self.by_marks(known)).single()?;
        let (fewest, most) = self.bounds(known);
        (count == most).then_some(YES).or((count == fewest).then_some(NO))
    }

    /// Names as few clues as settle it.
    fn reason(self, known: &Known, mark: Value) -> Reason {
        let mut reach = [ALL_CLUES; 2];
        for way in 0..2 {
            reach[way] = 0;
            while self.forced(known, reach).is_none() {
                reach[way] += 1;
            }
        }
        let mut witnesses = self.edges().to_vec();
        for (way, clues) in [(self, reach[0] as i32), (self.facing(0), reach[1] as i32)] {
            witnesses.extend((0..clues).map(|clue| way.along(2 * clue + 1)));
        }
        let counts = COUNT_NAMES[self.by_diagonal(known, reach).0 as usize];
        let key = match mark {
            YES => "slitherlink.why-diagonal-line",
            _ => "slitherlink.why-diagonal-cross",
        };
        let say = Phrase::key(key).with(known.name(self.dot));
        known.reason(say.with(Phrase::Of("slitherlink", counts)), &witnesses)
    }
}

pub fn apply(known: &mut Known, findings: &mut Findings) -> Flow {
    for row in (0..known.lattice.rows).step_by(2) {
        for dot in row_places(row, at_least(known.open.beside(row))[1]) {
            for (down, across) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let corner = Corner { dot, down, across };
                let open = corner.edges().map(|edge| (known.mark(edge) == EMPTY).then_some(edge));
                if open != [None; 2]
                    && let Some(mark) = corner.forced(known, [ALL_CLUES; 2])
                {
                    let facts = known.facts(open.into_iter().flatten(), mark);
                    findings.conclude(known, facts, |known| corner.reason(known, mark))?;
                }
            }
        }
    }
    Ok(())
}
