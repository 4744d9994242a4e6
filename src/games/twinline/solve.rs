//! Counts the solutions of any board, up to two.

use super::board::Board;
use super::deduce::{ANY_REACH, Deductions, Links, Stranded, trace};
use super::fold::{Fold, PAIRS};
use super::rules::Move;
use crate::kit::Rng;

/// How many branches the search may take before it gives up.
#[cfg(feature = "press")]
pub const BUDGET: u64 = 3_000_000;
/// How many it takes before it first starts again.
const FIRST_RUN: u64 = 200;

/// The search ran out of branches, and has proved nothing.
#[derive(Debug, PartialEq)]
pub struct GaveUp;

/// Up to two solutions, each as the moves that draw it from 1.
#[cfg(feature = "press")]
pub fn solutions(board: &Board, budget: u64) -> Result<Vec<Vec<Move>>, GaveUp> {
    let fold = Fold::new(board.side());
    match Deductions::of_board(&fold, board) {
        Ok(start) => completions(board, &fold, &start, budget),
        Err(_) => Ok(Vec::new()),
    }
}

/// Up to two solutions that agree with what is known.
pub fn completions(
    board: &Board,
    fold: &Fold,
    start: &Deductions,
    budget: u64,
) -> Result<Vec<Vec<Move>>, GaveUp> {
    let (first, last) = (board.numbers()[0], board.numbers()[board.numbers().len() - 1]);
    // The line has an even number of cells, so on a chessboard its ends differ in colour.
    if first.distance(last) % 2 == 0 {
        return Ok(Vec::new());
    }
    let (blame, rng) = ([1; PAIRS], Rng::new(0));
    let mut search = Search { pairs: fold.pairs, blame, rng, found: Vec::new(), left: 0 };
    // A bad early choice can hide the answer for a long time. Starting again, with what has been
    // learnt of where the trouble lies, gets out of it.
    let (mut run, mut spent) = (FIRST_RUN, 0);
    while spent < budget {
        search.left = run.min(budget - spent);
        spent += search.left;
        if search.explore(start.clone()).is_ok() {
            return Ok(search.found.iter().map(|links| trace(fold, links, first)).collect());
        }
        run += run / 8;
        search.blame.iter_mut().for_each(|blame| *blame = *blame / 2 + 1);
    }
    Err(GaveUp)
}

struct Search {
    pairs: usize,
    /// How often each pair has been stranded, with earlier runs counting for less.
    blame: [u32; PAIRS],
    /// Makes each run take other turnings. Its seed is fixed, so a board always gets one result.
    rng: Rng,
    found: Vec<Links>,
    /// The branches that this run may still take.
    left: u64,
}

impl Search {
    fn explore(&mut self, mut known: Deductions) -> Result<(), GaveUp> {
        while self.found.len() < 2 && self.survives(known.settle(ANY_REACH)) {
            let Some(pair) = self.most_troubled(&known) else {
                if known.is_finished() && !self.found.contains(&known.links) {
                    self.found.push(known.links);
                }
                break;
            };
            self.left = self.left.checked_sub(1).ok_or(GaveUp)?;
            let mut open = known.open(pair);
            let Some(side) = open.nth(self.rng.below(open.size().into())) else { break };
            let mut with_edge = known.clone();
            if self.survives(with_edge.draw(pair, side)) {
                self.explore(with_edge)?;
            }
            if !self.survives(known.close(pair, side)) {
                break;
            }
        }
        Ok(())
    }

    fn survives(&mut self, outcome: Result<(), Stranded>) -> bool {
        if let Err(Stranded(folded)) = outcome {
            self.blame[folded.pair()] += 1;
        }
        outcome.is_ok()
    }

    /// The undecided pair with most blame for the fewest choices.
    fn most_troubled(&self, known: &Deductions) -> Option<usize> {
        let undecided = (0..self.pairs).filter(|&pair| known.spare(pair) > 0);
        undecided.max_by_key(|&pair| (self.blame[pair] * 8) >> known.open(pair).size())
    }
}
