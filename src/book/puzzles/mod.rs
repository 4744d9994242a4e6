//! Laying out puzzles and their keys.

pub mod card;
pub mod figure;
pub mod grid;
pub mod label;
pub mod misfit;
pub mod qr;
pub mod slot;
