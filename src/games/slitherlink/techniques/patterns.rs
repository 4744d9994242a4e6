//! The patterns that solvers learn by heart.

use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::plane::{
    CELL_ROWS, at_least, row_places, rows_near, window_bit, window_places,
};
use crate::kit::logic::{Findings, Flow, NO, YES, members};
use crate::kit::{Cell, Symmetry, cell, size};
use crate::words::Phrase;
use std::sync::LazyLock;

const SIDE_BY_SIDE: &str = "slitherlink.why-threes-beside";

/// Each pattern's reason, its first clue, and its picture, which holds in every turn and mirror
/// image. Where there are lines at `l` and crosses at `x`, lines follow at `L` and crosses at `X`.
#[rustfmt::skip]
const PICTURES: [(&str, u8, &[&str]); 8] = [
    (SIDE_BY_SIDE, 3, &[
        "  X  ",
        ". . .",
        "L3L3L",
        ". . .",
        "  X  "]),
    ("slitherlink.why-threes-diagonal", 3, &[
        ".L.  ",
        "L3   ",
        ". . .",
        "   3L",
        "  .L."]),
    ("slitherlink.why-corner-three", 3, &[
        " x  ",
        "x.L.",
        " L3 "]),
    ("slitherlink.why-corner-one", 1, &[
        " x  ",
        "x.X.",
        " X1 "]),
    ("slitherlink.why-corner-two", 2, &[
        " x x ",
        "x. .L",
        "  2  "]),
    ("slitherlink.why-reaches-three", 3, &[
        " X  ",
        "l. .",
        "  3L",
        " .L."]),
    ("slitherlink.why-reaches-one", 1, &[
        " x  ",
        "l. .",
        "  1X",
        " .X."]),
    ("slitherlink.why-reaches-two", 2, &[
        " X  ",
        "l. .",
        "  2x",
        " .L."]),
];

/// A picture lying one way round, as windows about its first clue.
#[derive(Default, PartialEq)]
struct Pattern {
    say: &'static str,
    /// Lines, and further 3s.
    present: u64,
    crosses: u64,
    then_lines: u64,
    then_crosses: u64,
}

/// The patterns of the clues 1, 2 and 3.
static PATTERNS: LazyLock<[Vec<Pattern>; 3]> = LazyLock::new(|| {
    let mut by_clue: [Vec<_>; 3] = Default::default();
    for (say, clue, picture) in PICTURES {
        let patterns = &mut by_clue[usize::from(clue) - 1];
        for pattern in Symmetry::all().map(|symmetry| Pattern::new(say, picture, symmetry)) {
            if !patterns.contains(&pattern) {
                patterns.push(pattern);
            }
        }
    }
    by_clue
});

impl Pattern {
    fn new(say: &'static str, picture: &[&str], symmetry: Symmetry) -> Self {
        let frame = size(picture[0].len() as i32, picture.len() as i32);
        let sign = |at: Cell| picture[at.row as usize].as_bytes()[at.col as usize];
        let centre = frame.cells().find(|&at| sign(at).is_ascii_digit()).unwrap_or_default();
        let window = |signs: &[u8]| {
            let places = frame.cells().filter(|&at| at != centre && signs.contains(&sign(at)));
            let offsets = places.map(|at| cell(at.row - centre.row, at.col - centre.col));
            offsets.map(|offset| window_bit(symmetry.cell(offset, size(1, 1)))).sum()
        };
        let (present, crosses) = (window(b"l3"), window(b"x"));
        Self { say, present, crosses, then_lines: window(b"L"), then_crosses: window(b"X") }
    }
}

pub fn apply(known: &mut Known, findings: &mut Findings) -> Flow {
    for row in members(known.unsearched & CELL_ROWS).map(|row| row as i32) {
        known.unsearched ^= rows_near(row, 0);
        let unfinished = at_least(known.open.beside(row))[1];
        for (clue, patterns) in (1..).zip(&*PATTERNS) {
            for at in row_places(row, known.clues[clue].row(row) & unfinished) {
                try_at(known, findings, at, patterns)?;
            }
        }
    }
    Ok(())
}

fn try_at(known: &mut Known, findings: &mut Findings, at: Cell, patterns: &[Pattern]) -> Flow {
    let (lines, open) = (known.lines.window(at), known.open.window(at));
    let present = lines | known.clues[3].window(at);
    for pattern in patterns {
        let unmet = pattern.present & !present | pattern.crosses & (lines | open);
        let is_of_use = (pattern.then_lines | pattern.then_crosses) & open != 0;
        if unmet != 0 || !is_of_use || pattern.say == SIDE_BY_SIDE && may_ring_two_threes(known) {
            continue;
        }
        let new_lines = known.facts(window_places(at, pattern.then_lines & open), YES);
        let new_crosses = known.facts(window_places(at, pattern.then_crosses & open), NO);
        findings.conclude(known, new_lines.chain(new_crosses), |known| {
            let mut witnesses = vec![at];
            witnesses.extend(window_places(at, pattern.present | pattern.crosses));
            known.reason(Phrase::key(pattern.say).with(known.name(at)), &witnesses)
        })?;
    }
    Ok(())
}

/// A loop round just two 3s has no line between them. It gives no other cell more than one side.
fn may_ring_two_threes(known: &Known) -> bool {
    known.places(&known.clues[2]).chain(known.places(&known.clues[3])).nth(2).is_none()
}
