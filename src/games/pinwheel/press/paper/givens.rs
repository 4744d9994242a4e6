//! How much of a route is printed: enough that no other route fits, and that a reader who tries
//! every direction in turn is soon done.

use crate::games::pinwheel::rules::{Board, Spin, State};
use crate::kit::{Cell, Status, Turn};

/// The most spins that such a reader has to count out.
const MOST_TRIES: usize = 40;
/// A search is given up after this many, which a hand-made route of twenty spins would pass.
const HOPELESS: usize = 2000;

/// What is printed of one spin.
#[derive(Clone, Copy)]
pub struct Given {
    pub pin: Option<Cell>,
    pub turn: Option<Turn>,
}

/// What trying everything that fits the givens comes to. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    routes: usize,
    tries: usize,
}

/// Every pin but the last, which can be worked out from the rings; then the fewest directions
/// that make the puzzle fair, and the last pin too where that spares one.
pub fn givens(board: &Board, route: &[Spin]) -> Vec<Given> {
    let with_pins = |count: usize| {
        let given = |(index, spin): (usize, &Spin)| Given {
            pin: (index < count).then_some(spin.pin),
            turn: None,
        };
        add_directions(board, route, route.iter().enumerate().map(given).collect())
    };
    // A last direction that stands in for the last pin leaves more to find, so it is not counted.
    let directions = |givens: &Vec<Given>| {
        givens.iter().filter(|given| given.pin.is_some() && given.turn.is_some()).count()
    };
    let both = [with_pins(route.len().saturating_sub(1)), with_pins(route.len())];
    both.into_iter().flatten().min_by_key(directions).unwrap_or_default()
}

/// `None` if even all of them are not enough.
fn add_directions(board: &Board, route: &[Spin], mut givens: Vec<Given>) -> Option<Vec<Given>> {
    loop {
        let Effort { routes, tries } = effort(board, &givens);
        if routes == 1 && tries <= MOST_TRIES.max(route.len()) {
            return Some(givens);
        }
        let with_direction = |index: usize| {
            let mut more = givens.clone();
            more[index].turn = Some(route[index].turn);
            more
        };
        let open = (0..route.len()).filter(|&index| givens[index].turn.is_none());
        givens = open.map(with_direction).min_by_key(|more| effort(board, more))?;
    }
}

fn effort(board: &Board, givens: &[Given]) -> Effort {
    let mut effort = Effort::default();
    search(board, &State::start(board), givens, &mut effort);
    if effort.tries > HOPELESS { Effort { routes: usize::MAX, ..effort } } else { effort }
}

fn search(board: &Board, state: &State, givens: &[Given], effort: &mut Effort) {
    let Some((given, rest)) = givens.split_first() else { return };
    let turns = [Turn::Ccw, Turn::Cw].into_iter();
    for turn in turns.filter(|&turn| given.turn.is_none_or(|given| given == turn)) {
        // A last spin brings the first dot to some ring, and each ring fixes the pin.
        let pins = given.pin.map_or_else(|| landing_pins(board, state, turn), |pin| vec![pin]);
        for pin in pins {
            effort.tries += 1;
            let mut next = state.clone();
            if effort.tries > HOPELESS || next.spin(board, Spin { pin, turn }).is_err() {
                return;
            }
            match next.status() {
                Status::Won => effort.routes += 1,
                Status::Playing => search(board, &next, rest, effort),
                Status::Lost => {}
            }
        }
    }
}

/// The pins about which `turn` takes the first loose dot to an empty anchor.
fn landing_pins(board: &Board, state: &State, turn: Turn) -> Vec<Cell> {
    let is_empty_anchor = |at: Cell| board.anchors.contains(&at) && !state.pinned.contains(&at);
    board.size.cells().filter(|&pin| is_empty_anchor(state.loose[0].turned(pin, turn))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pinwheel::Pinwheel;
    use crate::kit::{Game, Publish, Request, Rng};

    /// The routes that fit, trying every cell where no pin is given.
    fn routes(board: &Board, state: &State, givens: &[Given]) -> Vec<Vec<Spin>> {
        let Some((given, rest)) = givens.split_first() else {
            return if state.status() == Status::Won { vec![Vec::new()] } else { Vec::new() };
        };
        let mut found = Vec::new();
        for pin in board.size.cells() {
            for turn in [Turn::Ccw, Turn::Cw] {
                let (spin, mut next) = (Spin { pin, turn }, state.clone());
                let fits = given.pin.unwrap_or(pin) == pin && given.turn.unwrap_or(turn) == turn;
                if fits && next.spin(board, spin).is_ok() {
                    let onward = routes(board, &next, rest).into_iter();
                    found.extend(onward.map(|route| [vec![spin], route].concat()));
                }
            }
        }
        found
    }

    #[test]
    fn just_one_route_fits_what_is_printed_and_most_directions_are_left_to_find() {
        let (mut spins, mut directions) = (0, 0);
        for level in Pinwheel::LEVELS {
            let plan = Pinwheel::plan(&Request::new(level)).unwrap();
            for seed in 0..15 {
                let made = Pinwheel::generate(&plan, &[], &mut Rng::new(seed)).unwrap();
                let givens = givens(&made.board, &made.answer);
                assert!(effort(&made.board, &givens).tries <= MOST_TRIES);
                assert_eq!(routes(&made.board, &State::start(&made.board), &givens), [made.answer]);
                spins += givens.len();
                directions += givens
                    .iter()
                    .filter(|given| given.pin.is_some() && given.turn.is_some())
                    .count();
            }
        }
        assert!(directions * 8 < spins, "{directions} of {spins} directions are given");
    }
}
