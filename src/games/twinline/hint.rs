//! Hints: a wrong edge if there is one, or else the easiest edge to draw next, each with its reason.

use super::Twinline;
use super::board::Board;
use super::deduce::{ANY_REACH, Deductions, Links, NO_LINKS, Reach, Stranded};
use super::fold::Fold;
use super::rules::{Edge, Move, State};
use crate::kit::{Cell, Game, Side, Step, Table};
use crate::words::Phrase;

/// What a hint draws on the board.
#[derive(Default)]
pub struct Sketch {
    /// The edges to draw.
    pub right: Vec<Edge>,
    /// An edge to rub out, or the edges of a supposition that fails.
    pub wrong: Vec<Edge>,
    /// The cell that the supposition strands.
    pub stranded: Option<Cell>,
}

struct Advice {
    cells: Vec<Cell>,
    say: Phrase,
    sketch: Sketch,
}

pub fn hint(table: &mut Table<Twinline>) -> Step {
    let fold = Fold::new(table.board().side());
    let adviser = Adviser { board: table.board(), state: table.state(), fold: &fold };
    let plain =
        |key| Advice { cells: Vec::new(), say: Phrase::key(key), sketch: Sketch::default() };
    let Advice { cells, say, sketch } = match adviser.advise() {
        _ if table.state().is_won(table.board()) => plain("twinline.won"),
        Ok(Some(advice)) => advice,
        Ok(None) => plain("twinline.hint-none"),
        Err(_) => plain("twinline.hint-impossible"),
    };
    let moves = match sketch.right.as_slice() {
        [] => sketch.wrong.iter().map(|&edge| Move::Rub(edge)).collect(),
        right => right.iter().map(|&edge| Move::Draw(edge)).collect::<Vec<_>>(),
    };
    let moves = moves.iter().map(|step| Twinline::write_move(table.board(), step)).collect();
    (table.controls.sketch, table.controls.refused) = (sketch, None);
    Step { cells, moves, ..Step::new("no-choice", say) }
}

struct Adviser<'a> {
    board: &'a Board,
    state: &'a State,
    fold: &'a Fold,
}

