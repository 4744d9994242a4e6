use super::*;
use crate::games::nonogram::line::{Clue, Marks};
use crate::games::nonogram::rules::Grid;
use crate::kit::pencil::Pencil;
use crate::kit::size;
use std::collections::{BTreeSet, HashMap};

/// A line's runs, found from its text.
fn plain_runs(cells: impl Iterator<Item = bool>) -> Vec<u8> {
    let text: String = cells.map(|is_filled| if is_filled { '#' } else { ' ' }).collect();
    text.split_whitespace().map(|run| run.len() as u8).collect()
}

#[test]
fn line_logic_finds_just_what_every_fitting_line_agrees_on() {
    let mut rng = Rng::new(1);
    for length in 1..=10 {
        let runs = |cells: u64| plain_runs((0..length).map(|along| cells >> along & 1 == 1));
        let all: Vec<_> = (0..1 << length).map(|cells| (cells, runs(cells))).collect();
        for _ in 0..300 {
            let mut some = || rng.below(all.len()) as u64;
            let (answer, marked, wrong) = (some(), some() & some(), some() & some() & some());
            let marks =
                Marks { filled: (answer ^ wrong) & marked, crossed: !(answer ^ wrong) & marked };
            let wanted = runs(answer);
            let fitting = all
                .iter()
                .filter(|(cells, runs)| *runs == wanted && cells & marked == marks.filled);
            let agreed = fitting
                .map(|&(filled, _)| Marks { filled, crossed: filled ^ (all.len() as u64 - 1) })
                .reduce(|a, b| Marks {
                    filled: a.filled & b.filled,
                    crossed: a.crossed & b.crossed,
                });
            assert_eq!(Clue::of(answer).deduce(length, marks).ok(), agreed, "{wanted:?} {marks:?}");
        }
    }
}

#[test]
fn the_longest_line_holds_the_longest_run_and_the_most_runs() {
    let (all, bare) = ((1 << 50) - 1, Marks { filled: 0, crossed: 0 });
    for filled in [0, all, (all / 3) | (1 << 49)] {
        assert_eq!(Clue::of(filled).deduce(50, bare), Ok(Marks { filled, crossed: all ^ filled }));
    }
}

#[test]
fn the_solver_counts_as_trying_every_grid_does() {
    let (size, mut rng) = (size(4, 4), Rng::new(2));
    let plain_clues = |cells: usize| {
        let line = |first: usize, step: usize| {
            plain_runs((0..4).map(|along| cells >> (first + along * step) & 1 == 1))
        };
        ([0, 4, 8, 12].map(|first| line(first, 1)), [0, 1, 2, 3].map(|first| line(first, 4)))
    };
    let mut counts = HashMap::new();
    (0..1 << 16).for_each(|cells| *counts.entry(plain_clues(cells)).or_insert(0) += 1);
    let mut seen = BTreeSet::new();
    for _ in 0..600 {
        // Half of the boards take their columns from a grid with two cells changed.
        let first = rng.below(1 << 16);
        let second =
            if rng.chance(50) { first } else { first ^ 1 << rng.below(16) ^ 1 << rng.below(16) };
        let clues = |cells: usize| Grid::of(size, |index| cells >> index & 1 == 1).clues();
        let clues = [&clues(first)[..4], &clues(second)[4..]].concat().into();
        let board = Board { size, clues, picture: None };
        let expected = counts.get(&(plain_clues(first).0, plain_clues(second).1)).unwrap_or(&0);
        let found = Nonogram::solutions(&board).unwrap();
        assert_eq!(found.len(), 2.min(*expected), "{board:?}");
        assert!(found.iter().all(|entries| Nonogram::is_won(&board, entries)));
        seen.insert((found.len(), Nonogram::grade(&board).is_some()));
    }
    assert!(seen.contains(&(1, false)), "some board must have needed a search");
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_level_rises_with_the_size_and_as_sweeps_yield_less() {
    let scaled = |rows: &str, scale: usize| {
        let row =
            |row: &str| row.chars().flat_map(|sign| vec![sign; scale]).collect::<String>() + "/";
        Nonogram::grade(&board(
            &rows.split('/').map(|text| row(text).repeat(scale)).collect::<String>(),
        ))
    };
    let (solid, heart) = ("#####/#####/#####/#####/#####", ".#.#./#####/#####/.###./..#..");
    assert_eq!(scaled(solid, 5), Some(Difficulty::Easy));
    assert!(scaled(heart, 5) > scaled(heart, 2));
}
