//! What a killer adds: the sums of cages, and the rule of 45.

use super::combinations::Sum;
use super::reasons::rule_out;
use crate::games::sudoku::grid::Grid;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Contradiction, Findings, Flow, Values};
use crate::kit::pencil::digits::spelt;
use crate::words::Phrase;

/// The most cells for which the rule of 45 is worth working out.
const MOST_LEFT_OVER: usize = 3;
/// The most rows or columns that it is taken over.
const MOST_LINES: usize = 4;

/// A cage with one cell left.
pub fn remainder(grid: &mut Grid, found: &mut Findings) -> Flow {
    for cage in 0..grid.rules.sums.len() {
        if (grid.rules.cages.all()[cage] & grid.open).single().is_some() {
            work_through(grid, found, cage)?;
        }
    }
    Ok(())
}

/// Every cage in which something has changed, for as long as there is one.
pub fn combinations(grid: &mut Grid, found: &mut Findings) -> Flow {
    while !grid.rules.sums.is_empty()
        && let Some(cell) = grid.changed.first()
    {
        work_through(grid, found, grid.rules.cages.of(cell))?;
    }
    Ok(())
}

fn work_through(grid: &mut Grid, found: &mut Findings, cage: usize) -> Flow {
    let whole = grid.rules.cages.all()[cage];
    let sum = Sum { cells: whole & grid.open, total: grid.left_in(cage) };
    if !sum.cells.is_empty() {
        grid.needed[cage] = sum.narrow(grid, found, &|grid| {
            let key = if sum.cells == whole { "sudoku.cage-whole" } else { "sudoku.cage-rest" };
            let say = Phrase::key(key).with(sum.cells.count()).with(grid.names(sum.cells));
            (say.with(sum.total as u32).with(u32::from(grid.rules.sums[cage])), whole)
        })?;
    } else if sum.total != 0 {
        return Err(Contradiction.into());
    }
    grid.changed -= whole;
    Ok(())
}

/// A digit that a cage needs cannot go in a cell that sees all of its places there.
pub fn pointing(grid: &mut Grid, found: &mut Findings) -> Flow {
    for cage in 0..grid.rules.sums.len() {
        for digit in grid.needed[cage].iter() {
            let (only, places) =
                (Values::only(digit), grid.places(digit) & grid.rules.cages.all()[cage]);
            if !places.is_empty() {
                rule_out(grid, found, only, grid.rules.seen_by_all(places), &|grid| {
                    let say =
                        Phrase::key("sudoku.cage-pointing").with(u32::from(grid.rules.sums[cage]));
                    grid.reason(say.with(spelt(digit)).with(grid.names(places)), places, only)
                })?;
            }
        }
    }
    Ok(())
}

pub fn one_house(grid: &mut Grid, found: &mut Findings) -> Flow {
    if grid.rules.sums.is_empty() {
        return Ok(());
    }
    for house in 0..grid.rules.houses.len() {
        rule_of_45(grid, found, grid.rules.houses[house], &|grid| grid.in_house(house))?;
    }
    Ok(())
}

/// Rows or columns that lie together, and two boxes that share a side.
pub fn several_houses(grid: &mut Grid, found: &mut Findings) -> Flow {
    if grid.rules.sums.is_empty() {
        return Ok(());
    }
    for (lines, key) in
        [(grid.rules.rows(), "sudoku.in-rows"), (grid.rules.columns(), "sudoku.in-columns")]
    {
        for first in lines.clone() {
            let mut area = grid.rules.houses[first];
            for last in first + 1..lines.end.min(first + MOST_LINES) {
                area |= grid.rules.houses[last];
                rule_of_45(grid, found, area, &|grid| {
                    Phrase::key(key).with(grid.line_name(first)).with(grid.line_name(last))
                })?;
            }
        }
    }
    let (side, across) = (grid.rules.side, grid.rules.side.isqrt());
    for first in grid.rules.region_houses() {
        let right = Some(first + 1).filter(|right| right % across != 0);
        for second in
            [right, Some(first + across).filter(|&below| below < side)].into_iter().flatten()
        {
            let area = grid.rules.houses[first] | grid.rules.houses[second];
            rule_of_45(grid, found, area, &|_| Phrase::key("sudoku.in-boxes"))?;
        }
    }
    Ok(())
}

/// Whole houses have a known total. Taking off their entries, and the cages whose open cells are all
/// inside, leaves the sum of the *innies*. The rest of the innies' cages are the *outies*.
fn rule_of_45(
    grid: &mut Grid,
    found: &mut Findings,
    area: CellSet,
    name: &dyn Fn(&Grid) -> Phrase,
) -> Flow {
    let (mut inside, mut astride) = (CellSet::NONE, CellSet::NONE);
    while let Some(cell) = ((area & grid.open) - inside - astride).first() {
        let cage = grid.rules.cages.all()[grid.rules.cages.of(cell)];
        if (cage & grid.open).is_within(area) {
            inside |= cage;
        } else {
            astride |= cage;
        }
    }
    let ways = [(astride & area, "sudoku.innies"), (astride - area, "sudoku.outies")];
    for (cells, key) in ways {
        let cells = cells & grid.open;
        let sees_the_rest = |cell| (cells - grid.rules.peers[cell]).single().is_some();
        if cells.is_empty() || cells.count() > MOST_LEFT_OVER || !cells.iter().all(sees_the_rest) {
            continue;
        }
        let whole = area.count() / grid.rules.side * grid.rules.house_sum();
        let innies = whole as i32 - grid.held_in(area) - left_in_cages(grid, inside);
        let total =
            if cells.is_within(area) { innies } else { left_in_cages(grid, astride) - innies };
        Sum { cells, total }.narrow(grid, found, &|grid| {
            let say =
                Phrase::key(key).with(cells.count()).with(grid.names(cells)).with(total as u32);
            (say.with(grid.rules.house_sum()).with(name(grid)).with(whole), area)
        })?;
    }
    Ok(())
}

/// What is left to add in the cages that make up `cells`.
fn left_in_cages(grid: &Grid, mut cells: CellSet) -> i32 {
    let mut left = 0;
    while let Some(cell) = cells.first() {
        left += grid.left_in(grid.rules.cages.of(cell));
        cells -= grid.rules.cages.all()[grid.rules.cages.of(cell)];
    }
    left
}
