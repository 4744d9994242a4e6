//! Random spanning trees without crosses: growing one, and rewiring it at one place.

use super::network::{Network, Slot};
use super::piece::Piece;
use crate::kit::{Rng, Side, Size};

/// How a tree grows.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// Depth first, in long corridors.
    Winding,
    /// From anywhere on its frontier, with many forks.
    Branching,
}

/// A solved network, in which every cell but the root hangs from a neighbour.
#[derive(Clone)]
pub struct Tree {
    pub network: Network,
    /// By slot: the side that leads towards the root.
    stems: Vec<Side>,
    root: Slot,
}

impl Tree {
    /// Leaving out crosses strands no cell: tees that all turned their backs on a patch of cells
    /// would form a loop round it, or open off the board.
    pub fn grow(size: Size, habit: Habit, rng: &mut Rng) -> Self {
        let network = Network::empty(size);
        let plot = network.plot;
        let root = plot.slot(size.cell(rng.below(size.area())));
        let mut tree = Self { network, stems: vec![Side::North; plot.room()], root };
        let mut free = vec![false; plot.room()];
        plot.rows().for_each(|row| free[row].fill(true));
        // Each border joins the frontier at most once. The first `live` are still to be tried.
        let (mut frontier, mut live) = (vec![(0_u16, Side::North); 2 * plot.room()], 0);
        let mut newest = root;
        for _ in 1..size.area() {
            free[newest] = false;
            let old = live;
            for side in Side::ALL {
                frontier[live] = (newest as u16, side);
                live += usize::from(free[plot.step(newest, side)]);
            }
            if habit == Habit::Winding {
                rng.shuffle(&mut frontier[old..live]);
            }
            loop {
                let pick = if habit == Habit::Winding { live - 1 } else { rng.below(live) };
                let (from, side) = (usize::from(frontier[pick].0), frontier[pick].1);
                live -= 1;
                frontier[pick] = frontier[live];
                newest = plot.step(from, side);
                if free[newest] & (tree.network.pieces[from].ends() < 3) {
                    tree.hang(newest, side.opposite());
                    break;
                }
            }
        }
        tree
    }

    /// Changes the pieces in a pocket, if a few tries find a way. A pocket of tees has no room for
    /// another pipe, so later tries move a cell next to it, which may take a pipe away.
    pub fn rewire(&mut self, pocket: &[Slot], rng: &mut Rng) {
        const TRIES: usize = 16;
        for tried in 0..2 * TRIES {
            let mut slot = pocket[rng.below(pocket.len())];
            if tried >= TRIES {
                slot = self.network.plot.step(slot, Side::ALL[rng.below(4)]);
            }
            if self.rehang(slot, Side::ALL[rng.below(4)]) {
                return;
            }
        }
    }

    /// Rewires a few cells anywhere: about a quarter of the tries succeed.
    pub fn shake(&mut self, rng: &mut Rng) {
        const TRIES: usize = 20;
        for _ in 0..TRIES {
            self.rehang(rng.below(self.stems.len()), Side::ALL[rng.below(4)]);
        }
    }

    /// Hangs a cell, with all that hangs from it, from its neighbour on `side` instead. False if
    /// that would change nothing, make a cross, or leave no tree.
    fn rehang(&mut self, slot: Slot, side: Side) -> bool {
        let (plot, piece) = (self.network.plot, self.network.pieces[slot]);
        if piece == Piece::NONE || piece.opens(side) {
            return false;
        }
        let host = plot.step(slot, side);
        if !matches!(self.network.pieces[host].ends(), 1 | 2) || self.hangs_from(host, slot) {
            return false;
        }
        let (stem, pieces) = (self.stems[slot], &mut self.network.pieces);
        let parent = plot.step(slot, stem);
        pieces[slot] = piece.without(stem);
        pieces[parent] = pieces[parent].without(stem.opposite());
        self.hang(slot, side);
        true
    }

    fn hang(&mut self, slot: Slot, stem: Side) {
        let (parent, pieces) = (self.network.plot.step(slot, stem), &mut self.network.pieces);
        pieces[slot] = pieces[slot].with(stem);
        pieces[parent] = pieces[parent].with(stem.opposite());
        self.stems[slot] = stem;
    }

    /// Whether the way from `slot` to the root passes through `branch`.
    fn hangs_from(&self, mut slot: Slot, branch: Slot) -> bool {
        while slot != branch && slot != self.root {
            slot = self.network.plot.step(slot, self.stems[slot]);
        }
        slot == branch
    }
}
