//! Hints: a wrong edge if there is one, or else the easiest edge to draw next, each with its reason.

use super::board::Board;
use super::deduce::{ANY_REACH, Deductions, Links, NO_LINKS, Reach, Stranded};
use super::draw::{self, Artist};
use super::fold::Fold;
use super::rules::{Edge, Move, State};
use super::solve;
use crate::kit::{Cell, Side, Step};
use crate::words::Phrase;

/// A phone shows this many sentences before the advice. More are summed up in one.
const MOST_REASONS: usize = 2;
/// How many branches the browser tries on a board from elsewhere.
const BROWSER_BUDGET: u64 = 50_000;

const TRIAL: &str = "trial";

#[derive(Default)]
struct Advice {
    technique: &'static str,
    reasons: Vec<Phrase>,
    /// The edges to draw. With none, the advice is to rub out the wrong one.
    right: Vec<Edge>,
    /// An edge to rub out, or the edges of a supposition that fails.
    wrong: Vec<Edge>,
    /// The cell that the wrong edges strand.
    stranded: Option<Cell>,
    /// The neighbours that the reasons rule out.
    closed: Vec<Cell>,
}

pub fn hint(board: &Board, state: &State) -> Step {
    if state.is_won(board) {
        return Step::none("twinline.won");
    }
    match (Adviser { board, state, fold: &Fold::new(board.side()) }).advise() {
        Ok(Some(advice)) => advice.into_step(board),
        Ok(None) | Err(_) => Step::none("twinline.hint-impossible"),
    }
}

