//! PolyPivot's own tests, and the boards that they share.

mod formats;
mod generating;
mod play;
mod printing;
mod solving;

use super::PolyPivot;
use super::press::{generate, notation};
use super::rules::{Board, Move, State};
use crate::kit::{Game, Made, Purpose, Puzzle, Request, Rng, Size};

const LESSON: &str = "\
target 5x3 margin 2

1:B1  2:D1  3:A5
#..   ###   #...
o..   #o.   #a#b
###   ...   ....
";

fn board(text: &str) -> Board {
    notation::read(text).unwrap()
}

fn made(level: usize, size: Option<Size>, purpose: Purpose, seed: u64) -> Made<PolyPivot> {
    let request = Request { size, purpose, ..Request::new(&PolyPivot::LEVELS[level]) };
    generate::generate(&generate::Plan::new(&request).unwrap(), &mut Rng::new(seed)).unwrap()
}

fn replayed(board: &Board, moves: &[Move]) -> State {
    let mut state = board.start();
    moves.iter().for_each(|&step| board.apply(&mut state, step).unwrap());
    state
}
