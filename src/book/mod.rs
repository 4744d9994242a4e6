//! Sets a book: gathers its puzzles, plans its pages, draws and preflights them, and wraps them in
//! a cover. It knows no particular game.

mod covers;
pub mod export;
mod parts;
mod printers;
mod printing;
mod proof;
mod puzzles;
#[cfg(test)]
mod tests;
mod text;

pub use printers::length::check_length;
pub use printing::{Printed, print, print_to};
pub use proof::{Proof, with_proof};
