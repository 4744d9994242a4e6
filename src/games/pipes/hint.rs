//! Hints. The solver works through the board a step at a time, and the hint is the first cell that
//! it settles in a way that the screen does not show. Every cell settled before it is already right.

use super::groups::Ruling;
use super::network::{Network, Spot};
use super::piece::Piece;
use super::solve::{Impossible, Solver};
use super::ways::Ways;
use crate::games::{Hint, Side};
use crate::words::Phrase;

/// What took ways from one cell.
#[derive(Clone, Copy, Default)]
struct Causes {
    /// The sides whose neighbours did.
    sides: Piece,
    loops: Ways,
    islands: Ways,
}

struct Tutor<'a> {
    shown: &'a Network,
    solver: Solver<'a>,
    causes: Vec<Causes>,
}

/// The first of its cells is the one to turn.
pub fn hint(shown: &Network) -> Hint {
    let causes = vec![Causes::default(); shown.pieces.len()];
    let mut tutor = Tutor { shown, solver: Solver::new(shown), causes };
    let (cells, say) = match tutor.first_wrong() {
        Ok(Some(spot)) => return tutor.explain(spot),
        Ok(None) if shown.is_won() => (Vec::new(), "pipes.won"),
        Ok(None) => match tutor.solver.ways.iter().position(|ways| !ways.is_settled()) {
            Some(spot) => (vec![shown.plot.cell(spot)], "pipes.hint-guess"),
            None => (Vec::new(), "pipes.hint-impossible"),
        },
        Err(Impossible) => (Vec::new(), "pipes.hint-impossible"),
    };
    Hint { say: cells.iter().fold(Phrase::key(say), |say, &at| say.with(at)), cells }
}

impl Tutor<'_> {
    fn is_wrong(&self, spot: Spot) -> bool {
        let ways = self.solver.ways[spot];
        ways != Ways::NONE && ways.is_settled() && ways.first() != self.shown.pieces[spot]
    }

    fn first_wrong(&mut self) -> Result<Option<Spot>, Impossible> {
        let plot = self.shown.plot;
        if let Some(spot) = (0..plot.room()).find(|&spot| self.is_wrong(spot)) {
            return Ok(Some(spot));
        }
        let mut before = self.solver.ways.clone();
        loop {
            while let Some(from) = self.solver.pass_on()? {
                for side in Side::ALL {
                    let (spot, ways) = (plot.step(from, side), &self.solver.ways);
                    if std::mem::replace(&mut before[spot], ways[spot]) != ways[spot] {
                        self.causes[spot].sides = self.causes[spot].sides.with(side.opposite());
                        if self.is_wrong(spot) {
                            return Ok(Some(spot));
                        }
                    }
                }
            }
            let pockets = self.solver.rulings()?;
            if pockets.is_empty() {
                return Ok(None);
            }
            for &Ruling { spot, loops, islands } in pockets.iter().flatten() {
                let causes = &mut self.causes[spot];
                causes.loops = causes.loops.plus(loops);
                causes.islands = causes.islands.plus(islands);
                self.solver.rule_out(spot, loops.plus(islands));
                before[spot] = self.solver.ways[spot];
                if self.is_wrong(spot) {
                    return Ok(Some(spot));
                }
            }
        }
    }

    /// Gives each fact that rules out a way which the facts before it have left, plainest first.
    fn explain(&self, spot: Spot) -> Hint {
        let (plot, ways, causes) = (self.shown.plot, &self.solver.ways, self.causes[spot]);
        let (at, piece, goal) = (plot.cell(spot), self.shown.pieces[spot], ways[spot].first());
        let (mut cells, mut why) = (vec![at], Phrase::Sentences(Vec::new()));
        let mut left = Ways::of(piece);
        let mut narrows = |out: Ways| {
            let before = left;
            left = left.minus(out);
            left != before
        };
        let outside = Side::ALL.into_iter().filter(|&side| !plot.size.contains(at.step(side)));
        if narrows(outside.fold(Ways::NONE, |out, side| out.plus(Ways::opening(side)))) {
            why = why.with(Phrase::key("pipes.why-edge").with(at));
        }
        for side in causes.sides.sides() {
            let next = plot.step(spot, side);
            if narrows(ways[next].forbids(side.opposite())) {
                let fact = if goal.opens(side) { "pipes.why-open" } else { "pipes.why-shut" };
                let Causes { loops, islands, .. } = self.causes[next];
                why = self.add_rulings(why, next, loops != Ways::NONE, islands != Ways::NONE);
                why = why.with(Phrase::key(fact).with(at.step(side)).with(at));
                cells.push(at.step(side));
            }
        }
        why = self.add_rulings(why, spot, narrows(causes.loops), narrows(causes.islands));
        let turn = match piece.quarters_to(goal) {
            1 => "pipes.hint-cw",
            2 => "pipes.hint-twice",
            _ => "pipes.hint-ccw",
        };
        Hint { cells, say: why.with(Phrase::key(turn).with(at).with(openings(goal))) }
    }

    fn add_rulings(&self, mut why: Phrase, spot: Spot, loops: bool, islands: bool) -> Phrase {
        let causes = self.causes[spot];
        let facts = [
            (causes.loops.when(loops), "pipes.why-loop"),
            (causes.islands.when(islands), "pipes.why-island"),
        ];
        for (mut ways, fact) in facts {
            while ways != Ways::NONE {
                let at = self.shown.plot.cell(spot);
                why = why.with(Phrase::key(fact).with(at).with(openings(ways.first())));
                ways = ways.minus(Ways::only(ways.first()));
            }
        }
        why
    }
}

/// A piece's open sides in words: "up, right and down".
pub fn openings(piece: Piece) -> Phrase {
    let key = ["pipes.sides-1", "pipes.sides-2", "pipes.sides-3", "pipes.sides-4"];
    piece.sides().fold(Phrase::key(key[usize::from(piece.ends()) - 1]), Phrase::with)
}
