//! Spots waiting their turn. Whether a spot joins is as good as random, and a branch that the
//! processor cannot predict costs more than the work round it, so joining takes no branch.

use super::network::{Plot, Spot};

pub struct Queue {
    spots: Vec<u16>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// A queue that at most `most` spots will ever join.
    pub fn new(most: usize) -> Self {
        Self { spots: vec![0; most + 1], head: 0, tail: 0 }
    }

    /// A queue of every spot, which no more will join.
    pub fn of_all(plot: Plot) -> Self {
        Self { spots: (0..=plot.room() as u16).collect(), head: 0, tail: plot.room() }
    }

    /// Lets go of the waiting spots that are not wanted.
    pub fn retain(&mut self, mut wanted: impl FnMut(Spot) -> bool) {
        for index in self.head..std::mem::replace(&mut self.tail, self.head) {
            let spot = self.spots[index].into();
            self.push_if(wanted(spot), spot);
        }
    }

    pub fn push_if(&mut self, wanted: bool, spot: Spot) {
        self.spots[self.tail] = spot as u16;
        self.tail += usize::from(wanted);
    }

    pub fn pop(&mut self) -> Option<Spot> {
        (self.head < self.tail).then(|| {
            self.head += 1;
            self.spots[self.head - 1].into()
        })
    }
}
