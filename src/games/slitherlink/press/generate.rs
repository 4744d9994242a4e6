//! Makes a loop, mends it until its clues can be reasoned out, and keeps only those that are needed.

use super::region::Region;
use crate::games::slitherlink::Slitherlink;
use crate::games::slitherlink::known::Known;
use crate::games::slitherlink::rules::Board;
use crate::kit::board::{Feature, lattice_of};
use crate::kit::logic::{Climb, Clued, Value, climb, needed_clues};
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
    let needed = needed_clues(Solver { known: Known::blank(lattice_of(full.size)), level }, &clues);
    let mut board = Board { size: full.size, clues: vec![None; full.size.area()] };
    for (place, clue) in needed {
        board.clues[full.size.index(Feature::cell_near(place, full.lattice()))] = Some(clue);
    }
    board
}

/// A solver that has the techniques of one level.
#[derive(Clone)]
struct Solver {
    known: Known,
    level: Difficulty,
}

impl Clued for Solver {
    type Clue = (Cell, u8);

    fn give(&mut self, clues: &[(Cell, u8)]) {
        clues.iter().for_each(|&(at, clue)| self.known.flip_clue(at, clue));
        climb(&mut self.known, self.level);
    }

    fn has_outgrown(&self, (at, _): (Cell, u8)) -> bool {
        self.known.open_round(at).next().is_none()
    }
}
