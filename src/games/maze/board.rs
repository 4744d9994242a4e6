//! A maze's corridors, and the ways through them.

use crate::kit::{Cell, Side, Size};
use std::ops::RangeInclusive;

/// The lengths that a board's sides may have. Those under 5 are only for boards written by hand.
pub const SIDES: RangeInclusive<i32> = 2..=100;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    /// Each cell's open sides: north 1, east 2, south 4 and west 8. Neighbours agree, no side opens
    /// off the board, and a cell with none is outside the shape.
    pub masks: Vec<u8>,
    pub start: Cell,
    pub end: Cell,
}

pub const fn bit(side: Side) -> u8 {
    1 << side as u8
}

/// Every wall between two cells, once.
pub fn inner_walls(size: Size) -> impl Iterator<Item = (Cell, Side)> {
    let all = size.cells().flat_map(|at| [(at, Side::East), (at, Side::South)]);
    all.filter(move |&(at, side)| size.contains(at.step(side)))
}

/// A search outwards from one cell.
pub struct Flood {
    /// The cells reached, nearest first.
    #[cfg_attr(not(feature = "press"), expect(dead_code, reason = "only the generator reads it"))]
    pub order: Vec<Cell>,
    /// By index: how many cells the way there has, counting both ends; 0 if there is none.
    pub lengths: Vec<u16>,
}

impl Flood {
    /// Goes wherever `masks` are open, by ways of at most `most` cells.
    pub fn new(size: Size, masks: &[u8], from: Cell, most: u16) -> Self {
        let (mut order, mut lengths) = (vec![from], vec![0; masks.len()]);
        lengths[size.index(from)] = 1;
        let mut done = 0;
        while let Some(&at) = order.get(done) {
            let (mask, length) = (masks[size.index(at)], lengths[size.index(at)]);
            for side in Side::ALL {
                let next = at.step(side);
                if mask & bit(side) != 0 && length < most && lengths[size.index(next)] == 0 {
                    lengths[size.index(next)] = length + 1;
                    order.push(next);
                }
            }
            done += 1;
        }
        Self { order, lengths }
    }
}

impl Board {
    /// A board with no corridors yet.
    pub fn walled(size: Size, start: Cell, end: Cell) -> Self {
        Self { size, masks: vec![0; size.area()], start, end }
    }

    pub fn mask(&self, at: Cell) -> u8 {
        if self.size.contains(at) { self.masks[self.size.index(at)] } else { 0 }
    }

    pub fn is_inside(&self, at: Cell) -> bool {
        self.mask(at) != 0
    }

    pub fn is_open(&self, at: Cell, side: Side) -> bool {
        self.mask(at) & bit(side) != 0
    }

    /// Whether the entrance and the exit are two different cells of the maze.
    pub fn has_both_ends(&self) -> bool {
        self.start != self.end && self.is_inside(self.start) && self.is_inside(self.end)
    }

    /// Takes down the wall between a cell and its neighbour.
    pub fn open(&mut self, at: Cell, side: Side) {
        self.masks[self.size.index(at)] |= bit(side);
        self.masks[self.size.index(at.step(side))] |= bit(side.opposite());
    }

    /// Puts that wall back.
    #[cfg(feature = "press")]
    pub fn shut(&mut self, at: Cell, side: Side) {
        self.masks[self.size.index(at)] &= !bit(side);
        self.masks[self.size.index(at.step(side))] &= !bit(side.opposite());
    }

    /// The cells one step from this one.
    pub fn ways(&self, at: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mask = self.mask(at);
        Side::ALL
            .into_iter()
            .filter(move |&side| mask & bit(side) != 0)
            .map(move |side| at.step(side))
    }

    /// Whether a walker has to choose here, or can go no further.
    pub fn is_stop(&self, at: Cell) -> bool {
        self.mask(at).count_ones() != 2 || at == self.start || at == self.end
    }

    /// The shortest way between two cells, both included, if one has at most `most` cells.
    pub fn way(&self, from: Cell, to: Cell, most: u16) -> Option<Vec<Cell>> {
        let flood = Flood::new(self.size, &self.masks, to, most);
        let length = |at| flood.lengths[self.size.index(at)];
        let (mut way, mut at) = (vec![from], from);
        while at != to {
            at = self.ways(at).find(|&next| length(next) > 0 && length(next) + 1 == length(at))?;
            way.push(at);
        }
        Some(way)
    }

    /// The shortest way from the entrance to the exit.
    pub fn route(&self) -> Option<Vec<Cell>> {
        self.way(self.start, self.end, u16::MAX)
    }

    /// The side on which the entrance or the exit opens to the outside, if it has one. A side with
    /// a clear way to the board's edge is best, and then the one nearest to that edge.
    pub fn door(&self, at: Cell) -> Option<Side> {
        let hindrance = |&side: &Side| {
            let (mut beyond, mut cost) = (at.step(side), 0);
            while self.size.contains(beyond) {
                cost += if self.is_inside(beyond) { *SIDES.end() } else { 1 };
                beyond = beyond.step(side);
            }
            cost
        };
        let sides = [Side::North, Side::South, Side::West, Side::East];
        sides.into_iter().filter(|&side| !self.is_inside(at.step(side))).min_by_key(hindrance)
    }
}