impl Adviser<'_> {
    fn advise(&self) -> Result<Option<Advice>, Stranded> {
        let mut known = Deductions::of_board(self.fold, self.board)?;
        let mut truth = known.clone();
        truth.deduce(ANY_REACH, &NO_LINKS)?;
        let mut first_wrong = None;
        for edge in self.drawn() {
            let (pair, side) = truth.folded(edge);
            if !truth.links[pair].has(side) && !truth.open(pair).has(side) {
                first_wrong = first_wrong.or(Some(edge));
            } else if known.open(pair).has(side) {
                known.draw(pair, side)?;
            }
        }
        if let Some(edge) = first_wrong {
            return Ok(Some(self.mistake(&known, edge)));
        }
        self.direct().map_or_else(|| self.supposed(known), |advice| Ok(Some(advice)))
    }

    /// The player's edges: those that lead from 1 in order, and then all of them.
    fn drawn(&self) -> Vec<Edge> {
        let links = |from| self.state.links(self.board, from).map(move |side| Edge { from, side });
        let mut edges = Vec::new();
        edges.extend(self.state.follow(self.board, links(self.board.numbers()[0]).next()));
        self.cells().for_each(|at| edges.extend(links(at)));
        edges
    }

    /// The cells that are not known to be the twin's.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(|&at| !self.state.is_twins(self.board, at))
    }

    /// Whichever cell of a stranded pair is nearer to `near`.
    fn stranded_cell(&self, Stranded(spot): Stranded, near: Cell) -> Cell {
        let (top, bottom) = (self.fold.cell(spot), self.fold.cell(spot.twin_if(true)));
        if top.distance(near) <= bottom.distance(near) { top } else { bottom }
    }

    /// Says what a wrong edge leads to, given the player's right ones.
    fn mistake(&self, known: &Deductions, edge: Edge) -> Advice {
        let failure = Failure::of(known, edge, ANY_REACH);
        let stranded = failure.map(|failure| self.stranded_cell(failure.stranded, edge.to()));
        let say = match stranded {
            Some(at) => edge.phrase("twinline.hint-strands").with(at),
            None => edge.phrase("twinline.hint-wrong"),
        };
        let sketch = Sketch { right: Vec::new(), wrong: vec![edge], stranded };
        Advice { cells: vec![edge.from, edge.to()], say, sketch }
    }

    /// A cell that the rules leave no choice: the one with least to explain, near the last move.
    fn direct(&self) -> Option<Advice> {
        let mut best: Option<(i32, Advice)> = None;
        for from in self.cells() {
            let (mut right, mut reasons) = (Vec::new(), Vec::new());
            for edge in Edge::all_from(from) {
                if self.board.size().contains(edge.to()) && !self.state.has(self.board, edge) {
                    match self.state.judge(self.board, edge) {
                        Ok(_) => right.push(edge),
                        // Anyone can see that a cell is full.
                        Err(_) if self.state.lacks(self.board, edge.to()) == 0 => {}
                        Err(reason) => reasons.push(reason),
                    }
                }
            }
            let effort = reasons.len() as i32 * 4 + from.distance(self.state.tip);
            let forced =
                !right.is_empty() && right.len() as u8 == self.state.lacks(self.board, from);
            if forced && best.as_ref().is_none_or(|(least, _)| effort < *least) {
                best = Some((effort, conclude(reasons, Sketch { right, ..Sketch::default() })));
            }
        }
        best.map(|(_, advice)| advice)
    }

    /// Closes edges by the shortest suppositions that will do, until some cell has no choice left.
    fn supposed(&self, mut known: Deductions) -> Result<Option<Advice>, Stranded> {
        let mut failures = Vec::new();
        let mut reach = 1;
        while reach <= ANY_REACH {
            let before = failures.len();
            for edge in self.cells().flat_map(Edge::all_from) {
                let Some(failure) = Failure::of(&known, edge, reach) else { continue };
                let (pair, side) = known.folded(edge);
                known.close(pair, side)?;
                failures.push(failure);
                for at in [edge.from, edge.to()] {
                    if known.spare(self.fold.spot(at).pair()) == 0 {
                        let twins = self.state.is_twins(self.board, at);
                        let from = if twins { self.board.twin(at) } else { at };
                        return Ok(Some(self.explain(&known, from, &failures)));
                    }
                }
            }
            if failures.len() == before {
                reach = if reach < 8 { reach + 1 } else { reach * 2 };
            }
        }
        Ok(None)
    }

    /// Why `from` has no choice left, with the last of its failed suppositions sketched.
    fn explain(&self, known: &Deductions, from: Cell, failures: &[Failure]) -> Advice {
        let (mut reasons, mut sketch) = (Vec::new(), Sketch::default());
        for edge in Edge::all_from(from).into_iter().filter(|e| self.board.size().contains(e.to()))
        {
            let (pair, side) = known.folded(edge);
            let forms = [(pair, side), known.folded(edge.reversed())];
            if known.open(pair).has(side) {
                sketch.right.push(edge);
            } else if let Some(failure) = failures.iter().find(|it| forms.contains(&it.supposed)) {
                let stranded = self.stranded_cell(failure.stranded, from);
                reasons.push(edge.phrase("twinline.hint-suppose").with(stranded));
                (sketch.wrong, sketch.stranded) = (self.drawn_by(failure, from), Some(stranded));
            }
        }
        conclude(reasons, sketch)
    }

    /// The edges that a supposition drew: of each and its twin, the one nearer to `near`.
    fn drawn_by(&self, failure: &Failure, near: Cell) -> Vec<Edge> {
        let gap = |edge: Edge| edge.from.distance(near) + edge.to().distance(near);
        let mut edges = Vec::new();
        for from in self.board.size().cells() {
            let spot = self.fold.spot(from);
            for edge in [Side::East, Side::South].map(|side| Edge { from, side }) {
                let supposed = failure.links[spot.pair()].has(spot.facing(edge.side))
                    && !self.state.has(self.board, edge);
                if supposed && gap(edge) <= gap(edge.twin(self.board)) {
                    edges.push(edge);
                }
            }
        }
        edges
    }
}

/// A supposition that failed.
struct Failure {
    supposed: (usize, Side),
    /// What had been drawn by then.
    links: Links,
    stranded: Stranded,
}

impl Failure {
    /// `None` unless the edge is open, and supposing it fails within `reach`.
    fn of(known: &Deductions, edge: Edge, reach: Reach) -> Option<Self> {
        let (pair, side) = known.folded(edge);
        let mut trial = known.open(pair).has(side).then(|| known.clone())?;
        let stranded = trial.suppose(pair, side, reach).err()?;
        Some(Self { supposed: (pair, side), links: trial.links, stranded })
    }
}

/// Ends the reasons with the one or two edges that they leave a cell.
fn conclude(mut reasons: Vec<Phrase>, sketch: Sketch) -> Advice {
    let edge = sketch.right[0];
    let mut cells = vec![edge.from, edge.to()];
    reasons.push(match sketch.right.get(1) {
        Some(second) => {
            cells.push(second.to());
            edge.phrase("twinline.hint-two-ways").with(second.to())
        }
        None => edge.phrase("twinline.hint-one-way"),
    });
    Advice { cells, say: Phrase::Sentences(reasons), sketch }
}
