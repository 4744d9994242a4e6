//! Random spanning trees without crosses: growing one, and rewiring it at one place.

use super::network::{Network, Spot};
use super::piece::Piece;
use crate::games::{Rng, Side, Size};

/// How a tree grows.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// Depth first, in long corridors.
    Winding,
    /// From anywhere on its frontier. It puts off growing straight ahead this many times in 256:
    /// straights tell their neighbours the most, so a tree with few of them stalls more often.
    Branching { swerve: u8 },
}

/// A solved network, in which every cell but the root hangs from a neighbour.
pub struct Tree {
    pub network: Network,
    /// By spot: the side that leads towards the root.
    stems: Vec<Side>,
    root: Spot,
}

impl Tree {
    /// Leaving out crosses strands no cell: tees that all turned their backs on a patch of cells
    /// would form a loop round it, or open off the board.
    pub fn grow(size: Size, habit: Habit, rng: &mut Rng) -> Self {
        let network = Network::empty(size);
        let plot = network.plot;
        let root = plot.spot(size.cell(rng.below(size.area())));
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
                let (pick, swerves) = match habit {
                    Habit::Winding => (live - 1, false),
                    Habit::Branching { swerve } => (rng.below(live), (rng.bits() as u8) < swerve),
                };
                let (from, side) = (usize::from(frontier[pick].0), frontier[pick].1);
                let piece = tree.network.pieces[from];
                if swerves & (piece == Piece::NONE.with(side.opposite())) {
                    continue;
                }
                live -= 1;
                frontier[pick] = frontier[live];
                newest = plot.step(from, side);
                if free[newest] & (piece.ends() < 3) {
                    tree.hang(newest, side.opposite());
                    break;
                }
            }
        }
        tree
    }

    /// Hangs one of `spots` from another neighbour, if a few tries find one that can be moved.
    pub fn rewire(&mut self, spots: &[Spot], rng: &mut Rng) {
        const TRIES: usize = 16;
        let plot = self.network.plot;
        for _ in 0..TRIES {
            let (spot, side) = (spots[rng.below(spots.len())], Side::ALL[rng.below(4)]);
            let host = plot.step(spot, side);
            let pieces = &self.network.pieces;
            let has_room = matches!(pieces[host].ends(), 1 | 2);
            if has_room && !pieces[spot].opens(side) && !self.hangs_from(host, spot) {
                let (stem, pieces) = (self.stems[spot], &mut self.network.pieces);
                let parent = plot.step(spot, stem);
                pieces[spot] = pieces[spot].without(stem);
                pieces[parent] = pieces[parent].without(stem.opposite());
                return self.hang(spot, side);
            }
        }
    }

    fn hang(&mut self, spot: Spot, stem: Side) {
        let (parent, pieces) = (self.network.plot.step(spot, stem), &mut self.network.pieces);
        pieces[spot] = pieces[spot].with(stem);
        pieces[parent] = pieces[parent].with(stem.opposite());
        self.stems[spot] = stem;
    }

    /// Whether the way from `spot` to the root passes through `branch`.
    fn hangs_from(&self, mut spot: Spot, branch: Spot) -> bool {
        while spot != branch && spot != self.root {
            spot = self.network.plot.step(spot, self.stems[spot]);
        }
        spot == branch
    }
}
