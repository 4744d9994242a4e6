//! The generator's promises, at every level and size.

use super::super::fold::Fold;
use super::super::press::{grade::grade, line::Line};
use super::super::solve;
use super::*;
use std::collections::BTreeMap;

#[test]
fn every_puzzle_has_its_grade_and_just_its_own_answer() {
    for difficulty in LEVELS {
        for side in [6, 8, 10, 12, 14] {
            for seed in 0..6 {
                let Made { board, answer } = made(difficulty, side, seed);
                assert_eq!(board.side(), side);
                assert_eq!(grade(&board), Some(difficulty), "{}", notation::write(&board));
                if side == 6 || (side == 8 && seed == 0) {
                    assert_eq!(plain_solutions(&board), [path(&answer)]);
                }
                assert_eq!(Twinline::reveal(&board).as_ref(), Some(&answer));
                assert_eq!(solve::solutions(&board, solve::BUDGET), Ok(vec![answer]));
            }
        }
    }
}

#[test]
fn lines_are_spread_evenly_over_all_that_there_are() {
    let mut all = Vec::new();
    size(6, 6).cells().for_each(|at| plain_lines(6, &[], &mut vec![at], &mut all));
    let mut counts: BTreeMap<Vec<Cell>, usize> = all.into_iter().map(|line| (line, 0)).collect();
    let (fold, each) = (Fold::new(6), 8);
    for seed in 0..counts.len() * each {
        let mut line = Line::snake(&fold);
        line.stir(&mut Rng::new(seed as u64));
        let cells: Vec<Cell> = line.cells.iter().map(|&folded| fold.cell(folded)).collect();
        *counts.get_mut(&cells).expect("stirring leaves a whole line") += 1;
    }
    // Chi-squared for each line is 1 if they are all as likely.
    let scatter: usize = counts.values().map(|count| count.abs_diff(each).pow(2)).sum();
    let scatter = scatter as f64 / (each * counts.len()) as f64;
    assert!(scatter < 1.1, "{scatter} over {} lines", counts.len());
}

#[test]
fn no_line_keeps_to_one_half() {
    for seed in 0..100 {
        let line = path(&made(Difficulty::Easy, 6, seed).answer);
        let top = line.iter().filter(|at| at.row < 3).count();
        let left = line.iter().filter(|at| at.col < 3).count();
        assert!((4..=14).contains(&top) && (4..=14).contains(&left));
    }
}

#[test]
fn no_seed_takes_a_hundred_times_the_median() {
    for level in Twinline::LEVELS {
        let plan = plan(level.difficulty, level.size).unwrap();
        let steps = |seed| plan.generate(&mut Rng::new(seed)).unwrap().1;
        let mut steps: Vec<u64> = (0..100).map(steps).collect();
        steps.sort();
        assert!(steps[99] < 100 * steps[50], "{}: {steps:?}", level.name);
    }
}

#[test]
fn a_bank_of_nine_hundred_fits_twenty_thousand_bytes() {
    let mut bytes = 0;
    for level in &Twinline::LEVELS[..3] {
        for seed in 0..300 {
            let board = made(level.difficulty, level.size.cols, seed).board;
            let puzzle =
                Puzzle::<Twinline> { board, difficulty: Some(level.difficulty), par: None };
            bytes += puzzle.code().len() + 1;
        }
    }
    assert!(bytes <= 20_000, "{bytes}");
}

#[test]
fn other_sizes_are_refused_with_the_reason() {
    let faults = [(7, 7, "odd"), (8, 6, "not square"), (4, 4, "too small"), (16, 16, "too large")];
    for (cols, rows, fault) in faults {
        let problem = plan(Difficulty::Medium, size(cols, rows)).err().unwrap();
        assert!(problem.message.contains(fault), "{}", problem.message);
        assert_eq!(problem.setting, Some("size"));
    }
}

#[test]
fn a_puzzle_is_itself_however_turned_mirrored_or_reversed() {
    let identity = |side, numbers: &[Cell]| {
        let board = Board::new(side, numbers).unwrap();
        Twinline::identity(&board, &Twinline::start(&board))
    };
    let board = made(Difficulty::Medium, 8, 1).board;
    let own = identity(8, board.numbers());
    for symmetry in Symmetry::all() {
        let moved = board.numbers().iter().map(|&at| symmetry.cell(at, board.size()));
        let mut numbers: Vec<Cell> = moved.collect();
        assert_eq!(identity(8, &numbers), own);
        numbers.reverse();
        assert_eq!(identity(8, &numbers), own);
        numbers.swap(1, 2);
        assert_ne!(identity(8, &numbers), own);
    }
    assert_ne!(identity(4, &[cell(0, 0), cell(0, 1)]), identity(6, &[cell(0, 0), cell(0, 1)]));
}
