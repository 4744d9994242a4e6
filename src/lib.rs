//! A static site generator for puzzle books.

#[cfg(feature = "press")]
pub mod book;
pub mod campaign;
#[cfg(feature = "press")]
pub mod catalog;
pub mod games;
#[cfg(feature = "press")]
pub mod output;
pub mod play;
#[cfg(feature = "press")]
pub mod problem;
#[cfg(feature = "press")]
pub mod project;
pub mod scene;
#[cfg(feature = "press")]
pub mod site;
#[cfg(not(feature = "press"))]
mod wasm;
pub mod words;
