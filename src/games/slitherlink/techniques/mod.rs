//! The ways of reasoning about a loop, from simplest to hardest.

mod colouring;
mod counting;
mod diagonals;
mod patterns;
mod what_if;

use super::known::Known;
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::logic::Technique;

pub const LADDER: &[Technique<Known>] = &[
    Technique { name: "clue-count", level: Easy, apply: counting::at_clues },
    Technique { name: "dot-count", level: Easy, apply: counting::at_dots },
    Technique { name: "early-loop", level: Easy, apply: counting::early_loops },
    Technique { name: "pattern", level: Medium, apply: patterns::apply },
    Technique { name: "diagonal", level: Hard, apply: diagonals::apply },
    Technique { name: "inside-outside", level: Expert, apply: colouring::apply },
    Technique { name: "what-if", level: Expert, apply: what_if::apply },
];
