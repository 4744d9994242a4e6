//! Boards, the win condition, and the ways in which marks break the rules.

use crate::kit::board::{Feature, lattice_of};
use crate::kit::logic::{NO, Sets, Value, YES};
use crate::kit::{Cell, Side, Size};
use std::ops::RangeInclusive;

/// The sides of a board that can be read. A row of its lattice must fit one word.
pub const SIDES: RangeInclusive<i32> = 1..=30;
/// Other programs' boards may hold a 4, though its loop is then that one cell.
pub const HIGHEST_CLUE: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    /// One for each cell, row by row.
    pub clues: Vec<Option<u8>>,
}

impl Board {
    pub const fn lattice(&self) -> Size {
        lattice_of(self.size)
    }

    /// Each clue, after its place.
    pub fn placed_clues(&self) -> impl Iterator<Item = (Cell, u8)> {
        let cells = self.size.cells().zip(&self.clues);
        cells.filter_map(|(at, &clue)| Some((Feature::Cell(at).place(), clue?)))
    }

    pub const fn marked<'a>(&'a self, entries: &'a [Value]) -> Marked<'a> {
        Marked { board: self, lattice: self.lattice(), entries }
    }
}

/// A board with lines and crosses on it.
pub struct Marked<'a> {
    board: &'a Board,
    lattice: Size,
    entries: &'a [Value],
}

impl Marked<'_> {
    fn holds(&self, edge: Cell, mark: Value) -> bool {
        self.lattice.contains(edge) && self.entries[self.lattice.index(edge)] == mark
    }

    /// How many of the edges round a cell or a dot have this mark.
    pub fn count(&self, at: Cell, mark: Value) -> u8 {
        Side::ALL.into_iter().filter(|&side| self.holds(at.step(side), mark)).count() as u8
    }

    /// The edges that have a line.
    pub fn lines(&self) -> impl Iterator<Item = Cell> {
        let targets = (0..self.entries.len()).filter(|&target| self.entries[target] == YES);
        targets.map(|target| self.lattice.cell(target))
    }

    /// The dots of the loop, clockwise from the first. `None` unless the lines are one loop that
    /// never touches itself.
    pub fn circuit(&self) -> Option<Vec<Cell>> {
        let [start, _] = Feature::ends(self.lines().next()?);
        let (mut dots, mut at, mut came_from) = (Vec::new(), start, Side::South);
        while dots.is_empty() || at != start {
            if self.count(at, YES) != 2 {
                return None;
            }
            dots.push(at);
            let leads_on = |&side: &Side| side != came_from && self.holds(at.step(side), YES);
            let side = Side::ALL.into_iter().find(leads_on)?;
            (at, came_from) = (at.step(side).step(side), side.opposite());
        }
        (dots.len() == self.lines().count()).then_some(dots)
    }

    pub fn is_won(&self) -> bool {
        self.board.placed_clues().all(|(at, clue)| self.count(at, YES) == clue)
            && self.circuit().is_some()
    }

    /// Clues with too many lines or crosses, dots where lines branch, and loops closed too soon.
    pub fn clashes(&self) -> Vec<Cell> {
        let is_broken =
            |&(at, clue): &(Cell, u8)| self.count(at, YES) > clue || self.count(at, NO) > 4 - clue;
        let mut clashes = self.stray_loop();
        clashes.extend(self.board.placed_clues().filter(is_broken).map(|(at, _)| at));
        clashes.extend(dots(self.lattice).filter(|&dot| self.count(dot, YES) > 2));
        clashes
    }

    /// The edges of a closed path, if there are other lines besides.
    fn stray_loop(&self) -> Vec<Cell> {
        let ends = |edge| Feature::ends(edge).map(|dot| self.lattice.index(dot));
        let (mut paths, mut closed) = (Sets::new(self.entries.len()), None);
        for [from, to] in self.lines().map(ends) {
            if !paths.join(from, to) {
                closed.get_or_insert(from);
            }
        }
        let Some(closed) = closed.map(|dot| paths.root(dot)) else { return Vec::new() };
        let stray: Vec<_> =
            self.lines().filter(|&edge| paths.root(ends(edge)[0]) == closed).collect();
        if stray.len() < self.lines().count() { stray } else { Vec::new() }
    }
}

/// Every dot of a lattice.
pub fn dots(lattice: Size) -> impl Iterator<Item = Cell> {
    lattice.cells().filter(|at| at.row % 2 == 0 && at.col % 2 == 0)
}
