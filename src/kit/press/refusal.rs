//! The words in which every game refuses a size or a request, so that they all read alike.

use crate::kit::{Cell, Game, Level, Request, Size};
use crate::problem::Problem;
use std::ops::RangeInclusive;

/// A board from elsewhere has a side that is not one of `sides`.
pub fn wrong_size<G: Game>(size: Size, sides: RangeInclusive<i32>) -> Problem {
    Problem::new(format!("a {} board cannot be {size}", G::NAME)).hint(use_sides(&sides))
}

/// The size that a request asks for, if both its sides are among `sides`.
pub fn size_within<G: Game>(
    request: &Request,
    sides: RangeInclusive<i32>,
) -> Result<Size, Problem> {
    let size = request.size();
    if size.is_within(&sides) {
        Ok(size)
    } else {
        Err(cannot_make::<G>(request).hint(use_sides(&sides)))
    }
}

/// A request's level is not made at its size.
pub fn cannot_make<G: Game>(request: &Request) -> Problem {
    let (level, size) = (request.level.name, request.size());
    Problem::new(format!("{level} {} boards cannot be {size}", G::NAME)).about("size")
}

fn use_sides(sides: &RangeInclusive<i32>) -> String {
    format!("give each side from {} to {} cells", sides.start(), sides.end())
}

/// A generator has run out of steps.
pub fn found_none<G: Game>(level: &Level, size: Size) -> Problem {
    Problem::new(format!("found no {} {} board of {size}", level.name, G::NAME))
        .hint("try another seed or size")
}

/// A cell as a record has it and, if it is on the board, as people read it: `C4 [3, 2]`.
pub fn shown(at: Cell, board: Size) -> String {
    let place = format!("[{}, {}]", at.row, at.col);
    if board.contains(at) { format!("{} {place}", at.name()) } else { place }
}
