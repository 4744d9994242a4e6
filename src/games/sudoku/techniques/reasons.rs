//! What the techniques' explanations share: names for cells, digits and houses, and a conclusion.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Kind;
use crate::kit::board::column_name;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Fact, Findings, Flow, Knowledge, Reason, Value, Values};
use crate::kit::pencil::digits::{spelt, spelt_all};
use crate::words::Phrase;

/// The most cells that one list names, so that a hint fits a phone. The board marks them all.
const MOST_NAMED: usize = 5;

impl Grid {
    pub(super) fn name(&self, cell: usize) -> Phrase {
        self.rules.size().cell(cell).into()
    }

    pub(super) fn names(&self, cells: CellSet) -> Phrase {
        let name = |(place, cell)| {
            if place < MOST_NAMED { self.name(cell) } else { "…".to_owned().into() }
        };
        Phrase::List(cells.iter().enumerate().take(MOST_NAMED + 1).map(name).collect())
    }

    /// A row's number or a column's letter.
    pub(super) fn line_name(&self, house: usize) -> Phrase {
        let place = house % self.rules.side;
        if self.rules.rows().contains(&house) {
            (place + 1).into()
        } else {
            column_name(place as i32).into()
        }
    }

    /// "in row 4", "in this box".
    pub(super) fn in_house(&self, house: usize) -> Phrase {
        let rules = &self.rules;
        let key = match house / rules.side {
            0 if rules.kind == Kind::Jigsaw => "sudoku.in-region",
            0 => "sudoku.in-box",
            1 => "sudoku.in-row",
            2 => "sudoku.in-column",
            _ => "sudoku.in-diagonal",
        };
        Phrase::key(key).with(self.line_name(house))
    }

    /// A reason that turns on whichever of `digits` these cells may hold.
    pub(super) fn reason(&self, say: Phrase, cells: CellSet, digits: Values) -> Reason {
        let candidates = cells.iter().map(|cell| (cell, self.candidates(cell).within(digits)));
        Reason { say, witnesses: cells.iter().collect(), candidates: candidates.collect() }
    }

    /// Those of `cells` that may hold any of `digits`.
    pub(super) fn holding(&self, cells: CellSet, digits: Values) -> CellSet {
        digits.iter().fold(CellSet::NONE, |places, digit| places | self.places(digit)) & cells
    }
}

/// Takes `digits` from `cells`, and ends the reason by saying so.
pub fn rule_out(
    grid: &mut Grid,
    found: &mut Findings,
    digits: Values,
    cells: CellSet,
    why: &dyn Fn(&Grid) -> Reason,
) -> Flow {
    let cells = grid.holding(cells, digits);
    if cells.is_empty() {
        return Ok(());
    }
    found.conclude(grid, cells.iter().map(|cell| Fact::Not(cell, digits)), |grid| {
        let lost = cells.iter().fold(Values::NONE, |lost, cell| lost.plus(grid.candidates(cell)));
        let so = Phrase::key("sudoku.rule-out").with(spelt_all(lost.within(digits)));
        let reason = why(grid);
        Reason { say: Phrase::Sentences(vec![reason.say, so.with(grid.names(cells))]), ..reason }
    })
}

/// "C4 is 7".
pub fn is(grid: &Grid, cell: usize, digit: Value) -> Phrase {
    Phrase::key("sudoku.is").with(grid.name(cell)).with(spelt(digit))
}
