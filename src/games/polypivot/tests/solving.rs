//! The solver against a brute force that shares none of its code.

use super::super::occupancy::Occupancy;
use super::super::press::{cut, lattice};
use super::super::rules::Piece;
use super::super::solve;
use super::*;
use crate::kit::{Cell, Turn, size};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Each set of cells that a piece can come to cover, with the fewest moves.
fn landings(board: &Board, piece: &Piece) -> BTreeMap<BTreeSet<Cell>, usize> {
    let (mut seen, mut landings) = (BTreeSet::from([piece.cells.clone()]), BTreeMap::new());
    let mut queue = VecDeque::from([(piece.cells.clone(), 0)]);
    while let Some((cells, moves)) = queue.pop_front() {
        landings.entry(cells.iter().copied().collect()).or_insert(moves);
        for (&screw, turn) in piece.screws.iter().flat_map(|s| Turn::BOTH.map(|turn| (s, turn))) {
            let next: Vec<Cell> = cells.iter().map(|at| at.turned(cells[screw], turn)).collect();
            if next.iter().all(|&at| board.workspace().contains(at)) && seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    landings
}

/// The cost of every cover.
fn brute_force(board: &Board) -> Vec<usize> {
    let mut partial = vec![(board.target.cells().collect::<BTreeSet<_>>(), 0)];
    for piece in &board.pieces {
        let landings = landings(board, piece);
        let place = |(free, cost): &(BTreeSet<Cell>, usize)| -> Vec<_> {
            let fitting = landings.iter().filter(|(cells, _)| cells.is_subset(free));
            fitting.map(|(cells, moves)| (free - cells, cost + moves)).collect()
        };
        partial = partial.iter().flat_map(place).collect();
    }
    partial.into_iter().map(|(_, cost)| cost).collect()
}

/// A cut with screws anywhere, scrambled, and now and then with a screw moved afterwards.
fn careless_board(rng: &mut Rng) -> Option<Board> {
    let target = size(4 + rng.below(2) as i32, 4);
    let mut pieces = cut::cut(target, 3 + rng.below(2), rng)?;
    for piece in &mut pieces {
        piece.screws = (0..piece.cells.len()).collect();
        rng.shuffle(&mut piece.screws);
        piece.screws.truncate(1 + usize::from(rng.chance(75)));
    }
    let mut board = Board { target, margin: rng.below(4) as i32, pieces };
    let mut state = board.start();
    for _ in 0..20 {
        let step = Move { screw: *rng.pick(&board.screws())?, turn: *rng.pick(&Turn::BOTH)? };
        _ = board.apply(&mut state, step);
    }
    for (piece, &pose) in board.pieces.iter_mut().zip(&state.poses) {
        piece.cells = piece.cells_at(pose).collect();
        if rng.chance(10) {
            piece.screws = vec![rng.below(piece.cells.len())];
        }
    }
    Some(board)
}

#[test]
fn covers_and_least_moves_match_brute_force() {
    let (mut rng, mut seen, mut proved) = (Rng::new(1), [0; 3], 0);
    for board in std::iter::repeat_with(|| careless_board(&mut rng)).flatten().take(400) {
        let (costs, text) = (brute_force(&board), notation::write(&board));
        let found = solve::solve(&board, solve::BUDGET).unwrap();
        assert_eq!(found.answer.as_ref().map(Vec::len), costs.iter().copied().min(), "{text}");
        assert_eq!(found.ambiguous, costs.len() > 1, "{text}");
        let is_proved = lattice::proves_one_cover(&board, solve::BUDGET);
        assert!(!is_proved || costs.len() < 2, "{text}");
        proved += usize::from(is_proved && costs.len() == 1);
        if let Some(answer) = found.answer {
            assert!(Occupancy::of(&board, &replayed(&board, &answer)).is_cover(), "{text}");
        }
        seen[costs.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 20), "none, one and several: {seen:?}");
    assert!(proved * 2 > seen[1], "the lattice proves only {proved} of {}", seen[1]);
}

#[test]
fn generated_boards_have_one_cover_and_a_true_par_by_brute_force() {
    for (level, seed) in (0..4).flat_map(|level| (0..15).map(move |seed| (level, seed))) {
        let made = made(level, Some(size(6 + seed as i32 % 2, 5)), Purpose::Screen, seed);
        assert_eq!(brute_force(&made.board), [made.answer.len()]);
    }
}

#[test]
fn like_pieces_that_trade_places_are_a_second_cover() {
    let dominoes = board("target 2x2 margin 1\n1:A1 2:A1\nab ab");
    let found = solve::solve(&dominoes, solve::BUDGET).unwrap();
    assert_eq!((found.answer.map(|answer| answer.len()), found.ambiguous), (Some(2), true));
}

#[test]
fn a_piece_that_covers_the_same_cells_two_ways_is_one_cover() {
    let bar = board("target 3x1 margin 1\n1:B1\n#\no\n#");
    let found = solve::solve(&bar, solve::BUDGET).unwrap();
    assert_eq!((found.answer.map(|answer| answer.len()), found.ambiguous), (Some(1), false));
}

#[test]
fn a_search_past_its_budget_proves_nothing() {
    let board = made(3, None, Purpose::Screen, 1).board;
    assert!(solve::solve(&board, 100).is_none());
    assert!(!lattice::proves_one_cover(&board, 100));
}
