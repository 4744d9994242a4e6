//! Reasons a board out as a player would, without guessing: neighbours must agree, and where that
//! stalls, no loop may close and no island may be sealed off. Every step only rules out what no
//! solution has, so a board that this settles has at most one solution.

use super::groups::{Groups, Ruling};
use super::network::{Network, Slot};
use super::queue::Queue;
use super::stalls::Stalls;
use super::ways::{Impossible, Ways};
use crate::kit::{Side, cell};

pub struct Solver<'a> {
    network: &'a Network,
    /// By slot. A spare slot has the one way of having no pipe.
    pub ways: Vec<Ways>,
    /// Cells that have lost a way, which their neighbours have yet to hear of.
    narrowed: Queue,
    /// Built at the first stall, which easier boards never reach.
    groups: Option<Groups>,
}

impl<'a> Solver<'a> {
    /// Starts from the one thing known at first: no pipe leaves the board.
    pub fn new(network: &'a Network) -> Self {
        let ways = network.pieces.iter().map(|&piece| Ways::of(piece)).collect();
        let mut solver = Self::resume(network, ways);
        let (plot, size) = (network.plot, network.size());
        let mut shut = |at, side| solver.rule_out(plot.slot(at), Ways::opening(side));
        for col in 0..size.cols {
            shut(cell(0, col), Side::North);
            shut(cell(size.rows - 1, col), Side::South);
        }
        for row in 0..size.rows {
            shut(cell(row, 0), Side::West);
            shut(cell(row, size.cols - 1), Side::East);
        }
        // A cross has only one way, so it will never lose one and be heard of for that.
        for (slot, piece) in network.pieces.iter().enumerate() {
            if piece.ends() == 4 {
                solver.narrowed.push_if(true, slot);
            }
        }
        solver
    }

    /// Goes on from ways on which all neighbours agree.
    pub fn resume(network: &'a Network, ways: Vec<Ways>) -> Self {
        // A cell is narrowed once for each of the four ways that it can lose.
        Self { network, narrowed: Queue::new(4 * ways.len()), ways, groups: None }
    }

    #[inline]
    pub fn rule_out(&mut self, slot: Slot, ways: Ways) {
        let before = self.ways[slot];
        self.ways[slot] = before.minus(ways);
        self.narrowed.push_if(before.minus(ways) != before, slot);
    }

    /// Makes the neighbours of one cell agree with it, and says which cell, if any was waiting.
    #[inline]
    pub fn pass_on(&mut self) -> Result<Option<Slot>, Impossible> {
        let Some(slot) = self.narrowed.pop() else { return Ok(None) };
        let ways = self.ways[slot];
        if ways == Ways::NONE {
            return Err(Impossible);
        }
        for side in Side::ALL {
            self.rule_out(self.network.plot.step(slot, side), ways.forbids(side));
        }
        Ok(Some(slot))
    }

    /// Reasons from neighbours alone, for as long as that goes.
    pub fn agree(&mut self) -> Result<(), Impossible> {
        while self.pass_on()?.is_some() {}
        Ok(())
    }

    /// Reasons by every rule, for as long as that goes. Each pocket in which a loop or an island
    /// has to be ruled out is one stall. All rulings of a round are made on the same knowledge, so
    /// the count does not depend on the order of the cells.
    pub fn reason(&mut self) -> Result<Stalls, Impossible> {
        let mut stalls = Stalls::default();
        loop {
            self.agree()?;
            let rulings = self.rulings()?;
            if rulings.is_empty() {
                return Ok(stalls);
            }
            for pocket in rulings {
                stalls.add(self.network.plot, pocket.iter().map(|ruling| ruling.slot));
                for ruling in pocket {
                    self.rule_out(ruling.slot, ruling.loops.plus(ruling.islands));
                }
            }
        }
    }

    /// Whether every cell has just one way left.
    pub fn is_done(&self) -> bool {
        self.ways.iter().fold(true, |done, ways| done & ways.is_settled())
    }

    /// The network of each cell's first way, if it wins.
    pub fn solution(&self) -> Option<Network> {
        let pieces = self.ways.iter().map(|ways| ways.first()).collect();
        Some(Network { plot: self.network.plot, pieces }).filter(Network::is_won)
    }

    /// The unsettled cells, in patches joined by doubtful borders. What is learnt in one pocket
    /// cannot pass from neighbour to neighbour into another.
    pub fn pockets(&self) -> Vec<Vec<Slot>> {
        if self.is_done() {
            return Vec::new();
        }
        let (mut pockets, mut seen) = (Vec::new(), vec![false; self.ways.len()]);
        let mut queue = Queue::new(self.ways.len());
        for (first, ways) in self.ways.iter().enumerate() {
            if ways.is_settled() || seen[first] {
                continue;
            }
            let mut pocket = Vec::with_capacity(32);
            seen[first] = true;
            queue.push_if(true, first);
            while let Some(slot) = queue.pop() {
                pocket.push(slot);
                let doubtful = self.ways[slot].doubtful();
                for side in Side::ALL {
                    let next = self.network.plot.step(slot, side);
                    queue.push_if(doubtful.opens(side) & !seen[next], next);
                    seen[next] |= doubtful.opens(side);
                }
            }
            pockets.push(pocket);
        }
        pockets
    }

    /// Once neighbours agree: the rulings of each pocket that has any.
    pub fn rulings(&mut self) -> Result<Vec<Vec<Ruling>>, Impossible> {
        let (pockets, mut found) = (self.pockets(), Vec::new());
        if pockets.is_empty() {
            return Ok(found);
        }
        let groups = self.groups.get_or_insert_with(|| Groups::new(self.network));
        groups.update(&self.ways)?;
        for pocket in pockets {
            let judge = |slot| groups.judge(slot, self.ways[slot]);
            let rulings: Vec<_> = pocket.into_iter().filter_map(judge).collect();
            if !rulings.is_empty() {
                found.push(rulings);
            }
        }
        Ok(found)
    }
}