impl Advice {
    fn into_step(self, board: &Board) -> Step {
        let Self { technique, mut reasons, right, wrong, stranded, closed } = self;
        let edges = if right.is_empty() { &wrong } else { &right };
        let (mut cells, mut moves) = (vec![edges[0].from], Vec::new());
        for &edge in edges {
            cells.push(edge.to());
            moves.push(if right.is_empty() { Move::Rub(edge) } else { Move::Draw(edge) }.write());
        }
        if reasons.len() > MOST_REASONS {
            reasons = vec![Phrase::key("twinline.hint-others-fail").with(cells[0])];
        }
        match right[..] {
            [only] if technique == TRIAL => reasons.push(only.phrase("twinline.hint-trial")),
            [only] => reasons.push(only.phrase("twinline.hint-one-way")),
            [one, other] => reasons.push(one.phrase("twinline.hint-two-ways").with(other.to())),
            _ => {}
        }
        let sketch = Artist { board, layout: draw::layout(board) }.sketch(&right, &wrong, stranded);
        let say = Phrase::Sentences(reasons);
        Step { technique, say, cells, witnesses: closed, moves, sketch }
    }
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
        if let Some(advice) = self.direct() {
            return Ok(Some(advice));
        }
        Ok(self.supposed(known.clone())?.or_else(|| self.by_trial(&known)))
    }

    /// For a board from elsewhere, on which deduction has run out.
    fn by_trial(&self, known: &Deductions) -> Option<Advice> {
        let solution =
            solve::completions(self.board, self.fold, known, BROWSER_BUDGET).ok()?.pop()?;
        let mut edges = solution.into_iter().map(Move::edge);
        let next = edges.find(|&edge| !self.state.has(self.board, edge))?;
        Some(Advice { technique: TRIAL, right: vec![next], ..Advice::default() })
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
    fn stranded_cell(&self, Stranded(folded): Stranded, near: Cell) -> Cell {
        let (top, bottom) = (self.fold.cell(folded), self.fold.cell(folded.twin_if(true)));
        if top.distance(near) <= bottom.distance(near) { top } else { bottom }
    }

    /// Says what a wrong edge leads to, given the player's right ones.
    fn mistake(&self, known: &Deductions, edge: Edge) -> Advice {
        let refutation = Refutation::of(known, edge, ANY_REACH);
        let stranded =
            refutation.map(|refutation| self.stranded_cell(refutation.stranded, edge.to()));
        let say = match stranded {
            Some(at) => edge.phrase("twinline.hint-strands").with(at),
            None => edge.phrase("twinline.hint-wrong"),
        };
        Advice {
            technique: "mistake",
            reasons: vec![say],
            wrong: vec![edge],
            stranded,
            ..Advice::default()
        }
    }

    /// A cell that the rules leave no choice: the one with least to explain, near the last move.
    fn direct(&self) -> Option<Advice> {
        let mut best: Option<(i32, Advice)> = None;
        for from in self.cells() {
            let (mut right, mut reasons, mut closed) = (Vec::new(), Vec::new(), Vec::new());
            for edge in Edge::all_from(from) {
                if self.board.size().contains(edge.to()) && !self.state.has(self.board, edge) {
                    match self.state.judge(self.board, edge) {
                        Ok(_) => right.push(edge),
                        // Anyone can see that a cell is full.
                        Err(_) if self.state.lacks(self.board, edge.to()) == 0 => {}
                        Err(reason) => {
                            reasons.push(reason);
                            closed.push(edge.to());
                        }
                    }
                }
            }
            let effort = reasons.len() as i32 * 4 + from.distance(self.state.tip);
            let forced =
                !right.is_empty() && right.len() as u8 == self.state.lacks(self.board, from);
            if forced && best.as_ref().is_none_or(|(least, _)| effort < *least) {
                best = Some((
                    effort,
                    Advice { technique: "no-choice", reasons, right, closed, ..Advice::default() },
                ));
            }
        }
        best.map(|(_, advice)| advice)
    }

    /// Closes edges by the shortest suppositions that will do, until some cell has no choice left.
    fn supposed(&self, mut known: Deductions) -> Result<Option<Advice>, Stranded> {
        let mut refutations = Vec::new();
        let mut reach = 1;
        while reach <= ANY_REACH {
            let before = refutations.len();
            for edge in self.cells().flat_map(Edge::all_from) {
                let Some(refutation) = Refutation::of(&known, edge, reach) else { continue };
                let (pair, side) = known.folded(edge);
                known.close(pair, side)?;
                refutations.push(refutation);
                for at in [edge.from, edge.to()] {
                    if known.spare(self.fold.folded_cell(at).pair()) == 0 {
                        let twins = self.state.is_twins(self.board, at);
                        let from = if twins { self.board.twin(at) } else { at };
                        return Ok(Some(self.explain(&known, from, &refutations)));
                    }
                }
            }
            if refutations.len() == before {
                reach = if reach < 8 { reach + 1 } else { reach * 2 };
            }
        }
        Ok(None)
    }

    /// Why `from` has no choice left, with the last of its failed suppositions sketched.
    fn explain(&self, known: &Deductions, from: Cell, refutations: &[Refutation]) -> Advice {
        let mut advice = Advice { technique: "supposition", ..Advice::default() };
        for edge in Edge::all_from(from) {
            if !self.board.size().contains(edge.to()) {
                continue;
            }
            let (pair, side) = known.folded(edge);
            let forms = [(pair, side), known.folded(edge.reversed())];
            let refutation =
                refutations.iter().find(|refutation| forms.contains(&refutation.supposed));
            if known.open(pair).has(side) {
                advice.right.push(edge);
            } else if let Some(refutation) = refutation {
                let stranded = self.stranded_cell(refutation.stranded, from);
                advice.reasons.push(edge.phrase("twinline.hint-suppose").with(stranded));
                advice.closed.push(edge.to());
                advice.wrong = self.drawn_by(refutation, from);
                advice.stranded = Some(stranded);
            }
        }
        advice
    }

    /// The edges that a supposition drew: of each and its twin, the one nearer to `near`.
    fn drawn_by(&self, refutation: &Refutation, near: Cell) -> Vec<Edge> {
        let gap = |edge: Edge| edge.from.distance(near) + edge.to().distance(near);
        let mut edges = Vec::new();
        for from in self.board.size().cells() {
            let folded = self.fold.folded_cell(from);
            for edge in [Side::East, Side::South].map(|side| Edge { from, side }) {
                let supposed = refutation.links[folded.pair()].has(folded.facing(edge.side))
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
struct Refutation {
    supposed: (usize, Side),
    /// What had been drawn by then.
    links: Links,
    stranded: Stranded,
}

impl Refutation {
    /// `None` unless the edge is open, and supposing it fails within `reach`.
    fn of(known: &Deductions, edge: Edge, reach: Reach) -> Option<Self> {
        let (pair, side) = known.folded(edge);
        let mut trial = known.open(pair).has(side).then(|| known.clone())?;
        let stranded = trial.suppose(pair, side, reach).err()?;
        Some(Self { supposed: (pair, side), links: trial.links, stranded })
    }
}
