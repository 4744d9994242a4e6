//! Reasons a board out as a player would, without guessing: neighbours must agree, and where that
//! stalls, no loop may close and no island may be sealed off. Every step only rules out what no
//! solution has, so a board that this settles has at most one solution.

use super::grade::Stalls;
use super::groups::{Groups, Ruling};
use super::network::{Network, Spot};
use super::queue::Queue;
use super::ways::Ways;
use crate::kit::{Side, cell};

/// The board has no solution.
#[derive(Debug)]
pub struct Impossible;

pub struct Solver<'a> {
    network: &'a Network,
    /// By spot. A spare spot has the one way of having no pipe.
    pub ways: Vec<Ways>,
    /// Cells that have lost a way, which their neighbours have yet to hear of.
    news: Queue,
    /// Built at the first stall, which easier boards never reach.
    groups: Option<Groups>,
}

impl<'a> Solver<'a> {
    /// Starts from the one thing known at first: no pipe leaves the board.
    pub fn new(network: &'a Network) -> Self {
        let ways = network.pieces.iter().map(|&piece| Ways::of(piece)).collect();
        let mut solver = Self::resume(network, ways);
        let (plot, size) = (network.plot, network.size());
        let mut shut = |at, side| solver.rule_out(plot.spot(at), Ways::opening(side));
        for col in 0..size.cols {
            shut(cell(0, col), Side::North);
            shut(cell(size.rows - 1, col), Side::South);
        }
        for row in 0..size.rows {
            shut(cell(row, 0), Side::West);
            shut(cell(row, size.cols - 1), Side::East);
        }
        // A cross has only one way, so it will never lose one and be heard of for that.
        for (spot, _) in network.pieces.iter().enumerate().filter(|(_, it)| it.ends() == 4) {
            solver.news.push_if(true, spot);
        }
        solver
    }

    /// Goes on from ways on which all neighbours agree.
    pub fn resume(network: &'a Network, ways: Vec<Ways>) -> Self {
        // A cell is news once for each of the four ways that it can lose.
        Self { network, news: Queue::new(4 * ways.len()), ways, groups: None }
    }

    #[inline]
    pub fn rule_out(&mut self, spot: Spot, ways: Ways) {
        let before = self.ways[spot];
        self.ways[spot] = before.minus(ways);
        self.news.push_if(before.minus(ways) != before, spot);
    }

    /// Makes the neighbours of one cell agree with it, and says which cell, if any had news.
    #[inline]
    pub fn pass_on(&mut self) -> Result<Option<Spot>, Impossible> {
        let Some(spot) = self.news.pop() else { return Ok(None) };
        let ways = self.ways[spot];
        if ways == Ways::NONE {
            return Err(Impossible);
        }
        for side in Side::ALL {
            self.rule_out(self.network.plot.step(spot, side), ways.forbids(side));
        }
        Ok(Some(spot))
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
                stalls.add(self.network.plot, pocket.iter().map(|ruling| ruling.spot));
                for ruling in pocket {
                    self.rule_out(ruling.spot, ruling.loops.plus(ruling.islands));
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
    pub fn pockets(&self) -> Vec<Vec<Spot>> {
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
            while let Some(spot) = queue.pop() {
                pocket.push(spot);
                let doubtful = self.ways[spot].doubtful();
                for side in Side::ALL {
                    let next = self.network.plot.step(spot, side);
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
            let judge = |spot| groups.judge(spot, self.ways[spot]);
            let rulings: Vec<_> = pocket.into_iter().filter_map(judge).collect();
            if !rulings.is_empty() {
                found.push(rulings);
            }
        }
        Ok(found)
    }
}
