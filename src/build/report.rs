//! What a build did.

use crate::book;
use crate::catalog::Catalog;
use crate::problem::Problem;
use std::path::PathBuf;

/// What a build did.
#[derive(Debug, Default)]
pub struct Report {
    /// The site's folder and how many files it has, if it was built.
    pub site: Option<(PathBuf, usize)>,
    /// The books that were built.
    pub books: Vec<BookReport>,
    /// How many puzzles were generated, and not taken from the lock.
    pub generated: usize,
    /// How many files were new or different.
    pub written: usize,
    /// What was read, left out or held back, though nothing is wrong.
    pub notes: Vec<Problem>,
    /// What the author should know.
    pub warnings: Vec<Problem>,
}

impl Report {
    /// What there is to say once the puzzles are ready.
    pub(super) fn of_puzzles(catalog: &Catalog) -> Self {
        let warnings = catalog.warnings().into_iter().chain(catalog.withdrawn()).collect();
        Self { generated: catalog.generated, warnings, ..Self::default() }
    }

    /// The report with what is only said once, of new puzzles and of a lost lock, before the rest.
    pub(super) fn after(mut self, notes: Vec<Problem>, warning: Option<Problem>) -> Self {
        self.notes.splice(..0, notes);
        self.warnings.splice(..0, warning);
        self
    }
}

/// One book of a build.
#[derive(Debug)]
pub struct BookReport {
    /// The interior.
    pub path: PathBuf,
    /// The endings of the PDFs beside it, such as `-cover`.
    pub extras: Vec<&'static str>,
    /// Its page count.
    pub pages: usize,
    /// Its spine in inches, if it has a cover.
    pub spine: Option<f64>,
}

impl BookReport {
    /// The report of a book whose interior is at `path`.
    pub fn new<F>(path: PathBuf, printed: &book::Printed<F>) -> Self {
        let extras = printed.extras.iter().map(|(ending, _)| *ending).collect();
        Self { path, extras, pages: printed.pages, spine: printed.spine }
    }
}
