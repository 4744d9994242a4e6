//! Dealing: the tiers, and boards built round their head starts.

use super::group::Group;
use super::rules::{Board, MOST_ROWS, Tile, needed};
use crate::kit::{Difficulty, Rng};
use std::sync::Arc;

/// The rows of a daily, and the fewest in which a group can lie scattered.
pub const HALF_SIZE: usize = 4;

/// What a difficulty asks of a board of eight rows.
pub struct Tier {
    triples: usize,
    pairs: usize,
    /// The moves allowed beyond those needed.
    pub allowance: u32,
    /// How hard its built-in groups are to spot.
    pub slyness: usize,
}

impl Tier {
    pub const fn of(difficulty: Difficulty) -> Self {
        let (triples, pairs, allowance, slyness) = match difficulty {
            Difficulty::Relief => (4, 4, 8, 0),
            Difficulty::Easy => (2, 4, 6, 2),
            Difficulty::Medium => (2, 2, 4, 5),
            Difficulty::Hard => (1, 2, 3, 7),
            Difficulty::Expert => (0, 2, 2, 8),
        };
        Self { triples, pairs, allowance, slyness }
    }

    /// The tier's head starts, in proportion on a smaller board. Half size has too little room
    /// for most mixtures, and always has two pairs.
    pub const fn shape(&self, rows: usize) -> Shape {
        if rows == HALF_SIZE {
            return Shape { rows, triples: 0, pairs: 2 };
        }
        let (triples, pairs) = (self.triples * rows / MOST_ROWS, self.pairs * rows);
        Shape { rows, triples, pairs: pairs.div_ceil(MOST_ROWS) }
    }
}

/// The rows of a deal, and how many of them hold a head start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub rows: usize,
    pub triples: usize,
    pub pairs: usize,
}

impl Shape {
    /// Largest first.
    pub fn head_starts(self) -> Vec<u8> {
        (0..self.triples + self.pairs).map(|row| if row < self.triples { 3 } else { 2 }).collect()
    }

    pub fn needed(self) -> u32 {
        needed(self.rows, &self.head_starts())
    }

    /// Deals these groups, one for each row. `None` if no deal has this shape.
    pub fn deal(self, mut groups: Vec<Arc<Group>>, limit: u32, rng: &mut Rng) -> Option<Board> {
        let mut rows = self.scatter(rng)?;
        // Any group may get any head start, in any row, with any of its tiles, in any columns.
        rng.shuffle(&mut groups);
        rng.shuffle(&mut rows);
        let mut tiles = Vec::new();
        let mut slots = [[0, 1, 2, 3]; MOST_ROWS];
        slots.iter_mut().for_each(|slots| rng.shuffle(slots));
        let mut dealt = [0; MOST_ROWS];
        for row in &mut rows {
            rng.shuffle(row);
            for &group in &*row {
                tiles.push(Tile::new(group, slots[group][dealt[group]]));
                dealt[group] += 1;
            }
        }
        Some(Board::new(&groups, &tiles, limit))
    }

    /// The groups in each row, with group `n`'s head start in row `n`.
    pub fn scatter(self, rng: &mut Rng) -> Option<Vec<Vec<usize>>> {
        let mut scatter = Scatter { rows: vec![Vec::new(); self.rows], left: [0; MOST_ROWS], rng };
        scatter.left[..self.rows].fill(4);
        for (group, together) in self.head_starts().into_iter().enumerate() {
            scatter.rows[group] = vec![group; together.into()];
            scatter.left[group] -= usize::from(together);
        }
        scatter.fill_from(0).then_some(scatter.rows)
    }
}

/// Fills the rows round the head starts with tiles of different groups.
struct Scatter<'a> {
    rows: Vec<Vec<usize>>,
    /// How many tiles of each group are still to be placed.
    left: [usize; MOST_ROWS],
    rng: &'a mut Rng,
}

impl Scatter<'_> {
    fn fill_from(&mut self, row: usize) -> bool {
        let rows_left = self.rows.len() - row;
        // A group puts at most one more tile into each row.
        if self.left.iter().any(|&left| left > rows_left) {
            return false;
        }
        if rows_left == 0 {
            return true;
        }
        let mut groups: [usize; MOST_ROWS] = std::array::from_fn(|group| group);
        self.rng.shuffle(&mut groups);
        let mut fullest_first = Vec::with_capacity(MOST_ROWS);
        for left in (1..=4).rev() {
            let fits = |group: &usize| self.left[*group] == left && !self.rows[row].contains(group);
            fullest_first.extend(groups.into_iter().filter(fits));
        }
        self.fill(row, &fullest_first)
    }

    fn fill(&mut self, row: usize, candidates: &[usize]) -> bool {
        if self.rows[row].len() == 4 {
            return self.fill_from(row + 1);
        }
        for (index, &group) in candidates.iter().enumerate() {
            self.rows[row].push(group);
            self.left[group] -= 1;
            if self.fill(row, &candidates[index + 1..]) {
                return true;
            }
            self.left[group] += 1;
            self.rows[row].pop();
        }
        false
    }
}
