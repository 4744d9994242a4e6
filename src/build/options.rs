//! What a build is told from outside the project.

use crate::project::{BookFile, Project, When};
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
    /// Lets dailies that readers may have played be withdrawn, or give way to the author's own.
    pub past: bool,
    /// Whether nobody will keep the lock that this build writes, as in CI.
    pub unattended: bool,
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
            past: false,
            unattended: false,
            only: None,
            output: None,
        }
    }

    pub(super) fn with_site(&self) -> bool {
        self.only != Some(Only::Books)
    }

    /// Whether the books' own folder is built, which a preview of the site leaves alone.
    pub(super) fn with_books(&self) -> bool {
        self.only == Some(Only::Books) || (self.only.is_none() && !self.drafts)
    }

    /// The books to make, for their own folder or for the site.
    pub(super) fn books<'a>(&self, project: &'a Project) -> impl Iterator<Item = &'a BookFile> {
        project.books.iter().filter(|book| self.with_books() || book.publish)
    }
}

/// One half of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Only {
    /// The site, with the books that it publishes.
    Site,
    /// The books.
    Books,
}
