//! The groups of cells that are known to be joined, and what they rule out. The pieces have just
//! enough ends for a tree, so a loop anywhere leaves some cell dry. So does an island: a group with
//! no loose end that is not the whole board.

use super::network::{Network, Plot, Slot};
use super::queue::Queue;
use super::ways::{Impossible, Ways};
use crate::kit::Side;

/// Ways of one cell that would close a loop or seal an island.
#[derive(Clone, Copy)]
pub struct Ruling {
    pub slot: Slot,
    pub loops: Ways,
    pub islands: Ways,
}

/// A disjoint-set forest over slots.
pub struct Groups {
    plot: Plot,
    leaders: Vec<u16>,
    /// For a group's leader: the ends of its pieces that are not yet joined to anything.
    loose: Vec<u16>,
    count: usize,
    /// For each cell's east and south border, the cells where it was still in doubt last time.
    doubtful: [(Side, Queue); 2],
}

impl Groups {
    /// Each cell on its own.
    pub fn new(network: &Network) -> Self {
        let plot = network.plot;
        let all = |side| (side, Queue::of_all(plot));
        Self {
            plot,
            leaders: (0..plot.room() as u16).collect(),
            loose: network.pieces.iter().map(|piece| piece.ends().into()).collect(),
            count: plot.size.area(),
            doubtful: [all(Side::East), all(Side::South)],
        }
    }

    /// Joins the cells across each border that is now known to be open.
    pub fn update(&mut self, ways: &[Ways]) -> Result<(), Impossible> {
        for index in 0..2 {
            let (side, doubtful) = &mut self.doubtful[index];
            let (side, mut open) = (*side, Queue::new(ways.len()));
            doubtful.retain(|slot| {
                open.push_if(!ways[slot].may_shut(side), slot);
                ways[slot].may_shut(side) & ways[slot].may_open(side)
            });
            while let Some(slot) = open.pop() {
                self.join(slot, self.plot.step(slot, side))?;
            }
        }
        Ok(())
    }

    /// The slot that stands for the group of `slot`.
    fn leader(&mut self, mut slot: Slot) -> Slot {
        loop {
            let above = usize::from(self.leaders[slot]);
            let next = self.leaders[above];
            if usize::from(next) == above {
                return above;
            }
            self.leaders[slot] = next;
            slot = next.into();
        }
    }

    fn join(&mut self, a: Slot, b: Slot) -> Result<(), Impossible> {
        let (a, b) = (self.leader(a), self.leader(b));
        let loose = self.loose[a] + self.loose[b] - 2;
        self.leaders[a.max(b)] = a.min(b) as u16;
        self.loose[a.min(b)] = loose;
        self.count -= 1;
        if a == b || loose == 0 && self.count > 1 { Err(Impossible) } else { Ok(()) }
    }

    /// What the groups rule out for an unsettled cell, if anything.
    pub fn judge(&mut self, slot: Slot, ways: Ways) -> Option<Ruling> {
        let (own, doubtful) = (self.leader(slot), ways.doubtful());
        // Every way opens the same number of doubtful sides, since all have the same ends.
        let fresh = usize::from(ways.first().within(doubtful).ends());
        let last_ends = usize::from(self.loose[own]) == fresh && self.count > fresh + 1;
        let (mut loops, mut islands) = (Ways::NONE, ways.when(last_ends));
        let mut met = [(0, Ways::NONE); 4];
        for side in Side::ALL {
            let group = self.leader(self.plot.step(slot, side));
            let opening = ways.within(Ways::opening(side)).when(doubtful.opens(side));
            // A loop closes on this cell's own group, or on a group that it meets on two sides.
            loops = loops.plus(opening.when(group == own));
            for &(other, also) in &met[..side as usize] {
                loops = loops.plus(opening.within(also).when(group == other));
            }
            met[side as usize] = (group, opening);
            // A group with a second loose end is a way out.
            islands = islands.minus(opening.when(self.loose[group] > 1));
        }
        (loops.plus(islands) != Ways::NONE).then_some(Ruling { slot, loops, islands })
    }
}
