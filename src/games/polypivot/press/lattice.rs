//! A quick proof that a cut is its board's only cover, with no search of where pieces can get to.
//!
//! Take cells as complex numbers, and let `d` lead from a piece's first screw to its second. A
//! quarter turn about the second moves the first by `(1 ± i)d`, and a turn about either multiplies
//! `d` by `±i`. So the first screw never leaves the square lattice that `(1 + i)d` spans. The edge
//! of the workspace may keep a piece from some of those points, but can add none.

use super::pencil::{Swings, fixed_pieces};
use crate::games::polypivot::bits::Bits;
use crate::games::polypivot::reach::Frame;
use crate::games::polypivot::rules::{Board, Piece, Pose};
use crate::kit::logic::members;
use crate::kit::{Cell, Size, cell, size};

/// Cells of the target, counted row by row from some cell on. It holds twelve of the longest rows.
type Window = Bits<{ WINDOW_CELLS / 64 }>;
const WINDOW_CELLS: usize = 256;

/// Whether a search of at most `budget` steps shows that a board has no cover but the one that it
/// is known to have.
pub fn proves_one_cover(board: &Board, budget: usize) -> bool {
    // The shorter the rows, the sooner a wrong place shows.
    if board.target.cols > board.target.rows {
        return proves_one_cover(&transposed(board), budget);
    }
    let all = (1 << board.pieces.len()) - 1;
    Packing::of(board, budget).and_then(|mut packing| packing.covers(0, Window::NONE, all))
        == Some(1)
}

fn transposed(board: &Board) -> Board {
    let mut board = Board { target: size(board.target.rows, board.target.cols), ..board.clone() };
    for at in board.pieces.iter_mut().flat_map(|piece| &mut piece.cells) {
        *at = cell(at.col, at.row);
    }
    board
}

/// Covers the cells in reading order. Few places begin on any one cell, so for a generated board
/// this is far quicker than the solver, which first weighs every cell.
struct Packing {
    /// By piece and facing: its cells, from its first.
    shapes: Vec<[Window; 4]>,
    /// By cell and facing: a bit for each piece that can begin there.
    beginnings: Vec<[u64; 4]>,
    budget: usize,
}

impl Packing {
    /// `None` if a piece is too tall for a [`Window`].
    fn of(board: &Board, budget: usize) -> Option<Self> {
        let target = board.target;
        let deduced = Swings::of(board).deduce(fixed_pieces(board));
        let claimed_from: Vec<Window> =
            (0..target.area()).map(|first| deduced.claimed.shifted(-(first as isize))).collect();
        let (mut shapes, mut beginnings) = (Vec::new(), vec![[0; 4]; target.area()]);
        let mut offsets = Vec::new();
        for (piece, each) in board.pieces.iter().enumerate() {
            let (frame, screws) = (Frame::of(each), lattice(each, target));
            let mut facings = [Window::NONE; 4];
            for turns in members(deduced.left[piece].into()) {
                let pose = Pose { screw: cell(0, 0), turns: turns as i32 };
                offsets.clear();
                offsets.extend(each.cells_at(pose).map(|at| at.row * target.cols + at.col));
                let first = *offsets.iter().min()?;
                if offsets.iter().max()? - first >= WINDOW_CELLS as i32 {
                    return None;
                }
                let shape = Window::of(offsets.iter().map(|offset| (offset - first) as usize));
                facings[pose.facing()] = shape;
                // A symmetric piece covers the same cells in several facings, and counts as the first.
                let facing = facings.iter().position(|&other| other == shape)?;
                for &screw in &screws {
                    let beginning = (target.index(screw) as i32 + first) as usize;
                    if frame.is_within(Pose { screw, ..pose }, target, 0)
                        && !(each.walks() && shape.meets(claimed_from[beginning]))
                    {
                        beginnings[beginning][facing] |= 1 << piece;
                    }
                }
            }
            shapes.push(facings);
        }
        Some(Self { shapes, beginnings, budget })
    }

    /// In how many ways, up to two, the `unused` pieces fill what is not `taken`, from the open cell
    /// `first` on. `None` once the budget is spent.
    fn covers(&mut self, first: usize, taken: Window, unused: u64) -> Option<u32> {
        if unused == 0 {
            return Some(1);
        }
        self.budget = self.budget.checked_sub(1)?;
        let mut count = 0;
        for facing in 0..4 {
            for piece in members(self.beginnings[first][facing] & unused) {
                let shape = self.shapes[piece][facing];
                if count < 2 && !shape.meets(taken) {
                    let taken = taken | shape;
                    let filled = (!taken).first().unwrap_or(WINDOW_CELLS);
                    count += self.covers(
                        first + filled,
                        taken.shifted(-(filled as isize)),
                        unused & !(1 << piece),
                    )?;
                }
            }
        }
        Some(count)
    }
}

/// The cells of the target that the first screw of a piece could come to.
fn lattice(piece: &Piece, target: Size) -> Vec<Cell> {
    let first = piece.start().screw;
    let second = piece.screw_at(piece.start(), piece.screws.len() - 1);
    let (down, across) = (second.row - first.row, second.col - first.col);
    let (down, across) = (down + across, across - down);
    // How many steps of the lattice can lie between the screw and a corner of the target.
    let rows = first.row.abs().max(target.rows - first.row);
    let cols = first.col.abs().max(target.cols - first.col);
    let steps = (rows.pow(2) + cols.pow(2)).checked_div(down.pow(2) + across.pow(2));
    let steps = steps.unwrap_or(0).isqrt();
    let mut cells = Vec::with_capacity(32);
    for m in -steps..=steps {
        let at = |n| cell(first.row + m * down + n * across, first.col + m * across - n * down);
        cells.extend((-steps..=steps).map(at).filter(|&at| target.contains(at)));
    }
    cells
}
