//! Par: the fewest swaps that sort a board, over every way of giving the groups to the rows.
//!
//! Once each group has a home row, every tile is an arrow from its row to its home. The arrows
//! split into cycles, and a cycle of `n` takes `n - 1` swaps, so the best choice of homes is the
//! one with the most cycles. A shortest answer never meets a lock: if it filled a row with a group
//! whose home is elsewhere, making that row the group's home would have been shorter still.

use super::rules::{Counts, MOST_ROWS, Swap, Tile, counts};
use crate::kit::{logic::members, size};

/// A shortest list of swaps from these tiles to a win, whatever the move limit.
pub fn shortest(tiles: &[Tile]) -> Vec<Swap> {
    let mut search = Homes::new(tiles);
    // Each round asks for one cycle fewer, so the first answer is a shortest one.
    let mut cycles = (tiles.len() + usize::from(search.most_at_home[0])) / 2;
    while !search.assign(0, 0, 3 * tiles.len(), cycles) {
        cycles -= 1;
    }
    search.swaps(tiles)
}

/// The tiles as a shortest answer leaves them.
pub fn sorted(tiles: &[Tile]) -> Vec<Tile> {
    let (mut sorted, size) = (tiles.to_vec(), size(4, tiles.len() as i32 / 4));
    shortest(tiles).iter().for_each(|&Swap(a, b)| sorted.swap(size.index(a), size.index(b)));
    sorted
}

/// A swap, as rows: a tile in `from` goes home to `to`, and displaces one bound for `onward`.
#[derive(Clone, Copy)]
struct RowSwap {
    from: usize,
    to: usize,
    onward: usize,
}

/// The search for a home row for each group.
struct Homes {
    rows: usize,
    counts: Counts,
    /// For each set of groups that have the first rows, the most tiles that the others can find
    /// already at home.
    most_at_home: [u8; 1 << MOST_ROWS],
    /// The group whose home each row is.
    owner: [usize; MOST_ROWS],
    steps: Vec<RowSwap>,
}

impl Homes {
    fn new(tiles: &[Tile]) -> Self {
        let (rows, counts) = (tiles.len() / 4, counts(tiles));
        let mut most_at_home = [0; 1 << MOST_ROWS];
        for housed in (0..(1_usize << rows) - 1).rev() {
            let row = &counts[housed.count_ones() as usize];
            let at_home = |group: usize| row[group] + most_at_home[housed | 1 << group];
            most_at_home[housed] = homeless(housed, rows).map(at_home).max().unwrap_or(0);
        }
        Self { rows, counts, most_at_home, owner: [0; MOST_ROWS], steps: Vec::new() }
    }

    /// Gives `row` and the rows after it to the groups not in `housed`, so as to make `cycles`.
    ///
    /// `sixths` bounds the cycles from above, in sixths of one. A tile at home is a whole cycle,
    /// a tile that trades places with another is half of one, and any other is at most a third.
    /// Every tile starts as a half, and is revalued when its row and its home both have owners.
    fn assign(&mut self, row: usize, housed: usize, sixths: usize, cycles: usize) -> bool {
        if row == self.rows {
            return self.route(4 * self.rows - cycles);
        }
        for group in homeless(housed, self.rows) {
            let housed = housed | 1 << group;
            let sixths = sixths + 3 * usize::from(self.counts[row][group]);
            let hope = sixths + 3 * usize::from(self.most_at_home[housed]);
            if hope < 6 * cycles {
                continue;
            }
            let without_partner = |other: usize| {
                usize::from(self.counts[row][self.owner[other]].abs_diff(self.counts[other][group]))
            };
            let thirds: usize = (0..row).map(without_partner).sum();
            self.owner[row] = group;
            if hope - thirds >= 6 * cycles && self.assign(row + 1, housed, sixths - thirds, cycles)
            {
                return true;
            }
        }
        false
    }

    /// Looks for steps that take every tile home within `budget` swaps.
    fn route(&mut self, budget: usize) -> bool {
        self.steps.clear();
        let (mut arrows, mut left) = (Counts::default(), 0);
        for (from, to) in (0..self.rows).flat_map(|from| (0..from).map(move |to| (from, to))) {
            let there = self.counts[from][self.owner[to]];
            let back = self.counts[to][self.owner[from]];
            // A trade is always safe: the two cycles that its arrows would otherwise be in
            // can be rejoined as the trade and one other cycle.
            let trades = there.min(back);
            self.steps.extend((0..trades).map(|_| RowSwap { from, to, onward: from }));
            (arrows[from][to], arrows[to][from]) = (there - trades, back - trades);
            left += usize::from(there.abs_diff(back));
        }
        Cycles { arrows, steps: &mut self.steps, budget }.open(left)
    }

    /// The steps as swaps of cells.
    fn swaps(&self, tiles: &[Tile]) -> Vec<Swap> {
        let (mut tiles, size) = (tiles.to_vec(), size(4, self.rows as i32));
        let swap = |step: &RowSwap| {
            let find = |row: usize, home: usize| {
                let bound_there = |tile: &Tile| tile.group() == self.owner[home];
                row * 4 + tiles[row * 4..].iter().position(bound_there).unwrap_or_default()
            };
            let (a, b) = (find(step.from, step.to), find(step.to, step.onward));
            tiles.swap(a, b);
            Swap(size.cell(a.min(b)), size.cell(a.max(b)))
        };
        self.steps.iter().map(swap).collect()
    }
}

/// The groups whose bits are clear in `housed`.
fn homeless(housed: usize, rows: usize) -> impl Iterator<Item = usize> {
    members((!housed & ((1 << rows) - 1)) as u64)
}

/// The search for short cycles among arrows that hold no trade.
struct Cycles<'a> {
    /// How many tiles in each row are bound for each other row.
    arrows: Counts,
    steps: &'a mut Vec<RowSwap>,
    budget: usize,
}

impl Cycles<'_> {
    /// Starts a cycle with the first of the `left` arrows, which must be in one.
    fn open(&mut self, left: usize) -> bool {
        let Some(first) = self.arrows.as_flattened().iter().position(|&count| count > 0) else {
            return self.steps.len() <= self.budget;
        };
        let (from, to) = (first / MOST_ROWS, first % MOST_ROWS);
        self.arrows[from][to] -= 1;
        let found = self.carry(from, to, left);
        self.arrows[from][to] += 1;
        found
    }

    /// Sends home a tile in `from` that is bound for `to`. Its arrow is one of those `left`.
    fn carry(&mut self, from: usize, to: usize, left: usize) -> bool {
        if self.arrows[to][from] > 0 {
            return self.take(RowSwap { from, to, onward: from }, left);
        }
        // With no trade to be had, three tiles take two swaps at best.
        3 * self.steps.len() + 2 * left <= 3 * self.budget
            && (0..MOST_ROWS).any(|onward| {
                self.arrows[to][onward] > 0 && self.take(RowSwap { from, to, onward }, left)
            })
    }

    fn take(&mut self, step: RowSwap, left: usize) -> bool {
        self.arrows[step.to][step.onward] -= 1;
        self.steps.push(step);
        let closed = step.onward == step.from;
        let found =
            if closed { self.open(left - 2) } else { self.carry(step.from, step.onward, left - 1) };
        self.arrows[step.to][step.onward] += 1;
        if !found {
            self.steps.pop();
        }
        found
    }
}
