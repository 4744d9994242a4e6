//! What games are made from. A game implements [`Game`] and `Publish`, and the rest of the program
//! sees it only through [`Playable`] and `AnyGame`. Nothing here knows which games there are.

pub mod board;
pub mod code;
mod game;
mod input;
pub mod logic;
mod panel;
pub mod pencil;
mod playable;
mod rng;
mod step;
mod table;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
pub(crate) mod testing;

pub use board::{Cell, Layout, Side, Size, Symmetry, Turn, cell, size};
pub use game::{Difficulty, Game, Lesson, LessonStep, Level, Puzzle, Status, Variant};
pub use input::{Gestures, Input, Key, Pointer};
pub use panel::{Button, ButtonKind, Stat};
pub use playable::{Facts, Opener, Playable};
#[cfg(feature = "press")]
pub use press::*;
pub use rng::Rng;
pub use step::Step;
pub use table::{Effects, Table};
