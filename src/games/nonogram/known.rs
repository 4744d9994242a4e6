//! What a solver knows, the sweeps of line logic that grade a board, and the choice of a guess.

use super::line::{Clue, Marks};
use super::rules::{Board, Grid};
use super::techniques::LADDER;
use crate::kit::board::Line;
use crate::kit::logic::{
    Contradiction, EMPTY, Fact, Knowledge, NO, Technique, Value, YES, members,
};
use crate::kit::{Cell, Side, Size};
use std::sync::Arc;

#[derive(Clone)]
pub struct Known {
    pub size: Size,
    clues: Arc<[Clue]>,
    filled: Grid,
    crossed: Grid,
    /// The rows and the columns, as bits, that have changed since line logic last looked at them.
    stale: [u64; 2],
    /// How many cells are not settled.
    pub open: usize,
}

impl Known {
    pub fn of(board: &Board) -> Self {
        let (size, clues) = (board.size, board.clues.clone());
        let (filled, crossed) = (Grid::empty(size), Grid::empty(size));
        let stale = [size.rows, size.cols].map(super::line::first_cells);
        Self { size, clues, filled, crossed, stale, open: size.area() }
    }

    pub fn clue(&self, line: Line) -> Clue {
        self.clues[line.index(self.size)]
    }

    pub const fn marks(&self, line: Line) -> Marks {
        Marks { filled: self.filled.line(line), crossed: self.crossed.line(line) }
    }

    pub const fn is_open(&self, at: Cell) -> bool {
        self.size.contains(at) && !self.filled.has(at) && !self.crossed.has(at)
    }

    pub fn stale_lines(&self, is_column: bool) -> impl Iterator<Item = Line> + use<> {
        let numbers = members(self.stale[usize::from(is_column)]);
        numbers.map(move |number| Line { is_column, number: number as i32 })
    }

    /// The cells that line logic newly settles in a line. If there are none, it is stale no longer.
    pub fn news(&mut self, line: Line) -> Result<Marks, Contradiction> {
        let marks = self.marks(line);
        let Marks { filled, crossed } = self.clue(line).deduce(line.length(self.size), marks)?;
        if (Marks { filled, crossed }) == marks {
            self.stale[usize::from(line.is_column)] &= !(1 << line.number);
        }
        Ok(Marks { filled: filled & !marks.filled, crossed: crossed & !marks.crossed })
    }

    fn settle(&mut self, at: Cell, mark: Value) {
        if mark == YES { &mut self.filled } else { &mut self.crossed }.flip(at);
        self.stale[0] |= 1 << at.row;
        self.stale[1] |= 1 << at.col;
        self.open -= 1;
    }

    /// Sweeps the rows and the columns in turn until they yield no more. Gives the effort: the cells
    /// that were still open, added up over the sweeps. The less each sweep yields, the more that is.
    pub fn sweep(&mut self) -> Result<usize, Contradiction> {
        let (mut effort, mut is_column) = (0, false);
        while self.stale != [0; 2] {
            effort += self.open;
            for line in self.stale_lines(is_column) {
                let Marks { filled, crossed } = self.news(line)?;
                members(filled).for_each(|along| self.settle(line.cell(along), YES));
                members(crossed).for_each(|along| self.settle(line.cell(along), NO));
            }
            self.stale[usize::from(is_column)] = 0;
            is_column = !is_column;
        }
        Ok(effort)
    }

    /// How many cells line logic leaves open after a guess. `None` if it proves the guess wrong.
    fn open_after(&self, at: Cell, mark: Value) -> Option<usize> {
        let mut supposed = self.clone();
        supposed.settle(at, mark);
        supposed.sweep().ok().map(|_| supposed.open)
    }
}

impl Knowledge for Known {
    const LADDER: &[Technique<Self>] = LADDER;

    fn value(&self, target: usize) -> Value {
        let at = self.size.cell(target);
        match (self.filled.has(at), self.crossed.has(at)) {
            (true, _) => YES,
            (false, true) => NO,
            (false, false) => EMPTY,
        }
    }

    fn learn(&mut self, fact: Fact) -> Result<(), Contradiction> {
        match fact {
            Fact::Is(target, mark) if self.value(target) == EMPTY => {
                self.settle(self.size.cell(target), mark);
                Ok(())
            }
            _ => Err(Contradiction),
        }
    }

    fn is_solved(&self) -> bool {
        self.open == 0 && self.filled.clues() == self.clues
    }

    /// Tries the cells in the corners of the open parts both ways. It takes one that can go only one
    /// way, or else the one that settles most even when it goes the worse way.
    fn branches(&self) -> Option<[Fact; 2]> {
        let open_beside =
            |at: Cell| Side::ALL.iter().filter(|&&side| self.is_open(at.step(side))).count();
        let mut best = None;
        for at in self.size.cells().filter(|&at| self.is_open(at) && open_beside(at) <= 2) {
            let outcomes = self.open_after(at, YES).zip(self.open_after(at, NO));
            let left = outcomes.map_or(0, |(filled, crossed)| filled.max(crossed));
            if best.is_none_or(|(fewest, _)| left < fewest) {
                best = Some((left, self.size.index(at)));
            }
            if left == 0 {
                break;
            }
        }
        best.map(|(_, target)| [Fact::Is(target, YES), Fact::Is(target, NO)])
    }
}
