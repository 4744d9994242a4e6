//! The solver, the search and the generator.

use super::super::press::identity::identity;
use super::super::search;
use super::super::{grade::least_side, solve::Solver, ways::Ways};
use super::{Board, Pipes, board, made, plain};
use crate::kit::Difficulty::{self, Easy, Expert, Hard, Medium};
use crate::kit::{Game, Publish, Puzzle, Request, Rng, Size, Symmetry, size};
use std::collections::BTreeSet;

fn identity_of(size: Size, masks: &[u8]) -> Vec<u8> {
    identity(&Board::new(size, masks).unwrap().start)
}

#[test]
fn the_search_counts_solutions_as_brute_force_does() {
    let (mut rng, mut seen) = (Rng::new(1), [0; 3]);
    for round in 0..12_000 {
        // Second solutions are rare on the smallest boards, so most rounds are on larger ones.
        let more = if round % 4 == 0 { 0 } else { 3 };
        let size = size(2 + more + rng.below(3) as i32, 1 + more + rng.below(4) as i32);
        let mut masks = plain::random_tree(size, &mut rng);
        if rng.chance(30) {
            masks.swap(rng.below(size.area()), rng.below(size.area()));
        }
        let board = Board::new(size, &masks).unwrap();
        let (all, found) =
            (plain::solutions(size, &masks), search::solutions(&board.start).unwrap());
        assert_eq!(found.len(), all.len().min(2), "{size} {masks:?}");
        assert!(found.iter().all(|network| all.contains(&network.masks())));
        assert!(found.len() < 2 || found[0] != found[1]);
        seen[found.len()] += 1;

        let mut solver = Solver::new(&board.start);
        let _ = solver.reason();
        for solution in &all {
            let solution = Board::new(size, solution).unwrap().start;
            let kept = |(ways, &piece): (&Ways, _)| ways.minus(Ways::only(piece)) != *ways;
            assert!(solver.ways.iter().zip(&solution.pieces).all(kept), "{size} {masks:?}");
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn the_search_copes_with_large_boards_from_elsewhere() {
    let mut rng = Rng::new(2);
    for side in [30, 30, 30, 60, 60, 100] {
        let masks = plain::random_tree(size(side, side), &mut rng);
        let found =
            search::solutions(&Board::new(size(side, side), &masks).unwrap().start).unwrap();
        assert!(!found.is_empty() && found.iter().all(|network| network.is_won()));
    }
}

#[test]
fn every_level_keeps_its_promises_at_every_shape() {
    for difficulty in [Easy, Medium, Hard, Expert] {
        let least = least_side(difficulty);
        let usual = Pipes::level(difficulty).unwrap().size;
        let sizes = [size(least, least), size(least + 1, least), usual];
        let large = [size(least, 100), size(100, least), size(41, 29)];
        let small = (0..15).flat_map(|seed| sizes.map(|size| (size, seed)));
        for (size, seed) in small.chain(large.map(|size| (size, 0))) {
            let (board, solution) = made(size, difficulty, seed);
            let (masks, what) = (board.start.masks(), format!("{difficulty:?} {size} {seed}"));
            assert!(solution.is_won() && !board.start.is_won() && !masks.contains(&15), "{what}");
            assert_eq!(plain::falls_to_neighbours(size, &masks), difficulty < Hard, "{what}");
            assert_eq!(
                search::solutions(&board.start).unwrap(),
                std::slice::from_ref(&solution),
                "{what}"
            );
            if size.area() <= 64 {
                assert_eq!(plain::solutions(size, &masks), [solution.masks()], "{what}");
            }
            assert_eq!(Pipes::reveal(&board), Pipes::solve(&board).unwrap().answer, "{what}");
            let grade = Pipes::grade(&board, &[]).unwrap();
            assert_eq!(grade.max(Medium), difficulty.max(Medium), "{what}");
            assert!(size.area() < 1000 || grade == difficulty, "{what}");
        }
    }
}

#[test]
fn the_largest_boards_are_made_at_every_level() {
    for difficulty in [Easy, Medium, Hard, Expert] {
        let (board, solution) = made(size(100, 100), difficulty, 3);
        assert_eq!(Pipes::grade(&board, &[]), Some(difficulty));
        assert_eq!(search::solutions(&board.start).unwrap(), [solution]);
    }
}

#[test]
fn every_small_network_of_a_level_comes_up() {
    for (size, difficulty, draws) in [(size(3, 3), Medium, 400), (size(4, 3), Medium, 6000)] {
        let mut trees = plain::trees(size);
        trees.retain(|masks| plain::falls_to_neighbours(size, masks));
        let all: BTreeSet<_> = trees.iter().map(|masks| identity_of(size, masks)).collect();
        let drawn: BTreeSet<_> =
            (0..draws).map(|seed| identity(&made(size, difficulty, seed).1)).collect();
        assert!(all == drawn, "{size}: {} of {}", drawn.len(), all.len());
    }
}

#[test]
fn turning_and_mirroring_change_neither_identity_nor_stalls() {
    let stalls = |board: &Board| Solver::new(&board.start).reason().unwrap().count;
    for (size, difficulty) in [(size(7, 7), Expert), (size(9, 12), Expert), (size(6, 5), Hard)] {
        for seed in 0..5 {
            let solved = Board { start: made(size, difficulty, seed).1 };
            for way in Symmetry::all() {
                let masks = plain::image(size, &solved.start.masks(), way);
                let image = Board::new(way.size(size), &masks).unwrap();
                assert_eq!(identity(&image.start), identity(&solved.start));
                assert_eq!(stalls(&image), stalls(&solved));
                assert_eq!(Pipes::grade(&image, &[]), Some(difficulty));
            }
        }
    }
}

#[test]
fn different_networks_have_different_identities() {
    let size = size(3, 3);
    let least = |masks: &Vec<u8>| Symmetry::all().map(|way| plain::image(size, masks, way)).min();
    let trees = plain::trees(size);
    let identities: BTreeSet<_> = trees.iter().map(|masks| identity_of(size, masks)).collect();
    assert_eq!(identities.len(), trees.iter().map(least).collect::<BTreeSet<_>>().len());
}

#[test]
fn a_board_with_two_solutions_has_no_grade() {
    let pinwheel = board("╷ ┌ ╴\n└ ┼ ┐\n╶ ┘ ╵");
    assert!(Pipes::solve(&pinwheel).unwrap().ambiguous);
    assert_eq!(Pipes::grade(&pinwheel, &[]), None);
}

#[test]
fn a_size_that_a_level_lacks_is_refused() {
    let plan = |difficulty: Difficulty, size| {
        let request = Request::new(Pipes::level(difficulty).unwrap());
        Pipes::plan(&Request { size: Some(size), ..request }).map_err(|mut all| all.0.remove(0))
    };
    assert!(plan(Easy, size(3, 100)).is_ok());
    assert!(plan(Medium, size(2, 9)).is_err() && plan(Medium, size(9, 101)).is_err());
    let problem = plan(Expert, size(20, 6)).unwrap_err();
    assert_eq!(problem.message, "expert pipes boards cannot be 20x6");
    assert_eq!(problem.hint.unwrap(), "give each side from 7 to 100 cells");
}

#[test]
fn a_new_board_is_like_the_last_and_large_enough_for_its_level() {
    let deal = |board, difficulty| {
        let like = Puzzle::<Pipes> { board, difficulty, par: None };
        let new = Pipes::deal(&like, &mut Rng::new(5)).unwrap();
        assert!(new.board != like.board);
        (new.board.start.size(), new.difficulty)
    };
    assert_eq!(deal(made(size(9, 5), Hard, 0).0, Some(Hard)), (size(9, 5), Some(Hard)));
    assert_eq!(deal(board("E W"), None), (size(3, 3), Some(Medium)));
    assert_eq!(deal(board("E W"), Some(Expert)), (size(7, 7), Some(Expert)));
}
