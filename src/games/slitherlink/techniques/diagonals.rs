//! Carries "one of these two edges" along diagonals.
//!
//! The two sides at a cell's corner have 0, 1 or 2 lines. A dot ties that count to the one at the
//! facing corner, and a clue ties it to the one at the cell's far corner. So what is known of one
//! corner travels along its diagonal for as long as the cells have clues.

use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::plane::{row_has, row_places, shifted};
use crate::kit::logic::{Findings, Flow, NO, Reason, YES};
use crate::kit::{Cell, cell};
use crate::words::Phrase;

/// At `n`, the dots of a row whose corner may have `n` lines.
#[derive(Clone, Copy)]
struct Counts([u64; 3]);

impl Counts {
    const ANY: Self = Self([u64::MAX; 3]);

    fn within(self, other: Self) -> Self {
        let [none, one, two] = other.0;
        Self([self.0[0] & none, self.0[1] & one, self.0[2] & two])
    }

    /// The counts of the facing corners. A dot has no line, or two.
    const fn over_dot(self) -> Self {
        let [none, one, two] = self.0;
        Self([none | two, one, none])
    }

    /// The word for what one dot's corner may have.
    fn name(self, dot: Cell) -> &'static str {
        match self.0.map(|dots| row_has(dots, dot)) {
            [true, false, false] => "neither",
            [false, true, false] => "just-one",
            [false, false, true] => "both",
            [true, true, _] => "at-most-one",
            [false, ..] => "at-least-one",
            [true, false, true] => "both-or-neither",
        }
    }
}

/// One of a dot's four corners, by the way to its cell.
#[derive(Clone, Copy)]
struct Corner {
    down: i32,
    across: i32,
}

impl Corner {
    const fn facing(self) -> Self {
        Self { down: -self.down, across: -self.across }
    }

    /// The counts that the marks on its two edges allow.
    fn by_marks(self, known: &Known, row: i32) -> Counts {
        let (line, open) = (known.lines.row(row + self.down), known.open.row(row + self.down));
        let other_line = shifted(known.lines.row(row), self.across);
        let other_open = shifted(known.open.row(row), self.across);
        let (may, other_may) = (line | open, other_line | other_open);
        Counts([!line & !other_line, may & !other_line | other_may & !line, may & other_may])
    }

    /// For each row of dots, the counts that the corner's cell and all beyond it allow.
    fn by_clues(self, known: &Known) -> [Counts; 32] {
        let (mut rows, last) = ([Counts::ANY; 32], known.lattice.rows - 1);
        for step in (2..=last).step_by(2) {
            let row = if self.down < 0 { step } else { last - step };
            let beyond = row + 2 * self.down;
            let outer = self.by_marks(known, beyond).within(rows[beyond as usize / 2]);
            let far = self.facing().by_marks(known, beyond).within(outer.over_dot());
            for (clue, cells) in known.clues.iter().enumerate() {
                let cells = shifted(cells.row(row + self.down), self.across);
                for (count, dots) in rows[row as usize / 2].0.iter_mut().enumerate() {
                    let rest = clue.checked_sub(count).and_then(|rest| far.0.get(rest));
                    *dots &= !cells | shifted(*rest.unwrap_or(&0), 2 * self.across);
                }
            }
        }
        rows
    }

    /// The counts that its whole diagonal allows, given [`Corner::by_clues`] of it and the facing one.
    fn by_diagonal(self, known: &Known, row: i32, [ahead, behind]: [&[Counts; 32]; 2]) -> Counts {
        let facing = self.facing().by_marks(known, row).within(behind[row as usize / 2]);
        ahead[row as usize / 2].within(facing.over_dot())
    }

    /// The dots of a row where `counts` make the corner's open edges lines, and those where crosses.
    fn forced(self, known: &Known, row: i32, counts: Counts) -> [u64; 2] {
        let marks = self.by_marks(known, row);
        let ([may_none, may_one, may_two], [none, one, two]) = (marks.0, marks.within(counts).0);
        let lines = may_two & may_one & !none & !one | may_none & may_one & !may_two & !none;
        let crosses = may_none & may_one & !one & !two | may_two & may_one & !may_none & !two;
        [lines, crosses]
    }

    const fn edges(self, dot: Cell) -> [Cell; 2] {
        [cell(dot.row + self.down, dot.col), cell(dot.row, dot.col + self.across)]
    }

    /// Shows only the clues that the deduction cannot do without.
    fn reason(self, known: &Known, dot: Cell, key: &'static str) -> Reason {
        let counts = |known: &Known| {
            self.by_diagonal(
                known,
                dot.row,
                [&self.by_clues(known), &self.facing().by_clues(known)],
            )
        };
        let (mut fewer, mut witnesses) = (known.clone(), self.edges(dot).to_vec());
        for way in [self, self.facing()] {
            for steps in (1..).step_by(2) {
                let at = cell(dot.row + steps * way.down, dot.col + steps * way.across);
                let Some(clue) = fewer.clue(at) else { break };
                fewer.flip_clue(at, clue);
                let [lines, crosses] = self.forced(&fewer, dot.row, counts(&fewer));
                if row_has(lines | crosses, dot) {
                    break;
                }
                fewer.flip_clue(at, clue);
                witnesses.push(at);
            }
        }
        let say = Phrase::key(key).with(known.name(dot));
        known.reason(say.with(Phrase::Of("slitherlink", counts(&fewer).name(dot))), &witnesses)
    }
}

pub fn apply(known: &mut Known, findings: &mut Findings) -> Flow {
    const KEYS: [&str; 2] = ["slitherlink.why-diagonal-line", "slitherlink.why-diagonal-cross"];
    for upper in [Corner { down: -1, across: -1 }, Corner { down: -1, across: 1 }] {
        let (above, below) = (upper.by_clues(known), upper.facing().by_clues(known));
        for row in (0..known.lattice.rows).step_by(2) {
            for (corner, ways) in [(upper, [&above, &below]), (upper.facing(), [&below, &above])] {
                let forced = corner.forced(known, row, corner.by_diagonal(known, row, ways));
                for ((dots, mark), key) in forced.into_iter().zip([YES, NO]).zip(KEYS) {
                    for dot in row_places(row, dots) {
                        let open =
                            corner.edges(dot).map(|edge| known.open.has(edge).then_some(edge));
                        let facts = known.facts(open.into_iter().flatten(), mark);
                        findings.conclude(known, facts, |known| corner.reason(known, dot, key))?;
                    }
                }
            }
        }
    }
    Ok(())
}
