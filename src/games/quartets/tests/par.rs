//! The solver against searches that are slow and plainly right.

use super::super::rules::{Board, State, Tile};
use super::super::{Quartets, library, solve};
use super::{deal, lesson, request};
use crate::kit::{Difficulty, Publish, Status};
use std::collections::{HashSet, VecDeque};

/// The group of each tile, row by row.
type Position = Vec<[usize; 4]>;

/// The length of the solver's answer, which must win under the real rules, locks included.
fn par(position: &Position) -> usize {
    let mut dealt = [0; 8];
    let tile = |&group: &usize| {
        dealt[group] += 1;
        Tile::new(group, dealt[group] - 1)
    };
    let tiles: Vec<Tile> = position.as_flattened().iter().map(tile).collect();
    let board = Board::new(library::all(), &tiles, 99);
    let (answer, mut state) = (solve::shortest(&board.tiles), State::start(&board));
    answer.iter().for_each(|&swap| state.swap(swap).unwrap());
    assert_eq!(state.status(), Status::Won);
    answer.len()
}

#[test]
fn par_is_the_distance_from_a_win_for_every_position_of_up_to_five_rows() {
    for rows in 2..=5 {
        let won: Position = (0..rows).map(|group| [group; 4]).collect();
        let (mut seen, mut queue) = (HashSet::from([won.clone()]), VecDeque::from([(won, 0)]));
        while let Some((position, distance)) = queue.pop_front() {
            assert_eq!(par(&position), distance, "{position:?}");
            for (a, b) in (0..4 * rows).flat_map(|a| (0..a / 4 * 4).map(move |b| (a, b))) {
                let mut next = position.clone();
                next.as_flattened_mut().swap(a, b);
                next.iter_mut().for_each(|row| row.sort());
                next.sort();
                if !seen.contains(&next) {
                    seen.insert(next.clone());
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
}

/// Whether tiles that are bound for these rows can all be sent there in so many swaps.
fn sorts_within(homes: &mut [usize], swaps: usize) -> bool {
    let astray = |homes: &[usize], index: usize| homes[index] != index / 4;
    let Some(first) = (0..homes.len()).find(|&index| astray(homes, index)) else { return true };
    let count = (0..homes.len()).filter(|&index| astray(homes, index)).count();
    count <= 2 * swaps
        && (homes[first] * 4..homes[first] * 4 + 4).any(|other| {
            astray(homes, other) && {
                homes.swap(first, other);
                let sorts = sorts_within(homes, swaps - 1);
                homes.swap(first, other);
                sorts
            }
        })
}

fn any_order(order: &mut [usize], fixed: usize, works: &impl Fn(&[usize]) -> bool) -> bool {
    if fixed == order.len() {
        return works(order);
    }
    (fixed..order.len()).any(|next| {
        order.swap(fixed, next);
        let found = any_order(order, fixed + 1, works);
        order.swap(fixed, next);
        found
    })
}

#[test]
fn no_way_of_giving_eight_groups_to_the_rows_beats_par() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(0..15) {
        let tiles = deal(&request(difficulty, &[]), seed).tiles;
        let within = |swaps| {
            any_order(&mut [0, 1, 2, 3, 4, 5, 6, 7], 0, &|home| {
                sorts_within(
                    &mut Vec::from_iter(tiles.iter().map(|tile| home[tile.group()])),
                    swaps,
                )
            })
        };
        let par = solve::shortest(&tiles).len();
        assert!(within(par) && !within(par - 1), "seed {seed}");
    }
}

#[test]
fn a_limit_under_par_has_no_solution() {
    let solves =
        |limit| Quartets::solve(&Board { limit, ..lesson().board }).unwrap().answer.is_some();
    assert_eq!([3, 4].map(solves), [false, true]);
}
