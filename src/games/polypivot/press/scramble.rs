//! Scrambling a solved board by legal turns, into a heap that can still be read.

use crate::games::polypivot::reach::Frame;
use crate::games::polypivot::rules::{Board, Pose};
use crate::kit::{Layout, Rng, Turn};
use std::cmp::max_by_key;

/// Poses in which every piece is away from home after about as many `turns` as asked for, from the
/// fewest to the most. `None` if some piece cannot leave.
pub fn scramble(solved: &Board, turns: (usize, usize), rng: &mut Rng) -> Option<Vec<Pose>> {
    let (frames, workspace) = (solved.pieces.iter().map(Frame::of).collect(), solved.workspace());
    let scrambler = Scrambler { solved, workspace, frames, turns };
    let mut poses = scrambler.disordered(rng)?;
    scrambler.thin_out(&mut poses, rng)?;
    Some(poses)
}

struct Scrambler<'a> {
    solved: &'a Board,
    workspace: Layout,
    frames: Vec<Frame<'a>>,
    turns: (usize, usize),
}

impl Scrambler<'_> {
    /// Where in the workspace, counted row by row, a piece's cells lie.
    fn places(&self, piece: usize, pose: Pose) -> impl Iterator<Item = usize> {
        self.solved.pieces[piece].cells_at(pose).map(|at| self.workspace.index(at))
    }

    /// Each piece wanders twice, and takes the more disordered pose. Disorder is the moves made, and
    /// two for each cell that is outside or on another piece.
    fn disordered(&self, rng: &mut Rng) -> Option<Vec<Pose>> {
        let target = self.solved.target;
        let mut is_fault: Vec<bool> =
            self.workspace.cells().map(|at| !target.contains(at)).collect();
        let mut poses = Vec::with_capacity(self.frames.len());
        for piece in 0..self.frames.len() {
            let disorder = |&(pose, moves): &(Pose, usize)| {
                moves + 2 * self.places(piece, pose).filter(|&at| is_fault[at]).count()
            };
            let (pose, _) =
                max_by_key(self.wander(piece, rng)?, self.wander(piece, rng)?, disorder);
            self.places(piece, pose).for_each(|at| is_fault[at] = true);
            poses.push(pose);
        }
        Some(poses)
    }

    /// Two pieces on a cell can be told apart, but three hardly can. So a piece in such a pile
    /// wanders afresh, a few times, and takes the pose that piles up least.
    fn thin_out(&self, poses: &mut [Pose], rng: &mut Rng) -> Option<()> {
        const MOST_TRIES: usize = 12;
        let mut depths = vec![0u8; self.workspace.size.area()];
        for (piece, &pose) in poses.iter().enumerate() {
            self.places(piece, pose).for_each(|at| depths[at] += 1);
        }
        for (piece, pose) in poses.iter_mut().enumerate() {
            self.places(piece, *pose).for_each(|at| depths[at] -= 1);
            let piled = |pose| self.places(piece, pose).filter(|&at| depths[at] > 1).count();
            let mut least = piled(*pose);
            for _ in 0..MOST_TRIES {
                if least == 0 {
                    break;
                }
                let (other, _) = self.wander(piece, rng)?;
                if piled(other) < least {
                    (least, *pose) = (piled(other), other);
                }
            }
            self.places(piece, *pose).for_each(|at| depths[at] += 1);
        }
        Some(())
    }

    /// Where some random legal turns take a piece, off the cells of its home, and how many they
    /// were.
    fn wander(&self, piece: usize, rng: &mut Rng) -> Option<(Pose, usize)> {
        const MOST_WALKS: usize = 30;
        let (piece, frame) = (&self.solved.pieces[piece], &self.frames[piece]);
        let (home, (fewest, most)) = (piece.start(), self.turns);
        (0..MOST_WALKS).find_map(|_| {
            let (mut pose, mut moves) = (home, 0);
            for _ in 0..fewest + rng.below(most - fewest + 1) {
                let choice = rng.below(2 * piece.screws.len());
                let (which, turn) = (choice / 2, Turn::BOTH[choice % 2]);
                if let Some(next) = frame.turned(self.solved, pose, which, turn) {
                    (pose, moves) = (next, moves + 1);
                }
            }
            let is_home = frame.corner(pose) == frame.corner(home)
                && piece.cells_at(pose).all(|at| piece.cells.contains(&at));
            (!is_home).then_some((pose, moves))
        })
    }
}
