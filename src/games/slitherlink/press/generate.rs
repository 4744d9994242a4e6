//! Makes a loop, mends it until its clues can be reasoned out, and keeps only those that are needed.

use super::region::Region;
use crate::games::slitherlink::Slitherlink;
use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::rules::Board;
use crate::kit::board::{Feature, lattice_of};
use crate::kit::logic::{Climb, Value, climb};
use crate::kit::pencil::Pencilled;
use crate::kit::{Cell, Difficulty, Rng, Size};

/// The smallest expert boards take about ten.
const MOST_LOOPS: usize = 2_000;

pub fn generate(size: Size, level: Difficulty, rng: &mut Rng) -> Option<(Board, Vec<Value>)> {
    (0..MOST_LOOPS).find_map(|_| {
        let board = thinned(&solvable_loop(size, level, rng)?, level, rng);
        let mut known = Known::of(&board);
        let is_of_level = climb(&mut known, level) == Climb::Solved(level);
        let solution = is_of_level.then(|| Pencilled::<Slitherlink>::entries_of(&board, &known))?;
        Some((board, solution))
    })
}

/// A board with a clue in every cell, which the level's techniques solve.
fn solvable_loop(size: Size, level: Difficulty, rng: &mut Rng) -> Option<Board> {
    let mut region = Region::random(size, rng);
    for _ in 0..size.area() {
        if let Some(at) = region.dead_spot(rng) {
            region.stir(at, rng);
            continue;
        }
        let board = Board { size, clues: size.cells().map(|at| Some(region.clue(at))).collect() };
        let mut known = Known::of(&board);
        if let Climb::Solved(_) = climb(&mut known, level) {
            return Some(board);
        }
        let open: Vec<_> = known.places(&known.open).collect();
        region.stir(Feature::cell_near(*rng.pick(&open)?, known.lattice), rng);
    }
    None
}

fn thinned(full: &Board, level: Difficulty, rng: &mut Rng) -> Board {
    let mut clues: Vec<_> = full.placed_clues().collect();
    rng.shuffle(&mut clues);
    let mut needed = Vec::new();
    find_needed(&mut Known::blank(lattice_of(full.size)), &clues, level, &mut needed);
    let mut board = Board { size: full.size, clues: vec![None; full.size.area()] };
    for (place, clue) in needed {
        board.clues[full.size.index(Feature::cell_near(place, full.lattice()))] = Some(clue);
    }
    board
}

/// Adds to `needed` those of `clues` that `known` cannot be solved without.
///
/// Each half is thinned with the other half given: the first with all of the second, and the second
/// with what is left of the first. So whatever follows from the clues outside a half is worked out
/// once for that half, and not once for each of its clues.
fn find_needed(
    known: &mut Known,
    clues: &[(Cell, u8)],
    level: Difficulty,
    needed: &mut Vec<(Cell, u8)>,
) {
    // A clue whose sides are all settled has nothing more to say.
    let mut clues = clues.to_vec();
    clues.retain(|&(at, _)| known.open_round(at).next().is_some());
    if clues.len() < 2 {
        needed.extend(clues);
        return;
    }
    let (first, second) = clues.split_at(clues.len() / 2);
    let mut with_second = known.clone();
    give(&mut with_second, second, level);
    let before = needed.len();
    find_needed(&mut with_second, first, level, needed);
    give(known, &needed[before..], level);
    find_needed(known, second, level, needed);
}

fn give(known: &mut Known, clues: &[(Cell, u8)], level: Difficulty) {
    clues.iter().for_each(|&(at, clue)| known.flip_clue(at, clue));
    if !clues.is_empty() {
        climb(known, level);
    }
}
