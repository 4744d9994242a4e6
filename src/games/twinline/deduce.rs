//! The deductions that grade a puzzle, prove its answer the only one, and give hints.
//!
//! Each edge of the folded board is drawn, closed or still open. The direct deductions are two: an
//! edge that would break a rule is closed, and a pair with no edge to spare draws all that it has.
//! Beyond those, an edge is closed if supposing it drawn soon leaves some pair short of edges.

use super::board::Board;
use super::fold::{Fold, FoldedCell, PAIRS};
use super::rules::{Edge, Move};
use super::sides::Sides;
use crate::kit::{Cell, Side};

/// How many edges a supposition may draw, its own included, before it has to fail.
pub type Reach = usize;
pub const ANY_REACH: Reach = PAIRS;

/// The sides of each pair that have an edge.
pub type Links = [Sides; PAIRS];
pub const NO_LINKS: Links = [Sides::NONE; PAIRS];

/// A contradiction: this pair is left with fewer edges than it needs.
#[derive(Clone, Copy, Debug)]
pub struct Stranded(pub FoldedCell);

/// A pair, as its top cell sees it.
#[derive(Clone, Copy, Default)]
struct Node {
    open: Sides,
    /// How many more edges it needs.
    lacks: u8,
    /// How many of its open edges it can do without.
    spare: i8,
    /// At an end of a piece, the other end. A lone cell is both ends of its piece.
    far: FoldedCell,
    /// At an end of a piece, the first number along it; minus the first ghost; or 0.
    near: i8,
}

/// What is known of a board. No open edge breaks a rule.
#[derive(Clone)]
pub struct Deductions<'a> {
    fold: &'a Fold,
    nodes: [Node; PAIRS],
    pub links: Links,
    /// The pairs of the first and the last number.
    ends: [usize; 2],
    pieces: usize,
    /// Pairs with no edge to spare, oldest first. Each comes here once, so there is room.
    tight: [FoldedCell; PAIRS],
    waiting: std::ops::Range<usize>,
    /// How many edges have been drawn, in suppositions too.
    pub steps: u64,
}

impl<'a> Deductions<'a> {
    /// What the numbers say before anything is drawn. There are at least two, on different pairs.
    pub fn new(fold: &'a Fold, numbers: &[FoldedCell]) -> Result<Self, Stranded> {
        let ends = [numbers[0].pair(), numbers[numbers.len() - 1].pair()];
        let mut known = Self {
            fold,
            nodes: [Node::default(); PAIRS],
            links: NO_LINKS,
            ends,
            pieces: fold.pairs,
            tight: [FoldedCell::default(); PAIRS],
            waiting: 0..0,
            steps: 0,
        };
        for (pair, &open) in fold.inner[..fold.pairs].iter().enumerate() {
            let lacks = 2 - u8::from(ends.contains(&pair));
            let spare = (open.size() - lacks) as i8;
            known.nodes[pair] = Node { open, lacks, spare, far: FoldedCell::top(pair), near: 0 };
            if spare == 0 {
                known.queue(pair);
            }
        }
        for (folded, number) in numbers.iter().zip(1..) {
            known.nodes[folded.pair()].near = seen_from(*folded, number);
        }
        numbers.iter().try_for_each(|folded| known.close_clashes(folded.pair()))?;
        Ok(known)
    }

    pub fn of_board(fold: &'a Fold, board: &Board) -> Result<Self, Stranded> {
        let numbers: Vec<FoldedCell> =
            board.numbers().iter().map(|&at| fold.folded_cell(at)).collect();
        Self::new(fold, &numbers)
    }

    pub fn is_finished(&self) -> bool {
        self.pieces == 1
    }

    pub fn open(&self, pair: usize) -> Sides {
        self.nodes[pair].open
    }

    /// How many of a pair's open edges it can do without.
    pub fn spare(&self, pair: usize) -> i8 {
        self.nodes[pair].spare
    }

    /// An edge of the board as a pair and one of its sides.
    pub fn folded(&self, edge: Edge) -> (usize, Side) {
        let folded = self.fold.folded_cell(edge.from);
        (folded.pair(), folded.facing(edge.side))
    }

    fn queue(&mut self, pair: usize) {
        self.tight[self.waiting.end % PAIRS] = FoldedCell::top(pair);
        self.waiting.end += 1;
    }

    /// An edge as each of its two pairs sees it.
    fn halves(&self, pair: usize, side: Side) -> [(usize, Side); 2] {
        let other = self.fold.beyond(pair, side);
        [(pair, side), (other.pair(), other.facing(side.opposite()))]
    }

    /// Rules out an open edge.
    #[inline]
    pub fn close(&mut self, pair: usize, side: Side) -> Result<(), Stranded> {
        for (pair, side) in self.halves(pair, side) {
            let node = &mut self.nodes[pair];
            node.open = node.open.without(side);
            node.spare -= 1;
            if node.spare < 0 {
                return Err(Stranded(FoldedCell::top(pair)));
            }
            if node.spare == 0 && node.lacks > 0 {
                self.queue(pair);
            }
        }
        Ok(())
    }

