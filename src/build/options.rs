//! What a build is told from outside the project.

use crate::project::When;
use std::path::PathBuf;

/// What a build is told from outside the project.
#[derive(Clone, Debug)]
pub struct Options {
    /// Pages dated later than this are held back, and later dailies are not listed.
    pub when: When,
    /// In place of the config's.
    pub base_url: Option<String>,
    /// Includes the pages that are held back, builds into `preview/`, and locks nothing.
    pub drafts: bool,
    /// Generates nothing: a puzzle that the lock lacks is a problem.
    pub locked: bool,
    /// Builds only the site, or only the books.
    pub only: Option<Only>,
    /// In place of the project's `output/`.
    pub output: Option<PathBuf>,
}

impl Options {
    /// A plain build on this day, or at this instant.
    pub fn new(when: impl Into<When>) -> Self {
        Self {
            when: when.into(),
            base_url: None,
            drafts: false,
            locked: false,
            only: None,
            output: None,
        }
    }
}

/// One half of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Only {
    /// The site, with the books that it publishes.
    Site,
    /// The books.
    Books,
}
