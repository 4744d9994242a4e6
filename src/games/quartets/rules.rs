//! The board, swaps, locked rows, and the count of swaps that a deal needs.

use super::group::{Face, Group};
use crate::kit::{Cell, Size, Status, size};
use crate::words::Phrase;
use std::sync::Arc;

pub const FEWEST_ROWS: usize = 2;
pub const MOST_ROWS: usize = 8;
pub const HIGHEST_LIMIT: u32 = 999;

/// One of a board's tiles: four times its group's index, plus its slot in that group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile(pub u8);

impl Tile {
    pub const fn new(group: usize, slot: usize) -> Self {
        Self((group * 4 + slot) as u8)
    }

    pub const fn group(self) -> usize {
        self.0 as usize / 4
    }

    pub const fn slot(self) -> usize {
        self.0 as usize % 4
    }
}

/// How many tiles of each group (second index) each row (first index) holds.
pub type Counts = [[u8; MOST_ROWS]; MOST_ROWS];

pub fn counts(tiles: &[Tile]) -> Counts {
    let mut counts = Counts::default();
    for (index, tile) in tiles.iter().enumerate() {
        counts[index / 4][tile.group()] += 1;
    }
    counts
}

/// A deal. It has as many rows as groups, and holds each of their tiles once.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// In the order in which the tiles first show them.
    pub groups: Vec<Arc<Group>>,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// The number of moves after which the game is lost.
    pub limit: u32,
}

impl Board {
    /// Renumbers the groups in reading order, so that one deal is always one value.
    pub fn new(groups: &[Arc<Group>], tiles: &[Tile], limit: u32) -> Self {
        let mut board = Self { groups: Vec::new(), tiles: Vec::new(), limit };
        let mut numbers = [None; MOST_ROWS];
        for tile in tiles {
            let number = *numbers[tile.group()].get_or_insert_with(|| {
                board.groups.push(groups[tile.group()].clone());
                board.groups.len() - 1
            });
            board.tiles.push(Tile::new(number, tile.slot()));
        }
        board
    }

    pub fn rows(&self) -> usize {
        self.groups.len()
    }

    pub fn size(&self) -> Size {
        size(4, self.rows() as i32)
    }

    pub fn face(&self, tile: Tile) -> &Face {
        &self.groups[tile.group()].faces[tile.slot()]
    }

    /// How many tiles each head start has, largest first. On a board drawn by hand, only one a
    /// row and one a group count, since finishing one of two would break the other.
    pub fn head_starts(&self) -> Vec<u8> {
        let (mut counts, mut starts) = (counts(&self.tiles), Vec::new());
        for together in (2..=4).rev() {
            for row in 0..self.rows() {
                if let Some(group) = counts[row].iter().position(|&count| count == together) {
                    starts.push(together);
                    counts[row] = Default::default();
                    counts.iter_mut().for_each(|row| row[group] = 0);
                }
            }
        }
        starts
    }

    pub fn needed(&self) -> u32 {
        needed(self.rows(), &self.head_starts())
    }
}

/// The swaps that finish the groups one by one, given head starts with the largest first. Each
/// swap brings one tile home, and the last group finishes itself.
pub fn needed(rows: usize, head_starts: &[u8]) -> u32 {
    (0..rows - 1).map(|group| 4 - u32::from(*head_starts.get(group).unwrap_or(&1))).sum()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap(pub Cell, pub Cell);

impl Swap {
    pub fn name(self) -> String {
        self.0.name() + "↔" + &self.1.name()
    }

    /// Reads [`Swap::name`], or the same with a sign that a keyboard has.
    pub fn named(text: &str) -> Option<Self> {
        let (first, rest) = text.split_at_checked(2)?;
        let (sign, second) = rest.split_at_checked(rest.len().checked_sub(2)?)?;
        let swap = Self(Cell::named(first)?, Cell::named(second)?);
        matches!(sign, "↔" | "↔\u{fe0f}" | "-" | "<->" | "<>").then_some(swap)
    }
}

#[derive(Clone, Debug)]
pub struct State {
    /// Row by row.
    pub tiles: Vec<Tile>,
    swaps: u32,
    /// Swaps that were taken back, and still count.
    pub undone: u32,
    limit: u32,
}

impl State {
    pub fn start(board: &Board) -> Self {
        Self { tiles: board.tiles.clone(), swaps: 0, undone: 0, limit: board.limit }
    }

    pub fn size(&self) -> Size {
        size(4, self.tiles.len() as i32 / 4)
    }

    pub fn tile(&self, at: Cell) -> Tile {
        self.tiles[self.size().index(at)]
    }

    pub fn place_of(&self, tile: Tile) -> Cell {
        self.size().cell(self.tiles.iter().position(|&other| other == tile).unwrap_or_default())
    }

    /// The group that fills this row, if one does.
    pub fn locked(&self, row: i32) -> Option<usize> {
        let tiles = &self.tiles[row as usize * 4..][..4];
        let group = tiles[0].group();
        tiles.iter().all(|tile| tile.group() == group).then_some(group)
    }

    pub fn locked_rows(&self) -> u32 {
        (0..self.size().rows).filter(|&row| self.locked(row).is_some()).count() as u32
    }

    pub fn spent(&self) -> u32 {
        self.swaps.saturating_add(self.undone)
    }

    pub fn status(&self) -> Status {
        if self.locked_rows() == self.size().rows as u32 {
            Status::Won
        } else if self.spent() >= self.limit {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Says why the tile at `at` cannot be moved, if it cannot.
    pub fn may_move(&self, at: Cell) -> Result<(), Phrase> {
        let refusal = if !self.size().contains(at) {
            "quartets.off-board"
        } else if self.locked(at.row).is_some() {
            "quartets.row-is-locked"
        } else if self.status() == Status::Lost {
            "quartets.lost"
        } else {
            return Ok(());
        };
        Err(Phrase::key(refusal))
    }

    pub fn swap(&mut self, Swap(a, b): Swap) -> Result<(), Phrase> {
        self.may_move(a)?;
        self.may_move(b)?;
        if a == b {
            return Err(Phrase::key("quartets.same-tile"));
        }
        let size = self.size();
        self.tiles.swap(size.index(a), size.index(b));
        self.swaps += 1;
        Ok(())
    }
}
