//! What solvers and generators are made from.

mod bits;
mod ladder;
mod search;
mod sets;
mod thinning;
mod values;

pub use bits::members;
pub use ladder::{
    Climb, Contradiction, Deduction, Fact, Findings, Flow, Halt, Knowledge, Reason, Technique,
};
pub use ladder::{climb, climb_until, grade, next_deduction, rung};
pub use search::{GaveUp, solutions};
pub use sets::Sets;
pub use thinning::{Clued, needed_clues};
pub use values::{EMPTY, NO, Value, Values, YES};
