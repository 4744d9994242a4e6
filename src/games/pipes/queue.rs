//! Slots waiting their turn. Whether a slot joins is as good as random, and a branch that the
//! processor cannot predict costs more than the work round it, so joining takes no branch.

use super::network::{Plot, Slot};

pub struct Queue {
    slots: Vec<u16>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// A queue that at most `most` slots will ever join.
    pub fn new(most: usize) -> Self {
        Self { slots: vec![0; most + 1], head: 0, tail: 0 }
    }

    /// A queue of every slot, which no more will join.
    pub fn of_all(plot: Plot) -> Self {
        Self { slots: (0..=plot.room() as u16).collect(), head: 0, tail: plot.room() }
    }

    /// Lets go of the waiting slots that are not wanted.
    pub fn retain(&mut self, mut wanted: impl FnMut(Slot) -> bool) {
        let waiting = self.head..self.tail;
        self.tail = self.head;
        for index in waiting {
            let slot = self.slots[index].into();
            self.push_if(wanted(slot), slot);
        }
    }

    pub fn push_if(&mut self, wanted: bool, slot: Slot) {
        self.slots[self.tail] = slot as u16;
        self.tail += usize::from(wanted);
    }

    pub fn pop(&mut self) -> Option<Slot> {
        (self.head < self.tail).then(|| {
            self.head += 1;
            self.slots[self.head - 1].into()
        })
    }
}
