//! The half of the kit that runs only at build time.

mod any;
pub mod diagram;
mod erased;
mod failure;
mod foreign;
mod fragment;
mod ledger;
pub mod line;
mod material;
mod moves;
mod paper;
mod publish;
pub mod puzzlink;
mod record;
pub mod refusal;
mod request;
mod steps;
pub mod typed;
mod verified;

pub use any::{AnyGame, AnyPlan, AnyPuzzle, Still, game_named};
pub use erased::Erased;
pub use failure::{Failure, listed};
pub use foreign::{Extent, Foreign};
pub use fragment::Fragment;
pub use ledger::{Hand, Ledger, Lot, Stock};
pub use material::Material;
pub use paper::{AnswerKey, Ink, Sheet};
pub(crate) use paper::{BOARD_TYPE, PART_TYPE};
pub use publish::{Made, Publish, Solved};
pub use request::{Purpose, Request, Setting};
pub use verified::{CheckedKey, Verified};
