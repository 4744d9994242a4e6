//! The ladder, under the names that solvers know.

mod cages;
mod chains;
mod combinations;
mod reasons;
mod singles;
mod subsets;
mod wings;

use super::grid::Grid;
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::logic::{Technique, rung};
use chains::Links;

/// The techniques whose candidates are given in the order of a chain.
pub const CHAINS: &[&str] = &["x-chain", "xy-chain", "alternating-chain"];

pub const LADDER: &[Technique<Grid>] = &[
    // A single in a region is easier to see than one in a line, so it is offered first.
    rung(Easy, "hidden-single", |grid, found| {
        singles::hidden(grid, found, grid.rules.region_houses())
    }),
    rung(Easy, "hidden-single", |grid, found| singles::hidden(grid, found, grid.rules.lines())),
    rung(Easy, "cage-remainder", cages::remainder),
    rung(Easy, "cage-combinations", cages::combinations),
    rung(Medium, "naked-single", singles::naked),
    rung(Medium, "pointing", |grid, found| {
        singles::locked(grid, found, grid.rules.region_houses())
    }),
    rung(Medium, "claiming", |grid, found| singles::locked(grid, found, grid.rules.lines())),
    rung(Medium, "cage-pointing", cages::pointing),
    rung(Medium, "rule-of-45", cages::one_house),
    rung(Hard, "naked-pair", |grid, found| subsets::naked(grid, found, 2)),
    rung(Hard, "hidden-pair", |grid, found| subsets::hidden(grid, found, 2)),
    rung(Hard, "rule-of-45-several", cages::several_houses),
    rung(Hard, "naked-triple", |grid, found| subsets::naked(grid, found, 3)),
    rung(Hard, "hidden-triple", |grid, found| subsets::hidden(grid, found, 3)),
    rung(Hard, "x-wing", |grid, found| subsets::fish(grid, found, 2)),
    rung(Hard, "swordfish", |grid, found| subsets::fish(grid, found, 3)),
    rung(Hard, "xy-wing", |grid, found| wings::wings(grid, found, 2)),
    rung(Hard, "xyz-wing", |grid, found| wings::wings(grid, found, 3)),
    rung(Expert, "colouring", chains::colouring),
    rung(Expert, CHAINS[0], |grid, found| chains::chains(grid, found, Links::InHouses)),
    rung(Expert, CHAINS[1], |grid, found| chains::chains(grid, found, Links::InCells)),
    rung(Expert, CHAINS[2], |grid, found| chains::chains(grid, found, Links::Both)),
];
