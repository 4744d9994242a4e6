//! A grid in a terminal. A killer shows its cages, each with its sum in its top wall.

use crate::games::sudoku::rules::{Board, Kind};
use crate::kit::Side;
use crate::kit::board::Feature;
use crate::kit::diagram::{BLANK, Diagram};
use crate::kit::logic::{EMPTY, Value};
use crate::kit::pencil::sign;

pub fn draw(Board { rules, .. }: &Board, entries: &[Value]) -> String {
    let walled = if rules.kind == Kind::Killer { &rules.cages } else { &rules.regions };
    let mut diagram = Diagram::of_regions(walled);
    for (at, &digit) in rules.size().cells().zip(entries) {
        match digit {
            EMPTY => diagram.label(Feature::Cell(at), BLANK),
            _ => diagram.label(Feature::Cell(at), sign(digit)),
        }
    }
    let first_cells = rules.cages.all().iter().filter_map(|cage| cage.first());
    for (first, sum) in first_cells.zip(&rules.sums) {
        diagram.label(Feature::Edge(rules.size().cell(first), Side::North), sum);
    }
    diagram.text()
}
