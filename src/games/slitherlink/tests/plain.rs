//! A slow solver that shares nothing with the real one: it tries every set of cells as the inside.

use crate::games::slitherlink::rules::Board;
use crate::kit::{Cell, Side, Size, cell, size};

/// The cells inside a loop, a bit each.
#[derive(Clone, Copy)]
pub struct Inside(Size, u32);

impl Inside {
    fn has(self, at: Cell) -> bool {
        self.0.contains(at) && self.1 >> self.0.index(at) & 1 == 1
    }

    pub fn sides(self, at: Cell) -> u8 {
        Side::ALL.iter().filter(|&&side| self.has(at) != self.has(at.step(side))).count() as u8
    }

    /// Whether the edge at a place of the lattice is a line.
    pub fn has_line(self, edge: Cell) -> bool {
        let before = cell((edge.row - 1).div_euclid(2), (edge.col - 1).div_euclid(2));
        self.has(before) != self.has(cell(edge.row / 2, edge.col / 2))
    }

    pub fn solves(self, board: &Board) -> bool {
        self.0
            .cells()
            .zip(&board.clues)
            .all(|(at, clue)| clue.is_none_or(|clue| clue == self.sides(at)))
    }

    /// There is one loop just when the inside and the outside are each in one piece.
    fn is_loop(self) -> bool {
        let Some(first) = self.0.cells().find(|&at| self.has(at)) else { return false };
        let ringed = size(self.0.cols + 2, self.0.rows + 2);
        let mut reached = vec![false; ringed.area()];
        let mut waiting = vec![first, cell(-1, -1)];
        while let Some(at) = waiting.pop() {
            let shifted = cell(at.row + 1, at.col + 1);
            if ringed.contains(shifted)
                && !std::mem::replace(&mut reached[ringed.index(shifted)], true)
            {
                let beside = Side::ALL.map(|side| at.step(side));
                waiting.extend(beside.into_iter().filter(|&next| self.has(next) == self.has(at)));
            }
        }
        !reached.contains(&false)
    }
}

pub fn all_loops(size: Size) -> Vec<Inside> {
    (0..1 << size.area())
        .map(|cells| Inside(size, cells))
        .filter(|inside| inside.is_loop())
        .collect()
}

#[test]
fn it_finds_the_known_number_of_loops() {
    assert_eq!([2, 3].map(|side| all_loops(size(side, side)).len()), [13, 213]);
}
