//! Boards, the four kinds of Sudoku, and the win condition.

use crate::kit::board::regions::{CellSet, Regions};
use crate::kit::logic::{EMPTY, Value, Values, members};
use crate::kit::{Size, size};
use std::ops::Range;
use std::sync::Arc;

pub const SIDES: [usize; 4] = [4, 6, 9, 16];
pub const MOST_DIGITS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Classic,
    X,
    Jigsaw,
    Killer,
}

impl Kind {
    /// Codes hold their places in this list.
    pub const ALL: [Self; 4] = [Self::Classic, Self::X, Self::Jigsaw, Self::Killer];

    pub const fn name(self) -> &'static str {
        ["classic", "x", "jigsaw", "killer"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub rules: Arc<Rules>,
    /// By cell, and none above the side.
    pub givens: Vec<Value>,
}

/// All of a board but its givens. A *house* is a set of cells that holds each digit once, and a
/// cell's *peers* are those that share a house or a cage with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub kind: Kind,
    pub side: usize,
    pub regions: Regions,
    /// None, but in a killer.
    pub cages: Regions,
    /// By cage.
    pub sums: Vec<u8>,
    /// The regions, the rows, the columns, and then any diagonals.
    pub houses: Vec<CellSet>,
    /// By cell: its houses, as bits.
    pub houses_of: Vec<u64>,
    /// By cell.
    pub peers: Vec<CellSet>,
}

/// The boxes of a board with one of [`SIDES`]. Those of a 6x6 are three wide and two high.
pub fn boxes(side: usize) -> Regions {
    let height = side.isqrt();
    let box_of = |cell: usize| (cell / side / height, cell % side / (side / height));
    Regions::joining(size(side as i32, side as i32), |a, b| box_of(a) == box_of(b))
}

impl Rules {
    /// Rules without cages. `None` unless each region has as many cells as a row.
    pub fn new(kind: Kind, regions: Regions) -> Option<Self> {
        let side = regions.size().cols as usize;
        let line = |first: usize, stride: usize| {
            (0..side).map(|n| first + n * stride).collect::<CellSet>()
        };
        let mut houses = regions.all().to_vec();
        if houses.iter().any(|region| region.count() != side) {
            return None;
        }
        houses.extend((0..side).map(|row| line(row * side, 1)));
        houses.extend((0..side).map(|col| line(col, side)));
        if kind == Kind::X {
            houses.extend([line(0, side + 1), line(side - 1, side - 1)]);
        }
        let (mut houses_of, mut peers) = (vec![0; side * side], vec![CellSet::NONE; side * side]);
        for (number, &house) in houses.iter().enumerate() {
            house.iter().for_each(|cell| houses_of[cell] |= 1 << number);
            make_peers(house, &mut peers);
        }
        let (cages, sums) = (Regions::NONE, Vec::new());
        Some(Self { kind, side, regions, cages, sums, houses, houses_of, peers })
    }

    /// Adds cages, each of which [has a sum that it can make](Rules::can_make).
    pub fn with_cages(mut self, cages: Regions, sums: Vec<u8>) -> Self {
        cages.all().iter().for_each(|&cage| make_peers(cage, &mut self.peers));
        Self { cages, sums, ..self }
    }

    /// Whether so many different digits can add up to `sum`.
    pub fn can_make(&self, sum: usize, count: usize) -> bool {
        let least = count * (count + 1) / 2;
        count <= self.side && (least..=least + count * (self.side - count)).contains(&sum)
    }

    /// What the digits of a house add up to.
    pub const fn house_sum(&self) -> usize {
        self.side * (self.side + 1) / 2
    }

    pub const fn size(&self) -> Size {
        self.regions.size()
    }

    pub fn digits(&self) -> Range<Value> {
        1..self.side as Value + 1
    }

    /// The houses that are regions.
    pub const fn region_houses(&self) -> Range<usize> {
        0..self.side
    }

    /// The houses that are rows, columns or diagonals.
    pub const fn lines(&self) -> Range<usize> {
        self.side..self.houses.len()
    }

    pub const fn rows(&self) -> Range<usize> {
        self.side..2 * self.side
    }

    pub const fn columns(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    pub const fn diagonals(&self) -> Range<usize> {
        3 * self.side..self.houses.len()
    }

    /// The cells of each house that a cell is in.
    pub fn houses_through(&self, cell: usize) -> impl Iterator<Item = CellSet> {
        members(self.houses_of[cell]).map(|house| self.houses[house])
    }

    /// The cells that are peers of every one of these.
    pub fn seen_by_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::all(self.size()), |seen, cell| seen & self.peers[cell])
    }

    pub fn is_won(&self, entries: &[Value]) -> bool {
        let differ = |cells: &CellSet| {
            let mut held = Values::NONE;
            cells.iter().all(|cell| {
                let before = held;
                held = held.plus(Values::only(entries[cell]));
                held != before
            })
        };
        !entries.contains(&EMPTY)
            && self.houses.iter().chain(self.cages.all()).all(differ)
            && self.sums_hold(entries)
    }

    /// Whether every cage adds up.
    pub fn sums_hold(&self, entries: &[Value]) -> bool {
        let mut cages = self.cages.all().iter().zip(&self.sums);
        cages.all(|(&cage, &sum)| sum_of(cage, entries) == i32::from(sum))
    }

    /// The digits that a peer repeats, and those of a cage that is over its sum, or full and under.
    pub fn clashes(&self, entries: &[Value]) -> CellSet {
        let filled: CellSet = (0..entries.len()).filter(|&cell| entries[cell] != EMPTY).collect();
        let is_repeated =
            |&cell: &usize| self.peers[cell].iter().any(|peer| entries[peer] == entries[cell]);
        let mut clashes: CellSet = filled.iter().filter(is_repeated).collect();
        for (&cage, &sum) in self.cages.all().iter().zip(&self.sums) {
            let held = sum_of(cage, entries);
            if held > i32::from(sum) || (held < i32::from(sum) && cage.is_within(filled)) {
                clashes |= cage & filled;
            }
        }
        clashes
    }
}

fn make_peers(cells: CellSet, peers: &mut [CellSet]) {
    cells.iter().for_each(|cell| peers[cell] |= cells - CellSet::only(cell));
}

/// What the entries in these cells add up to.
pub fn sum_of(cells: CellSet, entries: &[Value]) -> i32 {
    cells.iter().map(|cell| i32::from(entries[cell])).sum()
}
