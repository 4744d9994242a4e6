//! Makes a board backwards: cut the target, prove that the cut is the only cover, then scramble.
//!
//! Every turn can be undone, so a piece reaches the same places from wherever it is scrambled to.
//! The proof therefore holds for every scramble of a cut.

use super::cut::{LEAST_WALKER, add_second_screw, cut, farthest};
use super::lattice;
use super::pencil::{self, MOST_WALKERS, Swings};
use super::scramble::scramble;
use crate::games::polypivot::PolyPivot;
use crate::games::polypivot::reach::{Frame, route};
use crate::games::polypivot::rules::{Board, MAX_PIECES, MAX_SIDE, Piece, Pose};
use crate::kit::logic::members;
use crate::kit::refusal::{cannot_make, found_none};
use crate::kit::{Cell, Difficulty, Level, Made, Purpose, Request, Rng, Size};
use crate::problem::Problem;
use std::cmp::Reverse;

const MOST_CUTS: usize = 20_000;
/// A cut whose proof takes more steps than this is dropped: it would be as hard on a player.
const PROOF_BUDGET: usize = 300_000;
/// The same for [`lattice`], whose steps are pieces laid.
const LATTICE_BUDGET: usize = 5000;

pub struct Plan {
    level: &'static Level,
    target: Size,
    margin: i32,
    pieces: usize,
    walkers: usize,
    /// The fewest and the most turns that a scramble gives a piece.
    turns: (usize, usize),
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problem> {
        let target = request.size();
        let (short, long) = (target.cols.min(target.rows), target.cols.max(target.rows));
        if short < 5 || !(6..=MAX_SIDE).contains(&long) {
            let hint = format!("use a size from 6x5 to {MAX_SIDE}x{MAX_SIDE}");
            return Err(cannot_make::<PolyPivot>(request).hint(hint));
        }
        let (cells_each, percent_walkers, turns, margin) = match request.level.difficulty {
            Difficulty::Relief | Difficulty::Easy => (10, 20, (1, 2), 3),
            Difficulty::Medium => (9, 35, (1, 3), 3),
            Difficulty::Hard => (8, 50, (2, 4), 4),
            Difficulty::Expert => (7, 70, (3, 5), 4),
        };
        let pieces = ((target.area() + cells_each / 2) / cells_each).min(MAX_PIECES);
        let most = if request.purpose == Purpose::Screen { pieces } else { MOST_WALKERS };
        let walkers = ((pieces * percent_walkers + 50) / 100).clamp(1, most);
        Ok(Self { level: request.level, target, margin, pieces, walkers, turns })
    }
}

pub fn generate(plan: &Plan, rng: &mut Rng) -> Result<Made<PolyPivot>, Problem> {
    let made = (0..MOST_CUTS).find_map(|_| {
        let solved = proven_cut(plan, rng)?;
        let poses = scramble(&solved, plan.turns, rng)?;
        Some(publishable(solved, &poses))
    });
    made.ok_or_else(|| found_none::<PolyPivot>(plan.level, plan.target))
}

/// A board with every piece at home, and no other cover. With few enough two-screw pieces it can
/// be solved on paper, whatever it was asked for, so that its code can go into a book.
fn proven_cut(plan: &Plan, rng: &mut Rng) -> Option<Board> {
    let pieces = cut(plan.target, plan.pieces, rng)?;
    let mut board = Board { target: plan.target, margin: plan.margin, pieces };
    let mut large = fit_to_walk(&board, rng);
    let is_proven = if plan.walkers <= MOST_WALKERS {
        let swings = Swings::of(&board);
        for piece in members(dispensable(plan, &swings, &large)?) {
            add_second_screw(&mut board.pieces[piece]);
        }
        pencil::check(&board, &swings, PROOF_BUDGET).is_ok()
    } else {
        // With so many walkers, those with short strides would fit in too many places.
        large.sort_by_cached_key(|&piece| Reverse(farthest(&board.pieces[piece]).1));
        for &piece in large.get(..plan.walkers)? {
            add_second_screw(&mut board.pieces[piece]);
        }
        lattice::proves_one_cover(&board, LATTICE_BUDGET)
    };
    is_proven.then_some(board)
}

/// The pieces that are large enough for a second screw, in a random order. Only one of each shape is
/// listed, since two that can trade places are the commonest second cover.
fn fit_to_walk(board: &Board, rng: &mut Rng) -> Vec<usize> {
    let mut large: Vec<usize> = (0..board.pieces.len()).collect();
    large.retain(|&piece| board.pieces[piece].cells.len() >= LEAST_WALKER);
    rng.shuffle(&mut large);
    let mut shapes = Vec::with_capacity(large.len());
    large.retain(|&piece| {
        // Rarely, unlike pieces get one fingerprint, which only leaves one fewer to choose from.
        let frame = Frame::of(&board.pieces[piece]);
        let bit = |at: Cell| 1u64.rotate_left((at.row * 8 + at.col) as u32);
        let fingerprint = |facing| frame.shape(facing).map(bit).fold(0, |all, bit| all | bit);
        let shape = (0..4).map(fingerprint).min();
        let is_new = !shapes.contains(&shape);
        shapes.push(shape);
        is_new
    });
    large
}

/// A set of the `large` pieces to give second screws, without which the rest can still be deduced.
fn dispensable(plan: &Plan, swings: &Swings, large: &[usize]) -> Option<u64> {
    let all = (1 << plan.pieces) - 1;
    let mut walkers = 0;
    while let undecided @ 1.. = swings.deduce(all & !walkers).undecided {
        walkers |= 1 << large.iter().find(|&&piece| undecided >> piece & 1 == 1)?;
    }
    for more in large.iter().map(|piece| 1 << piece) {
        let is_short = (walkers.count_ones() as usize) < plan.walkers;
        if is_short && walkers & more == 0 && swings.deduce(all & !walkers & !more).undecided == 0 {
            walkers |= more;
        }
    }
    (walkers.count_ones() as usize == plan.walkers).then_some(walkers)
}

/// The scrambled board with its answer. Cells, screws and pieces are sorted by where they start,
/// since the order in which they grew would give their homes away.
fn publishable(solved: Board, poses: &[Pose]) -> Made<PolyPivot> {
    let scrambled = |(piece, &pose): (Piece, &Pose)| {
        let mut cells: Vec<Cell> = piece.cells_at(pose).collect();
        cells.sort_unstable();
        let rank = |which| cells.partition_point(|&at| at < piece.screw_at(pose, which));
        let mut screws: Vec<usize> = (0..piece.screws.len()).map(rank).collect();
        screws.sort_unstable();
        (Piece { cells, screws }, piece.cells)
    };
    let mut pieces: Vec<_> = solved.pieces.into_iter().zip(poses).map(scrambled).collect();
    pieces.sort_by(|(a, _), (b, _)| (&a.cells, &a.screws).cmp(&(&b.cells, &b.screws)));
    let (pieces, homes): (_, Vec<_>) = pieces.into_iter().unzip();
    let board = Board { pieces, ..solved };
    Made { answer: route(&board, &homes), board }
}
