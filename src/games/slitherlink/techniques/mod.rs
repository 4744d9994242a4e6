//! The ways of reasoning about a loop, from simplest to hardest.

mod colouring;
mod counting;
mod diagonals;
mod patterns;
mod what_if;

use super::known::Known;
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::logic::{Technique, rung};

pub const LADDER: &[Technique<Known>] = &[
    rung(Easy, "clue-count", counting::at_clues),
    rung(Easy, "dot-count", counting::at_dots),
    rung(Easy, "early-loop", counting::early_loops),
    rung(Medium, "pattern", patterns::apply),
    rung(Hard, "diagonal", diagonals::apply),
    rung(Expert, "inside-outside", colouring::apply),
    rung(Expert, "what-if", what_if::apply),
];
