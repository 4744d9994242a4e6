//! Boards, moves, and where the water goes.

use super::network::Network;
use super::piece::Piece;
use super::queue::Queue;
use crate::kit::{Cell, Side, Size, Turn, cell};
use crate::words::Phrase;

/// The most columns or rows of any board.
pub const MAX_SIDE: i32 = 100;
/// Where the water comes in.
pub const SOURCE: Cell = cell(0, 0);

/// The pieces as they start. They have just the ends that a tree over the cells would have, so a
/// position that feeds every cell has no loop and no loose end.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) start: Network,
}

/// Why some masks are not a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Size,
    /// There is not one mask for each cell.
    Count,
    /// This cell's mask is not from 1 to 15.
    Mask(Cell),
    /// The pieces have this many ends, which no tree has.
    Ends(usize),
}

impl Board {
    /// A board from its masks, row by row.
    pub fn new(size: Size, masks: &[u8]) -> Result<Self, Flaw> {
        if !size.is_within(&(1..=MAX_SIDE)) {
            return Err(Flaw::Size);
        }
        if masks.len() != size.area() {
            return Err(Flaw::Count);
        }
        let (mut network, mut ends) = (Network::empty(size), 0);
        for (slot, &mask) in network.plot.slots().zip(masks) {
            if !(1..=15).contains(&mask) {
                return Err(Flaw::Mask(network.plot.cell(slot)));
            }
            network.pieces[slot] = Piece::new(mask);
            ends += usize::from(Piece::new(mask).ends());
        }
        if ends == 2 * (size.area() - 1) {
            Ok(Self { start: network })
        } else {
            Err(Flaw::Ends(ends))
        }
    }
}

/// A quarter turn of one cell. It is kept small, since a long book holds millions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    row: i8,
    col: i8,
    pub turn: Turn,
}

impl Move {
    pub const fn new(at: Cell, turn: Turn) -> Self {
        Self { row: at.row as i8, col: at.col as i8, turn }
    }

    pub const fn at(self) -> Cell {
        Cell { row: self.row as i32, col: self.col as i32 }
    }
}

#[derive(Clone, Debug)]
pub struct State {
    pub network: Network,
    pub moves: u32,
}

impl State {
    /// Turns a cell even on a won board, since an answer may pass through a win on its way.
    pub fn turn(&mut self, step: Move) -> Result<(), Phrase> {
        if !self.network.size().contains(step.at()) {
            return Err(Phrase::key("pipes.off-board"));
        }
        let piece = &mut self.network.pieces[self.network.plot.slot(step.at())];
        *piece = piece.spun(step.turn.quarters());
        self.moves += 1;
        Ok(())
    }
}

/// The cells that the source feeds.
pub struct Water {
    /// By slot.
    pub fed: Vec<bool>,
    pub count: usize,
}

impl Network {
    /// Water crosses between two cells only where both are open towards each other.
    pub fn water(&self) -> Water {
        let (plot, mut count) = (self.plot, 0);
        let (mut fed, mut queue) = (vec![false; self.pieces.len()], Queue::new(plot.room()));
        fed[plot.slot(SOURCE)] = true;
        queue.push_if(true, plot.slot(SOURCE));
        while let Some(slot) = queue.pop() {
            count += 1;
            let piece = self.pieces[slot];
            for side in Side::ALL {
                let next = plot.step(slot, side);
                let joined = piece.opens(side) & self.pieces[next].opens(side.opposite());
                queue.push_if(joined & !fed[next], next);
                fed[next] |= joined;
            }
        }
        Water { fed, count }
    }

    pub fn is_won(&self) -> bool {
        self.water().count == self.size().area()
    }
}
