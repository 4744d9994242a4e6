//! The ways in which some cells can hold different digits that add up to a sum.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::MOST_DIGITS;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Contradiction, Fact, Findings, Halt, Knowledge, Reason, Values};
use crate::kit::pencil::sign;
use crate::words::Phrase;

/// The most combinations that a hint lists.
const MOST_LISTED: usize = 4;

/// The candidates of each of a sum's cells, in order.
type Candidates = [Values; MOST_DIGITS];

/// Open cells that are all peers of one another, and what they add up to.
#[derive(Clone, Copy)]
pub struct Sum {
    pub cells: CellSet,
    pub total: i32,
}

impl Sum {
    /// Keeps only the candidates that some combination uses, and gives the digits that all of them
    /// use. `why` says where the sum comes from, and what shows it.
    pub fn narrow(
        self,
        grid: &mut Grid,
        found: &mut Findings,
        why: &dyn Fn(&Grid) -> (Phrase, CellSet),
    ) -> Result<Values, Halt> {
        let (mut kept, mut needed) = (Candidates::default(), None::<Values>);
        let held = self.each_way(grid, |digits, placed| {
            needed = Some(needed.unwrap_or(digits).within(digits));
            kept.iter_mut().zip(placed).for_each(|(kept, &placed)| *kept = kept.plus(placed));
        });
        let needed = needed.ok_or(Contradiction)?;
        let facts = self.cells.iter().enumerate().filter_map(|(place, cell)| {
            let lost = held[place].minus(kept[place]);
            match kept[place].single() {
                Some(digit) => Some(Fact::Is(cell, digit)),
                None => (!lost.is_empty()).then_some(Fact::Not(cell, lost)),
            }
        });
        found.conclude(grid, facts, |grid| {
            let (source, witnesses) = why(grid);
            let say = Phrase::Sentences(vec![source]);
            let say = self.fits(grid).into_iter().fold(say, Phrase::with);
            let candidates =
                self.cells.iter().zip(kept).filter(|_| self.cells.has_several()).collect();
            Reason { say, witnesses: witnesses.iter().collect(), candidates }
        })?;
        Ok(needed)
    }

    /// "Only 1+6, 2+5 fit." One cell needs no such sentence.
    fn fits(self, grid: &Grid) -> Option<Phrase> {
        let mut ways = Vec::new();
        self.each_way(grid, |digits, _| {
            let mut way: String = digits.iter().flat_map(|digit| [sign(digit), '+']).collect();
            way.pop();
            ways.push(Phrase::from(way));
        });
        let key = if ways.len() > MOST_LISTED { "sudoku.many-fit" } else { "sudoku.only-fit" };
        self.cells.has_several().then(|| Phrase::key(key).with(ways.len()).with(Phrase::List(ways)))
    }

    /// Visits each combination that fits, with where its digits may go. Gives the cells' candidates.
    fn each_way(self, grid: &Grid, mut visit: impl FnMut(Values, &[Values])) -> Candidates {
        let (mut held, mut pool, mut count) = (Candidates::default(), Values::NONE, 0);
        for cell in self.cells.iter() {
            held[count] = grid.candidates(cell);
            pool = pool.plus(held[count]);
            count += 1;
        }
        each_combination(pool, count as i32, self.total, Values::NONE, &mut |digits| {
            let mut placed = held;
            if arrange(digits, &mut placed[..count]) {
                visit(digits, &placed[..count]);
            }
        });
        held
    }
}

/// Visits `chosen` with each set of `count` more digits from `pool` that add up to `total`.
fn each_combination(
    pool: Values,
    count: i32,
    total: i32,
    chosen: Values,
    visit: &mut impl FnMut(Values),
) {
    for lowest in pool.iter() {
        let least = count * i32::from(lowest) + count * (count - 1) / 2;
        if least > total {
            break;
        }
        let (chosen, rest) = (chosen.plus(Values::only(lowest)), total - i32::from(lowest));
        let higher = pool.minus(Values::up_to(lowest));
        match count {
            1 if rest == 0 => visit(chosen),
            1 => {}
            2 if rest <= MOST_DIGITS as i32 && higher.has(rest as u8) => {
                visit(chosen.plus(Values::only(rest as u8)));
            }
            2 => {}
            _ => each_combination(higher, count - 1, rest, chosen, visit),
        }
    }
}

/// Narrows the cells to `digits`, one each, by naked and hidden singles. False if they cannot fit.
fn arrange(digits: Values, cells: &mut [Values]) -> bool {
    let mut has_narrowed = true;
    while has_narrowed {
        let (mut once, mut twice, mut taken) = (Values::NONE, Values::NONE, Values::NONE);
        for cell in cells.iter_mut() {
            *cell = cell.within(digits);
            if cell.single().is_some() {
                if !cell.within(taken).is_empty() {
                    return false;
                }
                taken = taken.plus(*cell);
            }
            (once, twice) = (once.plus(*cell), twice.plus(once.within(*cell)));
        }
        if once != digits {
            return false;
        }
        has_narrowed = false;
        for cell in cells.iter_mut().filter(|cell| cell.single().is_none()) {
            let only_here = cell.minus(twice);
            let left = if only_here.is_empty() { cell.minus(taken) } else { only_here };
            if left.is_empty() || (left == only_here && left.single().is_none()) {
                return false;
            }
            has_narrowed |= left != *cell;
            *cell = left;
        }
    }
    true
}
