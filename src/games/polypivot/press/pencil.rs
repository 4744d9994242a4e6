//! The reasoning open to a reader with a pencil, who cannot list where a two-screw piece can get
//! to: deduce the one-screw pieces, then fit the others into the holes.

use crate::games::polypivot::bits::Bits;
use crate::games::polypivot::cover::{self, Place};
use crate::games::polypivot::reach::Frame;
use crate::games::polypivot::rules::{Board, Piece, Pose};
use crate::kit::logic::members;

/// The most two-screw pieces that a reader is asked to fit by eye.
pub const MOST_WALKERS: usize = 12;

pub type Cells = Bits<7>;

/// Why a reader cannot solve a board.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    TooManyWalkers,
    /// This one-screw piece is left with more than one way to lie.
    Undecided(usize),
    /// The holes are not shown to take the two-screw pieces in just one way.
    Holes,
}

/// For each piece, the ways that it can lie inside the target with its first screw where it is.
pub struct Swings(Vec<[Option<Cells>; 4]>);

/// What follows about the one-screw pieces.
pub struct Deduced {
    /// By piece: a bit for each way in which it may still lie.
    pub left: Vec<u8>,
    /// The cells that are some piece's own.
    pub claimed: Cells,
    /// A bit for each piece that has several ways left.
    pub undecided: u64,
}

impl Swings {
    pub fn of(board: &Board) -> Self {
        let swings = |piece: &Piece| {
            let frame = Frame::of(piece);
            [0, 1, 2, 3].map(|turns| Pose { turns, ..piece.start() }).map(|pose| {
                let cells = piece.cells_at(pose).map(|at| board.target.index(at));
                frame.is_within(pose, board.target, 0).then(|| Cells::of(cells))
            })
        };
        Self(board.pieces.iter().map(swings).collect())
    }

    /// Deduces a set of one-screw pieces. Cells that a piece covers in every way left to it are
    /// its own, which strikes out any way in which another piece would cover one.
    pub fn deduce(&self, fixed: u64) -> Deduced {
        let (mut left, mut open) = (vec![0b1111u8; self.0.len()], fixed);
        let (mut claims, mut claimed) = (vec![Cells::NONE; self.0.len()], Cells::NONE);
        loop {
            let before = claimed;
            for piece in members(open) {
                let others = claimed & !claims[piece];
                let (mut always, mut ever) = (!Cells::NONE, Cells::NONE);
                for way in members(left[piece].into()) {
                    match self.0[piece][way] {
                        Some(cells) if !cells.meets(others) => {
                            (always, ever) = (always & cells, ever | cells);
                        }
                        _ => left[piece] &= !(1 << way),
                    }
                }
                claims[piece] = always & ever;
                claimed = claimed | claims[piece];
                open &= !(u64::from(always == ever) << piece);
            }
            if open == 0 || claimed == before {
                return Deduced { left, claimed, undecided: open };
            }
        }
    }
}

/// A bit for each piece with one screw.
pub fn fixed_pieces(board: &Board) -> u64 {
    board.pieces.iter().enumerate().map(|(index, piece)| u64::from(!piece.walks()) << index).sum()
}

/// Whether that reasoning leads to one cover. If so the board has no other, since this lets a
/// two-screw piece go anywhere.
pub fn check(board: &Board, swings: &Swings, budget: usize) -> Result<(), Obstacle> {
    let pieces = || board.pieces.iter().enumerate();
    if pieces().filter(|(_, piece)| piece.walks()).count() > MOST_WALKERS {
        return Err(Obstacle::TooManyWalkers);
    }
    let fixed = fixed_pieces(board);
    let Deduced { left, undecided, .. } = swings.deduce(fixed);
    if let Some(piece) = members(undecided).next() {
        return Err(Obstacle::Undecided(piece));
    }

    let (target, mut places) = (board.target, Vec::new());
    let mut holes = Cells::below(target.area());
    for piece in members(fixed) {
        let (each, facing) = (&board.pieces[piece], left[piece].trailing_zeros() as usize);
        let cells = swings.0[piece].get(facing).copied().flatten();
        holes = holes & !cells.ok_or(Obstacle::Undecided(piece))?;
        let corner = Frame::of(each).corner(Pose { turns: facing as i32, ..each.start() });
        places.push(Place { piece, facing, corner: target.index(corner), moves: 0 });
    }
    for (piece, each) in pieces().filter(|(_, piece)| piece.walks()) {
        let frame = Frame::of(each);
        for facing in 0..frame.period() {
            // The corners from which every cell of the shape finds a hole, perhaps by wrapping.
            let finds_hole = |at| holes.shifted(-(target.index(at) as isize));
            let corners = frame.shape(facing).fold(!Cells::NONE, |all, at| all & finds_hole(at));
            for corner in corners.iter() {
                if frame.is_within(frame.cornered(target.cell(corner), facing), target, 0) {
                    places.push(Place { piece, facing, corner, moves: 0 });
                }
            }
        }
    }
    match cover::search(board, &places, budget) {
        Some(covers) if covers.count == 1 => Ok(()),
        _ => Err(Obstacle::Holes),
    }
}
