//! Hints. The solver works through the board a step at a time, and the hint is the first cell that
//! it settles in a way that the screen does not show. Every cell settled before it is already right.

use super::describe::openings;
use super::groups::Ruling;
use super::network::{Network, Slot};
use super::piece::Piece;
use super::search;
use super::solve::Solver;
use super::ways::{Impossible, Ways};
use crate::kit::{Side, Step, Turn};
use crate::words::Phrase;

/// A phone shows this many short sentences before the advice. More are summed up in one.
const MOST_REASONS: usize = 2;

/// What took ways from one cell.
#[derive(Clone, Copy, Default)]
struct Causes {
    /// The sides whose neighbours did.
    sides: Piece,
    loops: Ways,
    islands: Ways,
}

struct Adviser<'a> {
    shown: &'a Network,
    solver: Solver<'a>,
    causes: Vec<Causes>,
}

pub fn hint(shown: &Network) -> Step {
    let causes = vec![Causes::default(); shown.pieces.len()];
    let mut adviser = Adviser { shown, solver: Solver::new(shown), causes };
    match adviser.first_wrong() {
        Ok(Some(slot)) => adviser.explain(slot),
        Ok(None) if shown.is_won() => Step::none("pipes.won"),
        Ok(None) => by_trial(shown).unwrap_or(Step::none("pipes.hint-impossible")),
        Err(Impossible) => Step::none("pipes.hint-impossible"),
    }
}

/// For a board from elsewhere, on which reasoning has run out.
fn by_trial(shown: &Network) -> Option<Step> {
    let solution = search::solutions(shown)?.pop()?;
    let slot = (0..shown.pieces.len()).find(|&slot| shown.pieces[slot] != solution.pieces[slot])?;
    let reason = Phrase::key("pipes.why-trial").with(shown.plot.cell(slot));
    Some(advise("trial", vec![reason], shown, slot, solution.pieces[slot]))
}

/// Ends some reasons with the turn that they call for.
fn advise(
    technique: &'static str,
    reasons: Vec<Phrase>,
    shown: &Network,
    slot: Slot,
    goal: Piece,
) -> Step {
    let at = shown.plot.cell(slot);
    let (advice, turn, times) = match shown.pieces[slot].quarters_to(goal) {
        1 => ("pipes.hint-cw", Turn::Cw, 1),
        2 => ("pipes.hint-twice", Turn::Cw, 2),
        _ => ("pipes.hint-ccw", Turn::Ccw, 1),
    };
    let say = Phrase::Sentences(reasons).with(Phrase::key(advice).with(at).with(openings(goal)));
    let moves = vec![at.name() + turn.sign(); times];
    Step { cells: vec![at], moves, ..Step::new(technique, say) }
}

impl Adviser<'_> {
    fn is_wrong(&self, slot: Slot) -> bool {
        let ways = self.solver.ways[slot];
        ways != Ways::NONE && ways.is_settled() && ways.first() != self.shown.pieces[slot]
    }

    fn first_wrong(&mut self) -> Result<Option<Slot>, Impossible> {
        let plot = self.shown.plot;
        if let Some(slot) = (0..plot.room()).find(|&slot| self.is_wrong(slot)) {
            return Ok(Some(slot));
        }
        let mut before = self.solver.ways.clone();
        loop {
            while let Some(from) = self.solver.pass_on()? {
                for side in Side::ALL {
                    let slot = plot.step(from, side);
                    if before[slot] != self.solver.ways[slot] {
                        before[slot] = self.solver.ways[slot];
                        self.causes[slot].sides = self.causes[slot].sides.with(side.opposite());
                        if self.is_wrong(slot) {
                            return Ok(Some(slot));
                        }
                    }
                }
            }
            let pockets = self.solver.rulings()?;
            if pockets.is_empty() {
                return Ok(None);
            }
            for &Ruling { slot, loops, islands } in pockets.iter().flatten() {
                let causes = &mut self.causes[slot];
                causes.loops = causes.loops.plus(loops);
                causes.islands = causes.islands.plus(islands);
                self.solver.rule_out(slot, loops.plus(islands));
                before[slot] = self.solver.ways[slot];
                if self.is_wrong(slot) {
                    return Ok(Some(slot));
                }
            }
        }
    }

    /// The fewest neighbours that between them rule out as much of `left` as all of them do. One
    /// that has only repeated what it heard from this cell is no witness.
    fn witnesses(&self, slot: Slot, left: Ways) -> (Piece, Ways) {
        let testify = |sides: Piece| {
            sides.sides().fold(left, |left, side| {
                let (next, back) = (self.shown.plot.step(slot, side), side.opposite());
                let echo =
                    self.causes[next].sides.opens(back) & !self.causes[slot].sides.opens(side);
                left.minus(self.solver.ways[next].forbids(back).when(!echo))
            })
        };
        let least = testify(Piece::new(15));
        let enough = (0..16).map(Piece::new).filter(|&sides| testify(sides) == least);
        (enough.min_by_key(|sides| sides.ends()).unwrap_or_default(), least)
    }

    /// Gives the edge, then the neighbours, then loops and islands, as far as each is needed.
    fn explain(&self, slot: Slot) -> Step {
        let (plot, goal) = (self.shown.plot, self.solver.ways[slot].first());
        let (at, piece) = (plot.cell(slot), self.shown.pieces[slot]);
        let (mut neighbours, mut reasons) = (Vec::new(), Vec::new());
        let outside = Side::ALL.into_iter().filter(|&side| !plot.size.contains(at.step(side)));
        let inward = outside.fold(Ways::of(piece), |ways, side| ways.minus(Ways::opening(side)));
        if inward != Ways::of(piece) {
            reasons.push(Phrase::key("pipes.why-edge").with(at));
        }
        let (witnesses, left) = self.witnesses(slot, inward);
        let mut rulings = 0;
        for side in witnesses.sides() {
            let (next, neighbour) = (plot.step(slot, side), at.step(side));
            rulings += self.add_rulings(&mut reasons, next, Ways::of(self.shown.pieces[next]));
            let says = if goal.opens(side) { "pipes.why-open" } else { "pipes.why-shut" };
            reasons.push(Phrase::key(says).with(neighbour).with(at));
            neighbours.push(neighbour);
        }
        rulings += self.add_rulings(&mut reasons, slot, left);
        let (technique, in_short) = match rulings {
            0 => ("neighbours", "pipes.why-loose-end"),
            _ => ("loop-or-island", "pipes.why-loop-or-island"),
        };
        // A ruling's sentence is about twice as long as any other.
        if reasons.len() + rulings > MOST_REASONS {
            reasons = vec![Phrase::key(in_short).with(at)];
        }
        Step { witnesses: neighbours, ..advise(technique, reasons, self.shown, slot, goal) }
    }

    /// Says which of a cell's ways `among` would close a loop or seal an island, and counts them.
    fn add_rulings(&self, reasons: &mut Vec<Phrase>, slot: Slot, among: Ways) -> usize {
        let Causes { loops, islands, .. } = self.causes[slot];
        let (at, before) = (self.shown.plot.cell(slot), reasons.len());
        let facts = [
            (loops.within(among), "pipes.why-loop"),
            (islands.within(among).minus(loops), "pipes.why-island"),
        ];
        for (mut ways, fact) in facts {
            while ways != Ways::NONE {
                reasons.push(Phrase::key(fact).with(at).with(openings(ways.first())));
                ways = ways.minus(Ways::only(ways.first()));
            }
        }
        reasons.len() - before
    }
}
