//! What is particular to Quartets, and the boards and players that its tests share.

mod deals;
mod formats;
mod lists;
mod par;

mod play;

use super::press::{notation, plan::Plan};
use super::rules::{Board, State, Swap};
use super::{Quartets, hint};
use crate::kit::{Difficulty, Game, Ledger, Puzzle, Request, Rng, Status, cell};

fn request(difficulty: Difficulty, settings: &[(&'static str, &str)]) -> Request {
    let mut request = Request::new(Quartets::level(difficulty).unwrap());
    request.settings.extend(settings.iter().map(|&(name, value)| (name, value.to_owned())));
    request
}

fn deal(request: &Request, seed: u64) -> Board {
    dealt(&Plan::new(request).unwrap(), seed)
}

/// The first board of a set.
fn dealt(plan: &Plan, seed: u64) -> Board {
    let mut ledger = Ledger::default();
    ledger.turn_to(seed, None);
    plan.deal(&plan.choose("1", &ledger), &mut Rng::new(seed)).unwrap()
}

fn lesson() -> Puzzle<Quartets> {
    Puzzle::decode(Quartets::LESSON.code).unwrap()
}

/// Wins as a player does who knows the groups and always finishes the most advanced one first.
pub fn one_group_at_a_time(board: &Board) -> Vec<Swap> {
    let (mut state, mut swaps) = (State::start(board), Vec::new());
    while state.status() != Status::Won {
        let [anchor, stray] = hint::clues(&state)[0];
        let mut row = (0..4).map(|col| cell(state.place_of(anchor).row, col));
        let stranger = row.find(|&at| state.tile(at).group() != anchor.group()).unwrap();
        let swap = Swap(stranger, state.place_of(stray));
        state.swap(swap).unwrap_or_else(|_| panic!("{}", notation::write(board)));
        swaps.push(swap);
    }
    swaps
}
