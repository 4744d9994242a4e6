mod formats;
mod plain;
mod play;
mod solving;

use super::Slitherlink;
use super::rules::Board;
use crate::kit::logic::Value;
use crate::kit::pencil::{PencilPress, Pencilled};
use crate::kit::{Difficulty, Game, Rng, Size};

type Played = Pencilled<Slitherlink>;

fn board(rows: &str) -> Board {
    Slitherlink::read_notation(&rows.replace('/', "\n")).unwrap()
}

fn generated(size: Size, difficulty: Difficulty, seed: u64) -> (Board, Vec<Value>) {
    let plan = (size, Played::level(difficulty).unwrap());
    Slitherlink::generate(&plan, &[], &mut Rng::new(seed)).unwrap()
}
