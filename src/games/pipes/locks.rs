//! The cells that the player is sure of.

use super::network::{Network, Slot};
use super::piece::Piece;

/// By slot: the piece as it was locked, or `NONE`. Empty until the first lock.
#[derive(Default)]
pub struct Locks(Vec<Piece>);

impl Locks {
    pub fn has(&self, slot: Slot) -> bool {
        self.0.get(slot).is_some_and(|&piece| piece != Piece::NONE)
    }

    pub fn toggle(&mut self, slot: Slot, piece: Piece) {
        if self.0.len() <= slot {
            self.0.resize(slot + 1, Piece::NONE);
        }
        self.0[slot] = if self.has(slot) { Piece::NONE } else { piece };
    }

    /// A lock says "this way round is right", so it comes off a piece that no longer lies so.
    pub fn release_turned(&mut self, network: &Network) {
        for (lock, piece) in self.0.iter_mut().zip(&network.pieces) {
            if lock != piece {
                *lock = Piece::NONE;
            }
        }
    }

    /// The names of the locked cells, with spaces between them.
    pub fn write(&self, network: &Network) -> String {
        let mut saved = String::new();
        for slot in (0..self.0.len()).filter(|&slot| self.has(slot)) {
            if !saved.is_empty() {
                saved.push(' ');
            }
            saved.push_str(&network.plot.cell(slot).name());
        }
        saved
    }

    pub fn read(saved: &str, network: &Network) -> Option<Self> {
        let mut locks = Self::default();
        for name in saved.split_terminator(' ') {
            let at = network.size().cell_named(name)?;
            locks.toggle(network.plot.slot(at), network.at(at));
        }
        Some(locks)
    }
}
