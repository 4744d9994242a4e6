//! Laying out puzzles and their keys.

pub mod card;
pub mod demands;
pub mod figure;
pub mod grid;
pub mod label;
pub mod misfit;
mod qr;
mod rows;
mod slot;
