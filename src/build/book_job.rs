//! One book file, made by itself: with its project's lock or, outside a project, one beside it.

use super::orders::{needs, open_catalog, save_lock};
use super::output::{self, Guard};
use super::seed::check_seed;
use crate::catalog::{Catalog, Progress, lock::Lock};
use crate::problem::{Problem, Problems, shown};
use crate::project::{BookFile, Config, LOOSE, Project, When};
use std::fs::File;
use std::path::{Path, PathBuf};

/// A book with its catalog. No other command changes its lock until [`BookJob::save_lock`].
pub struct BookJob {
    /// The book.
    pub book: BookFile,
    /// Its puzzles, once [`BookJob::fill`] has run.
    pub catalog: Catalog,
    project: Option<Project>,
    lock: PathBuf,
    turn: Option<File>,
}

impl BookJob {
    /// Reads the book in `file`, with the project in `root` or else the nearest one above it.
    pub fn open(file: &Path, root: Option<&Path>, when: When) -> Result<Self, Problems> {
        let file = file.canonicalize().map_err(|error| Problem::io("read", file, &error))?;
        let folder = file.parent().unwrap_or(&file);
        let root = root.or(Project::find(folder));
        let turn = Some(output::take_turn(root.unwrap_or(folder))?);
        let Some(root) = root else {
            let book = BookFile::read(&file, LOOSE, None)?;
            let lock = folder.join(format!("{}.lock", book.original));
            // Outside a project, a book's own seed is the whole of it.
            let seed = book.has_seed().then_some("");
            let mut catalog = Catalog::new(Lock::read(&lock)?, seed, book.orders())?;
            catalog.lock_flag = format!(" --file {}", shown(&lock));
            return Ok(Self { book, catalog, project: None, lock, turn });
        };
        let project = Project::open(root, when)?;
        let mut lock = Lock::read(&project.lock())?;
        let is_it = |book: &&BookFile| output::resolve(book.source.path()) == file;
        let book = match project.books.iter().find(is_it) {
            Some(shelved) => shelved.clone(),
            None => read_loose(&file, &project, &mut lock)?,
        };
        let catalog = open_catalog(&project, lock, Some(&book))?;
        Ok(Self { book, catalog, lock: project.lock(), project: Some(project), turn })
    }

    /// Gets the book's puzzles ready.
    pub fn fill(&mut self, progress: &dyn Progress) -> Result<(), Problems> {
        let orders = needs(self.config(), [&self.book])?;
        self.catalog.hold_dates(&self.book)?;
        self.catalog.fill(&orders.iter().collect::<Vec<_>>(), progress)?;
        let pdf = self.default_out();
        Ok(check_seed(&self.catalog, &self.lock, |_| pdf.exists().then(|| pdf.clone()))?)
    }

    /// Writes any new puzzles to the lock, and lets other commands have their turn.
    pub fn save_lock(&mut self) -> Result<(), Problem> {
        save_lock(&self.catalog, &self.lock)?;
        self.turn = None;
        Ok(())
    }

    /// Its project's config.
    pub fn config(&self) -> Option<&Config> {
        self.project.as_ref().map(|project| &project.config)
    }

    /// The address of its project's site.
    pub fn base_url(&self) -> Option<&str> {
        self.config()?.base_url.as_deref()
    }

    /// Where its PDF goes unless the author says.
    pub fn default_out(&self) -> PathBuf {
        let folder = self.project.as_ref().map(|project| project.root.join("output/books"));
        folder
            .as_deref()
            .unwrap_or(self.book.source.folder())
            .join(format!("{}.pdf", self.book.name))
    }

    /// A guard for all that the book and its project are read from.
    pub fn guard(&self) -> Guard {
        let own = [self.book.source.path().to_owned(), self.lock.clone()];
        let project = self.project.iter().flat_map(Project::inputs);
        Guard::sparing(own.into_iter().chain(self.book.inputs()).chain(project))
    }
}

/// Reads a book that `build` does not see, under the name that the lock has for its file.
fn read_loose(file: &Path, project: &Project, lock: &mut Lock) -> Result<BookFile, Problems> {
    let book = BookFile::read(file, LOOSE, Some(&project.config))?;
    let original = match book.original == book.name {
        true => file.to_owned(),
        false => file.with_file_name(format!("{}.toml", book.original)),
    };
    let shelf =
        lock.shelve(&project.root, original.strip_prefix(&project.root).unwrap_or(&original));
    if shelf == LOOSE { Ok(book) } else { BookFile::read(file, &shelf, Some(&project.config)) }
}
