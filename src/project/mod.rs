//! Reads and checks what an author wrote: the config, pages, embeds and book files.

mod book;
mod chapter;
mod collection;
mod config;
mod daily;
mod design;
mod embed;
pub mod fields;
mod files;
mod hosting;
mod language;
pub mod list;
mod markdown;
mod order;
mod page;
pub mod picture;
mod syntax;
mod theme;
mod writing;

pub use book::{BookFile, LOOSE, SHELVED};
pub use chapter::{Chapter, Puzzles};
pub use collection::Collection;
pub use config::{Config, Now, When, base_url};
pub use daily::DailyRun;
pub use design::*;
pub use embed::*;
pub use fields::Fields;
pub use files::*;
pub use hosting::Hosting;
pub use language::Language;
pub use markdown::*;
pub use order::{Given, Listed, MAX_COUNT, Order, Recipe, Seed, one_game, read_puzzles};
pub use page::*;
pub use theme::{Link, Theme, colour};
pub use writing::{Naming, Pattern, Writing};

use crate::paths::has_extension;
use crate::problem::{Problem, Problems, Source};
use std::path::{Path, PathBuf};

/// The file that makes a folder a project.
pub const CONFIG: &str = "puzzlefolio.toml";
/// The file that holds its published puzzles.
pub const LOCK: &str = "puzzlefolio.lock";

/// A project's config and books. Its pages are read by whatever needs them.
#[derive(Clone)]
pub struct Project {
    /// The folder that holds `puzzlefolio.toml`.
    pub root: PathBuf,
    /// The site's settings.
    pub config: Config,
    /// The books in `content/books/`, by name.
    pub books: Vec<BookFile>,
}

impl Project {
    /// The nearest folder, from `start` upwards, that holds a project.
    pub fn find(start: &Path) -> Option<&Path> {
        start.ancestors().find(|folder| folder.join(CONFIG).is_file())
    }

    /// Reads the project in `root`, as it stands at the moment `when`.
    pub fn open(root: &Path, when: When) -> Result<Self, Problems> {
        // Whole and tidy, so that two spellings of one file's path compare equal.
        let root = &root.canonicalize().map_err(|error| Problem::io("read", root, &error))?;
        let mut problems = Problems::default();
        let config = problems.keep(Config::read(&Source::read(&root.join(CONFIG))?, when));
        let paths = files::book_files(root)?;
        let mut books = Vec::new();
        for path in &paths {
            let mut book = BookFile::read(path, SHELVED, config.as_ref());
            if let (Err(found), None) = (&mut book, &config) {
                // With no config to go by, a chapter of dailies cannot be judged.
                found.0.retain(|problem| problem.setting != Some("from"));
            }
            books.push((path, book));
        }
        // A list of groups or a translation may lie beside the books that use it.
        let used = books.iter().flat_map(|(_, book)| book).flat_map(BookFile::material);
        let material: Vec<_> = used.chain(config.iter().flat_map(Config::material)).collect();
        books.retain(|(path, _)| !material.contains(path));
        let books: Vec<_> = books.into_iter().filter_map(|(_, book)| problems.keep(book)).collect();
        problems.add(namesakes(&books));
        match config {
            Some(config) => problems.or(Self { root: root.to_owned(), config, books }),
            None => Err(problems),
        }
    }

    /// The lock file.
    pub fn lock(&self) -> PathBuf {
        self.root.join(LOCK)
    }

    /// What the config and the chapters ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.config.orders().chain(self.books.iter().flat_map(BookFile::orders))
    }

    /// The files that settings name, which are read and never published as they are.
    pub fn material(&self) -> Vec<PathBuf> {
        self.config
            .material()
            .into_iter()
            .chain(self.books.iter().flat_map(BookFile::material))
            .collect()
    }

    /// Every file that its config and books are read from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let books = self.books.iter().flat_map(BookFile::inputs);
        books.chain([self.root.join(CONFIG), self.lock()]).chain(self.material()).collect()
    }

    /// The folders that the site is made from, whether or not they exist.
    pub fn source_folders(root: &Path) -> [PathBuf; 4] {
        ["content", "styles", "static", "theme"].map(|name| root.join(name))
    }

    /// The author's style sheets, by name.
    pub fn styles(&self) -> Result<Vec<PathBuf>, Problem> {
        files_in(&self.root.join("styles"), 1, |entry| has_extension(entry.path(), "css"))
    }
}

/// A problem for each book whose name is too like an earlier one's to keep them apart.
fn namesakes(books: &[BookFile]) -> Problems {
    let mut first = std::collections::HashMap::new();
    let clash = |book: &'_ BookFile| {
        let other = first.insert(slug::slugify(&book.name), book.source.name())?;
        let problem = Problem::new(format!("this book's name is too like that of {other}"));
        Some(problem.hint("rename one of them").at(&book.source.whole()))
    };
    Problems(books.iter().filter_map(clash).collect())
}
