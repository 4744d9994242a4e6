use super::plain::{Inside, all_loops};
use super::*;
use crate::games::slitherlink::known::Known;
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::logic::{Climb, Fact, Knowledge, YES, climb, next_deduction};
use crate::kit::pencil::Pencil;
use crate::kit::{Cell, Side, cell, size};
use std::collections::BTreeSet;

/// Boards with some of a loop's clues, one in five with a wrong clue too, and all their solutions.
fn small_boards() -> Vec<(Board, Vec<Inside>)> {
    let (mut boards, mut rng) = (Vec::new(), Rng::new(1));
    for size in [size(4, 1), size(2, 2), size(3, 2), size(5, 3), size(4, 4)] {
        let loops = all_loops(size);
        for _ in 0..150 {
            let (inside, percent) = (*rng.pick(&loops).unwrap(), 20 + rng.below(60));
            let mut clues: Vec<_> =
                size.cells().map(|at| rng.chance(percent).then(|| inside.sides(at))).collect();
            if rng.chance(20) {
                clues[rng.below(size.area())] = Some(rng.below(5) as u8);
            }
            let board = Board { size, clues };
            let solutions = loops.iter().copied().filter(|inside| inside.solves(&board)).collect();
            boards.push((board, solutions));
        }
    }
    boards
}

#[test]
fn the_solver_counts_as_the_plain_one_does() {
    let mut counts = BTreeSet::new();
    for (board, expected) in small_boards() {
        let found = Slitherlink::solutions(&board).unwrap();
        assert_eq!(found.len(), expected.len().min(2), "{board:?}");
        assert!(found.iter().all(|entries| Slitherlink::is_won(&board, entries)));
        counts.insert(found.len());
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn every_deduction_holds_in_every_solution() {
    let mut used = BTreeSet::new();
    for (board, solutions) in small_boards().into_iter().filter(|(_, found)| !found.is_empty()) {
        let mut known = Known::of(&board);
        while let Some(deduction) = next_deduction(&mut known) {
            for &fact in &deduction.facts {
                let edge = board.lattice().cell(fact.target());
                let is_line = fact == Fact::Is(fact.target(), YES);
                let is_true = solutions.iter().all(|inside| inside.has_line(edge) == is_line);
                assert!(is_true, "{:?} on {board:?}", deduction.reason.say);
            }
            used.insert(deduction.technique);
        }
    }
    assert_eq!(used.len(), Known::LADDER.len(), "{used:?}");
}

#[test]
fn a_loop_round_just_two_threes_is_found() {
    assert_eq!(Slitherlink::solutions(&board("0110/1331/0110")).unwrap().len(), 1);
}

#[test]
fn a_board_without_clues_has_many_solutions() {
    let blank = Board { size: size(30, 30), clues: vec![None; 900] };
    assert_eq!(Slitherlink::solutions(&blank).unwrap().len(), 2);
}

#[test]
fn a_level_yields_to_its_own_techniques_and_not_to_easier_ones() {
    for (level, easier) in
        [(Easy, None), (Medium, Some(Easy)), (Hard, Some(Medium)), (Expert, Some(Hard))]
    {
        for (seed, size) in (0..8).zip([size(5, 5), size(8, 6)].into_iter().cycle()) {
            let (board, solution) = generated(size, level, seed);
            assert_eq!(Slitherlink::grade(&board), Some(level));
            assert_eq!(Slitherlink::solutions(&board).unwrap(), [solution]);
            assert!(easier.is_none_or(|top| climb(&mut Known::of(&board), top) == Climb::Stuck));
        }
    }
}

#[test]
fn the_loop_reaches_every_side_and_leaves_no_block_of_four_cells_bare() {
    for (seed, size) in (0..).zip([size(5, 5), size(7, 7), size(5, 30), size(30, 30)]) {
        let (board, solution) = generated(size, Easy, seed);
        let (marked, lattice) = (board.marked(&solution), board.lattice());
        let lines: Vec<_> = marked.lines().collect();
        let leaves = |side: Side| lines.iter().any(|edge| !lattice.contains(edge.step(side)));
        assert!(Side::ALL.into_iter().all(leaves));
        let is_near = |dot: Cell| {
            lines.iter().any(|edge| (edge.row - dot.row).abs().max((edge.col - dot.col).abs()) <= 2)
        };
        let mut inner_dots = size.cells().filter(|at| at.row > 0 && at.col > 0);
        assert!(inner_dots.all(|at| is_near(cell(2 * at.row, 2 * at.col))));
    }
}