    /// Draws an open edge, and closes the edges that this rules out.
    pub fn draw(&mut self, pair: usize, side: Side) -> Result<(), Stranded> {
        let other = self.fold.beyond(pair, side);
        let halves = self.halves(pair, side);
        let (here, there) = (self.nodes[pair], self.nodes[other.pair()]);
        let (tail, head) = (here.far, there.far.twin_if(other.is_below()));
        self.extend(tail, head, seen_from(other, there.near));
        self.extend(head, tail, here.near);
        self.pieces -= 1;
        self.steps += 1;
        for (pair, side) in halves {
            let node = &mut self.nodes[pair];
            node.open = node.open.without(side);
            node.lacks -= 1;
            self.links[pair].add(side);
        }
        for (pair, _) in halves {
            if self.nodes[pair].lacks == 0 {
                self.open(pair).try_for_each(|side| self.close(pair, side))?;
            }
        }
        self.close_clashes(tail.pair())?;
        self.close_clashes(head.pair())
    }

    /// Tells `end` that its piece now runs on to `far`, by way of the label `near`.
    fn extend(&mut self, end: FoldedCell, far: FoldedCell, near: i8) {
        let node = &mut self.nodes[end.pair()];
        node.far = far.twin_if(end.is_below());
        if node.near == 0 {
            node.near = seen_from(end, near);
        }
    }

    /// Closes each edge by which the end of a piece would break a rule.
    #[inline]
    fn close_clashes(&mut self, pair: usize) -> Result<(), Stranded> {
        let here = self.nodes[pair];
        let from_an_end = self.pieces > 2 && self.ends.contains(&here.far.pair());
        for side in here.open {
            let other = self.fold.beyond(pair, side);
            let there = self.nodes[other.pair()];
            // Reaching its own far end is a loop, and reaching the twin of that is a crash.
            let meets_itself = here.far.pair() == other.pair();
            // A number and a ghost differ by two or more, so this parts the line from its twin too.
            let apart = here.near.abs_diff(seen_from(other, there.near)) != 1;
            let out_of_order = (here.near != 0) & (there.near != 0) & apart;
            let too_soon = from_an_end && self.ends.contains(&there.far.pair());
            if meets_itself | out_of_order | too_soon {
                self.close(pair, side)?;
            }
        }
        Ok(())
    }

    /// Draws edges that pairs cannot spare, until there are none or `most` have been drawn.
    pub fn settle(&mut self, mut most: Reach) -> Result<(), Stranded> {
        while most > 0 && !self.waiting.is_empty() {
            let pair = self.tight[self.waiting.start % PAIRS].pair();
            match self.open(pair).first() {
                Some(side) => {
                    self.draw(pair, side)?;
                    most -= 1;
                }
                None => self.waiting.start += 1,
            }
        }
        Ok(())
    }

    /// Draws an open edge and what follows directly from it, up to `reach` edges in all.
    pub fn suppose(&mut self, pair: usize, side: Side, reach: Reach) -> Result<(), Stranded> {
        self.draw(pair, side)?;
        self.settle(reach - 1)
    }

    /// Makes every deduction of this reach; with 0, only the direct ones. A supposition of a true
    /// edge cannot fail, so a caller who knows some can save time by naming them in `true_edges`.
    pub fn deduce(&mut self, reach: Reach, true_edges: &Links) -> Result<(), Stranded> {
        self.settle(ANY_REACH)?;
        let (mut pair, mut idle) = (0, 0);
        while reach > 0 && idle < self.fold.pairs && !self.is_finished() {
            idle += 1;
            for side in self.open(pair) {
                // Each edge is tried from the lower of its two pairs.
                let ours = pair < self.fold.beyond(pair, side).pair();
                if !ours || true_edges[pair].has(side) || !self.open(pair).has(side) {
                    continue;
                }
                let mut trial = self.clone();
                let fails = trial.suppose(pair, side, reach).is_err();
                self.steps = trial.steps;
                if fails {
                    self.close(pair, side)?;
                    self.settle(ANY_REACH)?;
                    idle = 0;
                }
            }
            pair = if pair + 1 == self.fold.pairs { 0 } else { pair + 1 };
        }
        Ok(())
    }
}

/// The answer, if deductions of any reach find it.
pub fn answer(board: &Board) -> Option<Vec<Move>> {
    let fold = Fold::new(board.side());
    let mut known = Deductions::of_board(&fold, board).ok()?;
    known.deduce(ANY_REACH, &NO_LINKS).ok()?;
    known.is_finished().then(|| trace(&fold, &known.links, board.numbers()[0]))
}

/// The moves that draw a finished line from its first cell.
pub fn trace(fold: &Fold, links: &Links, first: Cell) -> Vec<Move> {
    let leave = |from: Cell, back: Option<Cell>| {
        let folded = fold.folded_cell(from);
        let mut edges = links[folded.pair()].map(|side| Edge { from, side: folded.facing(side) });
        edges.find(|edge| Some(edge.to()) != back)
    };
    let edges = std::iter::successors(leave(first, None), |edge| leave(edge.to(), Some(edge.from)));
    edges.map(Move::Draw).collect()
}

/// What is a number to one cell of a pair is a ghost to the other.
fn seen_from(folded: FoldedCell, label: i8) -> i8 {
    if folded.is_below() { -label } else { label }
}
