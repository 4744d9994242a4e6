//! Line logic, sorted into the kinds of step that a reader would look for first. All are easy: a
//! board's level comes from its size and its sweeps.

use super::known::Known;
use super::line::{Clue, Marks};
use crate::kit::Difficulty::Easy;
use crate::kit::board::Line;
use crate::kit::logic::{Fact, Findings, Flow, NO, Reason, Technique, YES, members, rung};
use crate::words::Phrase;

pub const LADDER: &[Technique<Known>] = &[
    rung(Easy, "finished-line", |known, findings| apply(known, findings, Kind::Finished)),
    rung(Easy, "only-fit", |known, findings| apply(known, findings, Kind::OnlyFit)),
    rung(Easy, "overlap", |known, findings| apply(known, findings, Kind::Overlap)),
    rung(Easy, "out-of-reach", |known, findings| apply(known, findings, Kind::OutOfReach)),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The runs are all there, and the rest is crossed.
    Finished,
    OnlyFit,
    /// Some cells are filled however the runs lie.
    Overlap,
    /// Some are empty however they lie.
    OutOfReach,
}

impl Kind {
    fn of(clue: Clue, before: Marks, news: Marks) -> Self {
        match (Clue::of(before.filled | news.filled) == clue, news.filled != 0) {
            (true, false) => Self::Finished,
            (true, true) => Self::OnlyFit,
            (false, true) => Self::Overlap,
            (false, false) => Self::OutOfReach,
        }
    }
}

/// Takes the step of this kind that settles most cells.
fn apply(known: &mut Known, findings: &mut Findings, kind: Kind) -> Flow {
    let (mut best, mut most) = (None, 0);
    for line in known.stale_lines(false).chain(known.stale_lines(true)) {
        let news = known.news(line)?;
        let count = (news.filled | news.crossed).count_ones();
        if count > most && Kind::of(known.clue(line), known.marks(line), news) == kind {
            (best, most) = (Some((line, news)), count);
        }
    }
    let Some((line, news)) = best else { return Ok(()) };
    let size = known.size;
    let fact = |mark| move |along| Fact::Is(size.index(line.cell(along)), mark);
    let facts = members(news.filled).map(fact(YES)).chain(members(news.crossed).map(fact(NO)));
    findings.conclude(known, facts, |known| reason(known, line, kind, news))
}

fn reason(known: &Known, line: Line, kind: Kind, news: Marks) -> Reason {
    let clue = known.clue(line);
    let key = match kind {
        Kind::Finished if clue.runs().is_empty() => "nonogram.why-empty",
        Kind::Finished => "nonogram.why-finished",
        Kind::OnlyFit => "nonogram.why-only-fit",
        Kind::Overlap if news.crossed == 0 => "nonogram.why-overlap",
        Kind::Overlap => "nonogram.why-overlap-and-miss",
        Kind::OutOfReach => "nonogram.why-out-of-reach",
    };
    let name = Phrase::key(if line.is_column { "nonogram.column" } else { "nonogram.row" });
    let say = Phrase::key(key).with(name.with(line.number as u32 + 1)).with(clue);
    let Marks { filled, crossed } = known.marks(line);
    let witnesses = members(filled | crossed).map(|along| known.size.index(line.cell(along)));
    Reason::new(say, witnesses.collect())
}
