//! Other programs' formats for the same puzzles.

use crate::problem::Problem;

/// One format, for boards of type `B`.
pub struct Foreign<B> {
    /// For `--format`. Games may share a name.
    pub name: &'static str,
    pub extent: Extent,
    /// Whether a text is meant to be in this format. No two formats claim one text.
    pub claims: fn(&str) -> bool,
    pub read: fn(&str) -> Result<B, Problem>,
    /// `None` for a format that is only read.
    pub write: Option<Write<B>>,
}

/// Fails on a board that the format cannot hold.
type Write<B> = fn(&B) -> Result<String, Problem>;

/// How much text one puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Line,
    File,
}
