//! A digit with one place left, a cell with one digit left, and a digit held where two houses cross.

use super::reasons::rule_out;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Kind;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{
    Contradiction, Fact, Findings, Flow, Knowledge, Reason, Value, Values, members,
};
use crate::kit::pencil::digits::spelt;
use crate::words::Phrase;
use std::ops::Range;

pub fn hidden(grid: &mut Grid, found: &mut Findings, houses: Range<usize>) -> Flow {
    for digit in grid.rules.digits() {
        for house in grid.lacking(digit, houses.clone()) {
            let places = grid.places_in(house, digit);
            if places.has_several() {
                continue;
            }
            if let Some(cell) = places.first() {
                found.conclude(grid, [Fact::Is(cell, digit)], |grid| {
                    why_hidden(grid, house, cell, digit)
                })?;
            } else if grid.lacking(digit, house..house + 1).next().is_some() {
                // A row's single may have served its column too, but this house still lacks it.
                return Err(Contradiction.into());
            }
        }
    }
    Ok(())
}

/// Points at enough of the digit's entries to shut it out of the rest of the house. One that does
/// so through a diagonal or a cage is easy to miss, and is named.
fn why_hidden(grid: &Grid, house: usize, cell: usize, digit: Value) -> Reason {
    let rules = &grid.rules;
    let mut unexplained = (rules.houses[house] & grid.open) - CellSet::only(cell);
    let key = if unexplained.is_empty() { "sudoku.last-cell" } else { "sudoku.hidden-single" };
    let say = Phrase::key(key).with(grid.name(cell)).with(spelt(digit)).with(grid.in_house(house));
    let (mut sentences, mut witnesses) = (vec![say], Vec::new());
    for is_plain in [true, false] {
        for entered in (0..grid.entries().len()).filter(|&entered| grid.value(entered) == digit) {
            // A cell's first three houses are its region, its row and its column.
            let plain =
                rules.houses_through(entered).take(3).fold(CellSet::NONE, |all, house| all | house);
            let shut = unexplained & if is_plain { plain } else { rules.peers[entered] };
            if shut.is_empty() {
                continue;
            }
            unexplained -= shut;
            witnesses.push(entered);
            if !is_plain && sentences.len() == 1 {
                let key = if rules.kind == Kind::X {
                    "sudoku.shares-diagonal"
                } else {
                    "sudoku.shares-cage"
                };
                sentences.push(
                    Phrase::key(key)
                        .with(spelt(digit))
                        .with(grid.name(entered))
                        .with(grid.names(shut)),
                );
            }
        }
    }
    Reason::new(Phrase::Sentences(sentences), witnesses)
}

pub fn naked(grid: &mut Grid, found: &mut Findings) -> Flow {
    let [none, singles] = grid.by_count();
    if !none.is_empty() {
        return Err(Contradiction.into());
    }
    for cell in singles.iter() {
        let digit = grid.candidates(cell).single().ok_or(Contradiction)?;
        found.conclude(grid, [Fact::Is(cell, digit)], |grid| {
            let peer_with =
                |other| grid.rules.peers[cell].iter().find(|&peer| grid.value(peer) == other);
            let say = Phrase::key("sudoku.naked-single").with(grid.name(cell)).with(spelt(digit));
            Reason::new(say, grid.rules.digits().filter_map(peer_with).collect())
        })?;
    }
    Ok(())
}

/// Where all of a digit's places in one of `houses` lie in a second house, the rest of that one
/// cannot hold it. This is pointing if the first is a region, and claiming if it is a line.
pub fn locked(grid: &mut Grid, found: &mut Findings, houses: Range<usize>) -> Flow {
    let key = if houses == grid.rules.lines() { "sudoku.claiming" } else { "sudoku.pointing" };
    for digit in grid.rules.digits() {
        for house in grid.lacking(digit, houses.clone()) {
            let places = grid.places_in(house, digit);
            let (first, last) = places.first().zip(places.last()).ok_or(Contradiction)?;
            let shared = grid.rules.houses_of[first] & grid.rules.houses_of[last];
            for other in members(shared & !(1 << house)) {
                let in_other = grid.places_in(other, digit);
                if places.is_within(in_other) && places != in_other {
                    rule_out(grid, found, Values::only(digit), in_other - places, &|grid| {
                        let say = Phrase::key(key).with(spelt(digit));
                        let say = say.with(grid.in_house(house)).with(grid.in_house(other));
                        grid.reason(say, places, Values::only(digit))
                    })?;
                }
            }
        }
    }
    Ok(())
}
