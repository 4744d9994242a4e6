//! A static site generator for puzzle books.

pub mod games;
#[cfg(feature = "press")]
pub mod problem;
pub mod scene;
pub mod words;
