//! Where one piece can get to, and by which turns. Pieces never block each other, so each is
//! searched alone.

use super::bits::Bits;
use super::rules::{Board, Move, Piece, Pose, Screw};
use crate::kit::{Cell, Layout, Size, Turn, cell};

/// The top left and bottom right of the box round some cells.
pub fn bounds(cells: impl Iterator<Item = Cell>) -> (Cell, Cell) {
    cells.fold((cell(i32::MAX, i32::MAX), cell(i32::MIN, i32::MIN)), |(low, high), at| {
        let low = cell(low.row.min(at.row), low.col.min(at.col));
        (low, cell(high.row.max(at.row), high.col.max(at.col)))
    })
}

/// What a search needs of a piece: for each way it faces, its box and its second screw, measured
/// from its first.
pub struct Frame<'a> {
    piece: &'a Piece,
    boxes: [(Cell, Cell); 4],
    second: [Cell; 4],
}

impl<'a> Frame<'a> {
    pub fn of(piece: &'a Piece) -> Self {
        let poses = [0, 1, 2, 3].map(|turns| Pose { screw: cell(0, 0), turns });
        let ((low, high), first) = (bounds(piece.cells.iter().copied()), piece.start().screw);
        let corners = |pose: Pose| {
            [low, high].map(|at| pose.carry(at.row - first.row, at.col - first.col)).into_iter()
        };
        Self {
            piece,
            boxes: poses.map(|pose| bounds(corners(pose))),
            second: poses.map(|pose| piece.screw_at(pose, piece.screws.len() - 1)),
        }
    }

    /// The top left of the piece's box.
    pub fn corner(&self, pose: Pose) -> Cell {
        let (low, _) = self.boxes[pose.facing()];
        cell(pose.screw.row + low.row, pose.screw.col + low.col)
    }

    /// The pose that has the top left of its box on `corner`.
    pub fn cornered(&self, corner: Cell, facing: usize) -> Pose {
        let (low, _) = self.boxes[facing];
        Pose { screw: cell(corner.row - low.row, corner.col - low.col), turns: facing as i32 }
    }

    /// The piece's cells when it faces this way in the target's top left corner.
    pub fn shape(&self, facing: usize) -> impl Iterator<Item = Cell> + Clone {
        self.piece.cells_at(self.cornered(cell(0, 0), facing))
    }

    /// That shape as a set of the target's cells, as far as it fits. A shift then moves it.
    pub fn stencil<const WORDS: usize>(&self, facing: usize, target: Size) -> Bits<WORDS> {
        Bits::of(self.shape(facing).filter(|&at| target.contains(at)).map(|at| target.index(at)))
    }

    /// After how many quarter turns the piece has the same shape again: 1, 2 or 4.
    pub fn period(&self) -> usize {
        let corner = self.corner(self.piece.start());
        let repeats = |&facing: &usize| {
            let mut turned = self.piece.cells_at(self.cornered(corner, facing));
            turned.all(|at| self.piece.cells.contains(&at))
        };
        [1, 2].into_iter().find(repeats).unwrap_or(4)
    }

    /// Whether the piece sticks out of the target by no more than `margin`.
    pub fn is_within(&self, pose: Pose, target: Size, margin: i32) -> bool {
        let ((low, high), at) = (self.boxes[pose.facing()], pose.screw);
        let room = (at.row + low.row).min(at.col + low.col);
        let room = room.min(target.rows - 1 - at.row - high.row);
        room.min(target.cols - 1 - at.col - high.col) >= -margin
    }

    /// The pose after a turn about one of the screws, if that stays on the workspace.
    pub fn turned(&self, board: &Board, pose: Pose, which: usize, turn: Turn) -> Option<Pose> {
        let arm = if which == 0 { cell(0, 0) } else { self.second[pose.facing()] };
        let next = pose.turned(cell(pose.screw.row + arm.row, pose.screw.col + arm.col), turn);
        self.is_within(next, board.target, board.margin).then_some(next)
    }
}

/// A pose, with the last step of a shortest way to it.
#[derive(Clone, Copy)]
pub struct Stop {
    pub pose: Pose,
    pub moves: u16,
    /// The stop before, and the screw and turn that lead from there.
    from: (u16, u8, Turn),
}

/// A breadth-first search of one piece's poses, which keeps its memory from piece to piece.
pub struct Reach<'a> {
    board: &'a Board,
    workspace: Layout,
    /// For each cell, a bit for each way that the piece has faced with its first screw there.
    seen: Vec<u8>,
    stops: Vec<Stop>,
}

impl<'a> Reach<'a> {
    pub fn new(board: &'a Board) -> Self {
        let workspace = board.workspace();
        Self { board, workspace, seen: vec![0; workspace.size.area()], stops: Vec::new() }
    }

    /// Every pose, nearest first, up to the first that `is_goal`.
    pub fn search(
        &mut self,
        frame: &Frame,
        start: Pose,
        is_goal: impl Fn(Pose) -> bool,
    ) -> &[Stop] {
        let piece = frame.piece;
        self.seen.fill(0);
        self.stops.clear();
        self.arrive(Stop { pose: start, moves: 0, from: (0, 0, Turn::Cw) });
        let mut index = 0;
        while let Some(&Stop { pose, moves, .. }) = self.stops.get(index) {
            if is_goal(pose) {
                return &self.stops[..=index];
            }
            for which in 0..piece.screws.len() {
                for turn in Turn::BOTH {
                    if let Some(pose) = frame.turned(self.board, pose, which, turn) {
                        let from = (index as u16, which as u8, turn);
                        self.arrive(Stop { pose, moves: moves + 1, from });
                    }
                }
            }
            index += 1;
        }
        &self.stops
    }

    /// The fewest moves that take a piece from a pose to the cells of its home, which it must be
    /// able to reach.
    pub fn way(&mut self, piece: usize, start: Pose, home: &[Cell]) -> Vec<Move> {
        let each = &self.board.pieces[piece];
        let (frame, (corner, _)) = (Frame::of(each), bounds(home.iter().copied()));
        let stops = self.search(&frame, start, |pose| {
            frame.corner(pose) == corner && each.cells_at(pose).all(|at| home.contains(&at))
        });
        let (mut stop, mut way) = (stops[stops.len() - 1], Vec::new());
        while stop.moves > 0 {
            let (before, which, turn) = stop.from;
            way.insert(0, Move { screw: Screw { piece, which: which.into() }, turn });
            stop = stops[usize::from(before)];
        }
        way
    }

    fn arrive(&mut self, stop: Stop) {
        let seen = &mut self.seen[self.workspace.index(stop.pose.screw)];
        if *seen >> stop.pose.facing() & 1 == 0 {
            *seen |= 1 << stop.pose.facing();
            self.stops.push(stop);
        }
    }
}

/// The fewest moves that put each piece on the cells of its home, which it must be able to reach.
pub fn route(board: &Board, homes: &[Vec<Cell>]) -> Vec<Move> {
    let (mut reach, mut route) = (Reach::new(board), Vec::new());
    for (piece, (each, home)) in board.pieces.iter().zip(homes).enumerate() {
        route.append(&mut reach.way(piece, each.start(), home));
    }
    route
}
