//! Pieces, screws and turns, and what makes a board well formed.

use crate::kit::{Cell, Layout, Side, Size, Turn, cell, size};
use crate::words::Phrase;

pub const MAX_SIDE: i32 = 20;
pub const MAX_MARGIN: i32 = 10;
pub const MAX_PIECES: usize = 40;

/// Cell `A1` is the target's top left, so the margin above and left of it is negative.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub target: Size,
    pub margin: i32,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Where they start.
    pub cells: Vec<Cell>,
    /// One or two indexes into `cells`.
    pub screws: Vec<usize>,
}

/// Where a piece lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The cell under its first screw.
    pub screw: Cell,
    /// Quarter turns clockwise since the start. They count on past a full circle, for the glide.
    pub turns: i32,
}

#[derive(Clone, Debug)]
pub struct State {
    pub poses: Vec<Pose>,
    pub moves: u32,
}

/// A piece of the board, and which of its screws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screw {
    pub piece: usize,
    pub which: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub screw: Screw,
    pub turn: Turn,
}

/// Why a board is not well formed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Size,
    Margin,
    PieceCount,
    Area,
    Piece(usize, PieceFlaw),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceFlaw {
    ScrewCount,
    ScrewOff,
    OffWorkspace,
    CellTwice,
    Broken,
}

impl Pose {
    /// Which of the four ways the piece faces.
    pub const fn facing(self) -> usize {
        (self.turns & 3) as usize
    }

    /// Where the cell lies that started this far from the first screw.
    pub const fn carry(self, down: i32, across: i32) -> Cell {
        let (down, across) = match self.facing() {
            0 => (down, across),
            1 => (across, -down),
            2 => (-down, -across),
            _ => (-across, down),
        };
        cell(self.screw.row + down, self.screw.col + across)
    }

    #[must_use]
    pub const fn turned(self, about: Cell, turn: Turn) -> Self {
        Self { screw: self.screw.turned(about, turn), turns: self.turns + turn.quarters() }
    }
}

impl Piece {
    /// Whether it has two screws, and so can walk away from where it starts.
    pub fn walks(&self) -> bool {
        self.screws.len() > 1
    }

    pub fn start(&self) -> Pose {
        Pose { screw: self.cells[self.screws[0]], turns: 0 }
    }

    pub fn cells_at(&self, pose: Pose) -> impl Iterator<Item = Cell> + Clone {
        let first = self.start().screw;
        self.cells.iter().map(move |at| pose.carry(at.row - first.row, at.col - first.col))
    }

    pub fn screw_at(&self, pose: Pose, which: usize) -> Cell {
        let (first, at) = (self.start().screw, self.cells[self.screws[which]]);
        pose.carry(at.row - first.row, at.col - first.col)
    }

    pub fn flaw(&self, workspace: &Layout) -> Option<PieceFlaw> {
        let cells = &self.cells;
        if !matches!(self.screws[..], [_] | [_, _]) || self.screws.first() == self.screws.get(1) {
            Some(PieceFlaw::ScrewCount)
        } else if self.screws.iter().any(|&screw| screw >= cells.len()) {
            Some(PieceFlaw::ScrewOff)
        } else if !cells.iter().all(|&at| workspace.contains(at)) {
            Some(PieceFlaw::OffWorkspace)
        } else if (1..cells.len()).any(|index| cells[..index].contains(&cells[index])) {
            Some(PieceFlaw::CellTwice)
        } else {
            let joined = flood(cells[0], &mut |at| cells.contains(&at));
            (joined.len() < cells.len()).then_some(PieceFlaw::Broken)
        }
    }
}

/// The cells joined to `first`, breadth first. `belongs` is asked once about each neighbour.
pub fn flood(first: Cell, belongs: &mut dyn FnMut(Cell) -> bool) -> Vec<Cell> {
    let mut joined = Vec::with_capacity(16);
    joined.push(first);
    let mut done = 0;
    while let Some(&from) = joined.get(done) {
        for side in Side::ALL {
            let next = from.step(side);
            // It was asked about already if it lies beside an earlier cell, or is one.
            let nearest = joined[..done].iter().map(|earlier| earlier.distance(next)).min();
            if nearest.is_none_or(|distance| distance > 1) && belongs(next) {
                joined.push(next);
            }
        }
        done += 1;
    }
    joined
}

impl Board {
    /// The target and its margin.
    pub fn workspace(&self) -> Layout {
        let (target, margin) = (self.target, self.margin);
        let bare = Layout::bare(size(target.cols + 2 * margin, target.rows + 2 * margin));
        Layout { first: cell(-margin, -margin), home: target.centre(), ..bare }
    }

    /// How many cells the pieces have between them.
    pub fn area(&self) -> usize {
        self.pieces.iter().map(|piece| piece.cells.len()).sum()
    }

    pub fn flaw(&self) -> Option<Flaw> {
        if !self.target.is_within(&(1..=MAX_SIDE)) {
            Some(Flaw::Size)
        } else if !(0..=MAX_MARGIN).contains(&self.margin) {
            Some(Flaw::Margin)
        } else if !(1..=MAX_PIECES).contains(&self.pieces.len()) {
            Some(Flaw::PieceCount)
        } else if self.area() != self.target.area() {
            Some(Flaw::Area)
        } else {
            let (workspace, mut pieces) = (self.workspace(), self.pieces.iter().enumerate());
            pieces.find_map(|(index, piece)| Some(Flaw::Piece(index, piece.flaw(&workspace)?)))
        }
    }

    pub fn start(&self) -> State {
        State { poses: self.pieces.iter().map(Piece::start).collect(), moves: 0 }
    }

    /// Every screw, piece by piece.
    pub fn screws(&self) -> Vec<Screw> {
        let mut screws = Vec::new();
        for (piece, each) in self.pieces.iter().enumerate() {
            screws.extend((0..each.screws.len()).map(|which| Screw { piece, which }));
        }
        screws
    }

    pub fn has(&self, screw: Screw) -> bool {
        self.pieces.get(screw.piece).is_some_and(|piece| screw.which < piece.screws.len())
    }

    pub fn screw_at(&self, state: &State, screw: Screw) -> Cell {
        self.pieces[screw.piece].screw_at(state.poses[screw.piece], screw.which)
    }

    /// The cells that a piece covers in a pose.
    pub fn cells_at(&self, piece: usize, pose: Pose) -> Vec<Cell> {
        self.pieces[piece].cells_at(pose).collect()
    }

    /// Where a move would put its piece, unless that is off the workspace.
    pub fn landing(&self, state: &State, Move { screw, turn }: Move) -> Option<Pose> {
        let pose = state.poses[screw.piece].turned(self.screw_at(state, screw), turn);
        let workspace = self.workspace();
        self.pieces[screw.piece].cells_at(pose).all(|at| workspace.contains(at)).then_some(pose)
    }

    pub fn apply(&self, state: &mut State, step: Move) -> Result<(), Phrase> {
        if !self.has(step.screw) {
            return Err(Phrase::key("polypivot.no-such-screw"));
        }
        let refusal = || Phrase::key("polypivot.refused").with(step.screw.piece + 1);
        state.poses[step.screw.piece] = self.landing(state, step).ok_or_else(refusal)?;
        state.moves += 1;
        Ok(())
    }
}
