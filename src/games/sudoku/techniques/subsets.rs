//! Pairs, triples and fish. Each finds two or three things that have only as many choices between
//! them, and so leave none of those choices for anything else.

use super::reasons::rule_out;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::MOST_DIGITS;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Fact, Findings, Flow, Knowledge, Value, Values, members};
use crate::kit::pencil::digits::{spelt, spelt_all};
use crate::words::Phrase;
use std::ops::Range;

/// Each thing's choices, as bits. A thing with none is passed over.
type Choices = [u32; MOST_DIGITS + 1];

/// Visits each set of `size` things that have `size` choices in all, with those choices.
fn each_subset(choices: &Choices, size: u32, visit: &mut dyn FnMut(u32, u32) -> Flow) -> Flow {
    let has_few = |thing: &usize| choices[*thing] != 0 && choices[*thing].count_ones() <= size;
    let mut few = (0..choices.len()).filter(has_few);
    while let Some(a) = few.next() {
        let mut after_a = few.clone();
        while let Some(b) = after_a.next() {
            let (two, theirs) = (1 << a | 1 << b, choices[a] | choices[b]);
            if theirs.count_ones() > size {
                continue;
            }
            if size == 2 {
                visit(two, theirs)?;
                continue;
            }
            for c in after_a.clone().filter(|&c| (theirs | choices[c]).count_ones() == size) {
                visit(two | 1 << c, theirs | choices[c])?;
            }
        }
    }
    Ok(())
}

/// Those of `cells` whose places among them are the bits of `chosen`.
fn chosen_among(cells: CellSet, chosen: u32) -> CellSet {
    cells
        .iter()
        .enumerate()
        .filter(|(place, _)| chosen >> place & 1 == 1)
        .map(|(_, cell)| cell)
        .collect()
}

/// Cells of a house that have only as many digits between them.
pub fn naked(grid: &mut Grid, found: &mut Findings, size: u32) -> Flow {
    let key = if size == 2 { "sudoku.naked-pair" } else { "sudoku.naked-triple" };
    for house in 0..grid.rules.houses.len() {
        let open = grid.rules.houses[house] & grid.open;
        // With fewer, the other cells are a smaller hidden subset, which has had its turn.
        if open.count() < 2 * size as usize {
            continue;
        }
        let mut choices = Choices::default();
        open.iter().enumerate().for_each(|(place, cell)| choices[place] = grid.candidates(cell).0);
        each_subset(&choices, size, &mut |chosen, digits| {
            let (cells, digits) = (chosen_among(open, chosen), Values(digits));
            rule_out(grid, found, digits, open - cells, &|grid| {
                let say = Phrase::key(key).with(grid.names(cells)).with(spelt_all(digits));
                grid.reason(say.with(grid.in_house(house)), cells, digits)
            })
        })?;
    }
    Ok(())
}

/// Digits that have only as many places between them in a house.
pub fn hidden(grid: &mut Grid, found: &mut Findings, size: u32) -> Flow {
    let key = if size == 2 { "sudoku.hidden-pair" } else { "sudoku.hidden-triple" };
    for house in 0..grid.rules.houses.len() {
        let open = grid.rules.houses[house] & grid.open;
        // With fewer, the other cells are a naked subset, which has had its turn.
        if open.count() <= 2 * size as usize {
            continue;
        }
        let mut choices = Choices::default();
        for (place, cell) in open.iter().enumerate() {
            for digit in grid.rules.digits() {
                choices[usize::from(digit)] |= u32::from(grid.places(digit).has(cell)) << place;
            }
        }
        each_subset(&choices, size, &mut |digits, chosen| {
            let (cells, digits) = (chosen_among(open, chosen), Values(digits));
            let others = Values::up_to(grid.rules.side as Value).minus(digits);
            found.conclude(grid, cells.iter().map(|cell| Fact::Not(cell, others)), |grid| {
                let say = Phrase::key(key).with(grid.names(cells)).with(spelt_all(digits));
                grid.reason(say.with(grid.in_house(house)), cells, digits)
            })
        })?;
    }
    Ok(())
}

/// Rows in which a digit fits only as many columns, or the other way round.
pub fn fish(grid: &mut Grid, found: &mut Findings, size: u32) -> Flow {
    let name = if size == 2 { "sudoku.x-wing" } else { "sudoku.swordfish" };
    let (rows, columns) = (grid.rules.rows(), grid.rules.columns());
    for digit in grid.rules.digits() {
        let (mut by_row, mut by_column) = (Choices::default(), Choices::default());
        for at in grid.places(digit).iter().map(|cell| grid.rules.size().cell(cell)) {
            by_row[at.row as usize] |= 1 << at.col;
            by_column[at.col as usize] |= 1 << at.row;
        }
        let ways = [
            (by_row, &rows, &columns, "sudoku.fish-rows"),
            (by_column, &columns, &rows, "sudoku.fish-columns"),
        ];
        for (choices, lines, crossing, key) in ways {
            each_subset(&choices, size, &mut |base, cover| {
                let cells = cells_of(grid, lines, base) & grid.places(digit);
                rule_out(
                    grid,
                    found,
                    Values::only(digit),
                    cells_of(grid, crossing, cover) - cells,
                    &|grid| {
                        let say = Phrase::key(key).with(Phrase::key(name)).with(spelt(digit));
                        let say = say
                            .with(names_of(grid, lines, base))
                            .with(names_of(grid, crossing, cover));
                        grid.reason(say, cells, Values::only(digit))
                    },
                )
            })?;
        }
    }
    Ok(())
}

fn cells_of(grid: &Grid, lines: &Range<usize>, chosen: u32) -> CellSet {
    members(chosen.into())
        .fold(CellSet::NONE, |cells, line| cells | grid.rules.houses[lines.start + line])
}

fn names_of(grid: &Grid, lines: &Range<usize>, chosen: u32) -> Phrase {
    Phrase::List(members(chosen.into()).map(|line| grid.line_name(lines.start + line)).collect())
}
