//! Cutting the target into pieces, and where their screws go.

use crate::games::polypivot::rules::Piece;
use crate::kit::{Cell, Rng, Side, Size};

const LEAST_CELLS: usize = 4;
/// The smallest piece that may have a second screw.
pub const LEAST_WALKER: usize = 5;

/// A piece as it grows.
struct Patch {
    cells: Vec<Cell>,
    /// Cells beside it, once for each side that they share with it, which keeps it compact.
    frontier: Vec<Cell>,
    /// How much it would rather be tall than wide, from -1 to 1.
    lean: i32,
}

/// `count` connected pieces that cover the target, each with a central screw. `None` if one of
/// them was hemmed in while too small.
pub fn cut(target: Size, count: usize, rng: &mut Rng) -> Option<Vec<Piece>> {
    let mut taken = vec![false; target.area()];
    let mut patches = Vec::with_capacity(count);
    for seed in seeds(target, count, rng) {
        let (cells, frontier) = (Vec::with_capacity(16), Vec::with_capacity(32));
        let mut patch = Patch { cells, frontier, lean: rng.below(3) as i32 - 1 };
        patch.take(seed, target, &mut taken);
        patches.push(patch);
    }
    // A cell each in every round, so that the smallest always grows first.
    let mut pieces = Vec::with_capacity(count);
    while !patches.is_empty() {
        rng.shuffle(&mut patches);
        for patch in patches.extract_if(.., |patch| !patch.grow(target, &mut taken, rng)) {
            if patch.cells.len() < LEAST_CELLS {
                return None;
            }
            pieces.push(Piece { screws: vec![centre(&patch.cells)], cells: patch.cells });
        }
    }
    Some(pieces)
}

/// Each seed is about as far as can be from those before it.
fn seeds(target: Size, count: usize, rng: &mut Rng) -> Vec<Cell> {
    // Distances are in sixteenths of a cell, and each cell has a random head start.
    let sixteenths = |part: fn(Cell) -> i32| target.cells().map(move |at| 16 * part(at) as i16);
    let rows: Vec<i16> = sixteenths(|at| at.row).collect();
    let cols: Vec<i16> = sixteenths(|at| at.col).collect();
    let luck: Vec<i16> = rows.iter().map(|_| rng.below(16) as i16).collect();
    let mut gaps = vec![i16::MAX; target.area()];
    let mut seed = rng.below(target.area());
    let mut seeds = Vec::with_capacity(count);
    for _ in 0..count {
        seeds.push(target.cell(seed));
        let (from_row, from_col, mut widest) = (rows[seed], cols[seed], 0);
        for (((gap, row), col), luck) in gaps.iter_mut().zip(&rows).zip(&cols).zip(&luck) {
            *gap = (*gap).min((row - from_row).abs() + (col - from_col).abs() + luck);
            widest = widest.max(*gap);
        }
        seed = gaps.iter().position(|&gap| gap == widest).unwrap_or_default();
    }
    seeds
}

impl Patch {
    fn take(&mut self, at: Cell, target: Size, taken: &mut [bool]) {
        taken[target.index(at)] = true;
        self.cells.push(at);
        let beside = Side::ALL.into_iter().map(|side| at.step(side));
        self.frontier.extend(beside.filter(|&at| target.contains(at) && !taken[target.index(at)]));
    }

    /// Takes the better for its lean of two random cells of its frontier, if it has any left.
    fn grow(&mut self, target: Size, taken: &mut [bool], rng: &mut Rng) -> bool {
        self.frontier.retain(|&at| !taken[target.index(at)]);
        let (Some(&one), Some(&other)) = (rng.pick(&self.frontier), rng.pick(&self.frontier))
        else {
            return false;
        };
        let seed = self.cells[0];
        let appeal = |at: Cell| self.lean * ((at.row - seed.row).abs() - (at.col - seed.col).abs());
        self.take(if appeal(other) > appeal(one) { other } else { one }, target, taken);
        true
    }
}

/// The cell with the least sum of distances to the others.
fn centre(cells: &[Cell]) -> usize {
    let spread = |&index: &usize| cells.iter().map(|at| at.distance(cells[index])).sum::<i32>();
    (0..cells.len()).min_by_key(spread).unwrap_or_default()
}

/// The cell farthest from a piece's first screw, and the square of that distance.
pub fn farthest(piece: &Piece) -> (usize, i32) {
    let first = piece.start().screw;
    let squared = |at: &Cell| (at.row - first.row).pow(2) + (at.col - first.col).pow(2);
    piece
        .cells
        .iter()
        .map(squared)
        .enumerate()
        .max_by_key(|&(_, squared)| squared)
        .unwrap_or_default()
}

pub fn add_second_screw(piece: &mut Piece) {
    piece.screws.push(farthest(piece).0);
}
