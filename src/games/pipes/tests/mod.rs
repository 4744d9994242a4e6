//! What is particular to Pipes. The conformance suite covers what all games share.

mod formats;
mod plain;
mod play;
mod solving;

use super::network::Network;
use super::press::notation;
use super::rules::Board;
use super::{Pipes, generate};
use crate::kit::{Difficulty, Rng, Size};

fn board(text: &str) -> Board {
    notation::read(text).unwrap()
}

fn made(size: Size, difficulty: Difficulty, seed: u64) -> (Board, Network) {
    generate::generate(size, difficulty, &mut Rng::new(seed)).unwrap()
}
