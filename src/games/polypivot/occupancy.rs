//! Which pieces lie on each cell of the workspace. The win and the picture both come from this.

use super::rules::{Board, State};
use crate::kit::{Cell, Layout, Size};

/// A set of pieces for each cell, a bit a piece.
pub struct Occupancy {
    target: Size,
    workspace: Layout,
    cells: Vec<u64>,
}

impl Occupancy {
    pub fn empty(board: &Board) -> Self {
        let workspace = board.workspace();
        Self { target: board.target, workspace, cells: vec![0; workspace.size.area()] }
    }

    pub fn of(board: &Board, state: &State) -> Self {
        let mut occupancy = Self::empty(board);
        for (index, (piece, &pose)) in board.pieces.iter().zip(&state.poses).enumerate() {
            piece.cells_at(pose).for_each(|at| occupancy.add(index, at));
        }
        occupancy
    }

    pub fn add(&mut self, piece: usize, at: Cell) {
        self.cells[self.workspace.index(at)] |= 1 << piece;
    }

    /// Whether some piece other than this one lies on a cell.
    pub fn has_other(&self, piece: usize, at: Cell) -> bool {
        self.at(at) & !(1 << piece) != 0
    }

    pub fn at(&self, at: Cell) -> u64 {
        if self.workspace.contains(at) { self.cells[self.workspace.index(at)] } else { 0 }
    }

    pub fn covered_once(&self) -> usize {
        self.target.cells().filter(|&at| self.at(at).is_power_of_two()).count()
    }

    /// The pieces have as many cells as the target, so a cover leaves nothing outside.
    pub fn is_cover(&self) -> bool {
        self.covered_once() == self.target.area()
    }

    /// How many of a piece's cells are outside the target, and how many inside it are shared.
    pub fn trouble(&self, piece: usize, cells: &[Cell]) -> (usize, usize) {
        let inside = cells.iter().filter(|&&at| self.target.contains(at));
        let shared = inside.clone().filter(|&&at| self.has_other(piece, at)).count();
        (cells.len() - inside.count(), shared)
    }
}
