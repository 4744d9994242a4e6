//! What solvers and generators are made from.

mod bits;

pub use bits::members;
