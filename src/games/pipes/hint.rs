//! Hints. The solver works through the board a step at a time, and the hint is the first cell that
//! it settles in a way that the screen does not show. Every cell settled before it is already right.

use super::describe::openings;
use super::groups::Ruling;
use super::network::{Network, Spot};
use super::piece::Piece;
use super::solve::{Impossible, Solver};
use super::ways::Ways;
use crate::kit::{Side, Step, Turn};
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
pub fn hint(shown: &Network) -> Step {
    let causes = vec![Causes::default(); shown.pieces.len()];
    let mut tutor = Tutor { shown, solver: Solver::new(shown), causes };
    match tutor.first_wrong() {
        Ok(Some(spot)) => tutor.explain(spot),
        Ok(None) if shown.is_won() => Step::none("pipes.won"),
        Ok(None) if let Some(spot) = tutor.solver.ways.iter().position(|it| !it.is_settled()) => {
            let at = shown.plot.cell(spot);
            Step { cells: vec![at], ..Step::new("trial", Phrase::key("pipes.hint-guess").with(at)) }
        }
        Ok(None) | Err(Impossible) => Step::none("pipes.hint-impossible"),
    }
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

    /// The fewest neighbours that between them rule out as much of `left` as all of them do. One
    /// that has only repeated what it heard from this cell is no witness.
    fn witnesses(&self, spot: Spot, left: Ways) -> (Piece, Ways) {
        let testify = |sides: Piece| {
            sides.sides().fold(left, |left, side| {
                let (next, back) = (self.shown.plot.step(spot, side), side.opposite());
                let echo =
                    self.causes[next].sides.opens(back) & !self.causes[spot].sides.opens(side);
                left.minus(self.solver.ways[next].forbids(back).when(!echo))
            })
        };
        let least = testify(Piece::new(15));
        let enough = (0..16).map(Piece::new).filter(|&sides| testify(sides) == least);
        (enough.min_by_key(|sides| sides.ends()).unwrap_or_default(), least)
    }

    /// Gives the edge, then the neighbours, then loops and islands, as far as each is needed.
    fn explain(&self, spot: Spot) -> Step {
        let (plot, goal) = (self.shown.plot, self.solver.ways[spot].first());
        let (at, piece) = (plot.cell(spot), self.shown.pieces[spot]);
        let (mut cells, mut why) = (Vec::new(), Phrase::Sentences(Vec::new()));
        let outside = Side::ALL.into_iter().filter(|&side| !plot.size.contains(at.step(side)));
        let inward = outside.fold(Ways::of(piece), |ways, side| ways.minus(Ways::opening(side)));
        if inward != Ways::of(piece) {
            why = why.with(Phrase::key("pipes.why-edge").with(at));
        }
        let (witnesses, left) = self.witnesses(spot, inward);
        for side in witnesses.sides() {
            let (next, neighbour) = (plot.step(spot, side), at.step(side));
            why = self.add_rulings(why, next, Ways::of(self.shown.pieces[next]));
            let says = if goal.opens(side) { "pipes.why-open" } else { "pipes.why-shut" };
            why = why.with(Phrase::key(says).with(neighbour).with(at));
            cells.push(neighbour);
        }
        why = self.add_rulings(why, spot, left);
        let (advice, turn, times) = match piece.quarters_to(goal) {
            1 => ("pipes.hint-cw", Turn::Cw, 1),
            2 => ("pipes.hint-twice", Turn::Cw, 2),
            _ => ("pipes.hint-ccw", Turn::Ccw, 1),
        };
        let say = why.with(Phrase::key(advice).with(at).with(openings(goal)));
        let moves = vec![at.name() + turn.sign(); times];
        Step { cells: vec![at], witnesses: cells, moves, ..Step::new("only-way", say) }
    }

    /// Says which of a cell's ways `among` would close a loop or seal an island.
    fn add_rulings(&self, mut why: Phrase, spot: Spot, among: Ways) -> Phrase {
        let Causes { loops, islands, .. } = self.causes[spot];
        let facts = [
            (loops.within(among), "pipes.why-loop"),
            (islands.within(among).minus(loops), "pipes.why-island"),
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
