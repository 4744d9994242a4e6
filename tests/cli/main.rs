//! Runs the `puzzlefolio` command as its users do: a module a feature.

mod book;
mod sandbox;
