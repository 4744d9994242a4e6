mod formats;
mod plain;
mod play;
mod solving;

use super::Sudoku;
use super::press::generate::Generator;
use super::press::top_level;
use super::rules::{Board, Kind};
use crate::kit::logic::Value;
use crate::kit::pencil::{Pencil, PencilPress, Pencilled};
use crate::kit::{Difficulty, Rng};

type Played = Pencilled<Sudoku>;

/// A typed board, with `/` between its lines.
fn board(lines: &str) -> Board {
    Sudoku::read_notation(&lines.replace('/', "\n")).unwrap()
}

fn generated(kind: Kind, side: usize, level: Difficulty, seed: u64) -> (Board, Vec<Value>) {
    Generator::new(kind, side, level).generate(&mut Rng::new(seed)).unwrap()
}

/// Each kind, with each level that it has at this side.
fn kinds_and_levels(side: usize) -> impl Iterator<Item = (Kind, Difficulty)> {
    let levels = |kind| Sudoku::LEVELS.iter().map(move |level| (kind, level.difficulty));
    Kind::ALL
        .into_iter()
        .flat_map(levels)
        .filter(move |&(kind, level)| level <= top_level(kind, side))
}
