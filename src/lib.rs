//! A static site generator for puzzle books: eleven games, published as a playable site, as guides
//! with embedded boards, and as print-ready PDFs whose keys have been replayed to a win.
//!
//! The library does what the command does. [`generate`], [`solve`] and [`verify`] give
//! [`Verified`] puzzles, and [`build`] and [`check`] run a whole project.
//!
//! ```
//! let puzzles = puzzlefolio::generate("pipes", "hard", Some("10x8"), 3, "any seed")?;
//! let code = puzzles[0].code();
//!
//! // A code holds no answer, but it can always be solved again.
//! let solved = puzzlefolio::solve(&code)?.expect("generated puzzles have a solution");
//! puzzlefolio::verify(&solved.record())?;
//! assert!(puzzlefolio::svg(&solved)?.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here is the API. The modules are public only for the command and the tests.

#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod kit;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod words;

#[cfg(feature = "press")]
#[doc(hidden)]
pub mod book;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod build;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod catalog;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod parallel;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod paths;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod pdf;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod problem;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod project;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod site;

#[cfg(feature = "press")]
mod api;
#[cfg(not(feature = "press"))]
mod wasm;

#[cfg(feature = "press")]
#[doc(inline)]
pub use {
    api::{generate, solve, svg},
    build::{BookReport, Only, Options, Report, build, check},
    catalog::Progress,
    games::verify_record as verify,
    jiff::civil::Date,
    kit::{AnyPuzzle, Verified},
    problem::{Problem, Problems},
};
