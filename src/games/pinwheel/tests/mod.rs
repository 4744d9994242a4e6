//! Pinwheel's own tests. The search and the greedy player are checked against slow ones that know
//! nothing but the rules.

mod formats;
mod play;
mod solving;

use super::press::notation;
use super::rules::{Board, Spin, State};
use super::{Pinwheel, code};
use crate::kit::{Game, Made, Publish, Request, Rng, Size};

/// A board in notation, with spaces for line breaks.
fn board(rows: &str) -> Board {
    notation::read(&rows.replace(' ', "\n")).unwrap()
}

fn lesson() -> Board {
    board("..... *...o ..*o. *.... ....o")
}

fn after(board: &Board, moves: &str) -> State {
    let mut state = State::start(board);
    for text in moves.split_whitespace() {
        state.spin(board, code::read_move(board, text).unwrap()).unwrap();
    }
    state
}

fn generated(level: usize, size: Option<Size>, seed: u64) -> Made<Pinwheel> {
    let request = Request { size, ..Request::new(&Pinwheel::LEVELS[level]) };
    Pinwheel::generate(&Pinwheel::plan(&request).unwrap(), &[], &mut Rng::new(seed)).unwrap()
}

/// The states along a route, after each of its moves.
fn along(board: &Board, mut state: State, route: &[Spin]) -> Vec<State> {
    let step = |&spin| {
        state.spin(board, spin).unwrap();
        state.clone()
    };
    route.iter().map(step).collect()
}
