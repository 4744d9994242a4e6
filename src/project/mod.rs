//! Reads and checks what an author wrote: the config, pages, embeds and book files.

mod book;
mod config;
mod design;
mod embed;
pub mod fields;
mod language;
mod markdown;
mod order;
mod page;
mod syntax;
mod theme;

pub use book::{BookFile, Chapter, LOOSE, Puzzles, SHELVED};
pub use config::{Collection, Config, Daily, base_url};
pub use design::*;
pub use embed::{Board, Embed, Show};
pub use fields::Fields;
pub use language::Language;
pub use markdown::{Document, Piece};
pub use order::{MAX_COUNT, Order, Recipe, Seed};
pub use page::{Matter, Page};
pub use theme::{Link, Theme, colour};

use crate::problem::{Problem, Problems, Source};
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

/// The file that makes a folder a project.
pub const CONFIG: &str = "puzzlefolio.toml";
/// The file that holds its published puzzles.
pub const LOCK: &str = "puzzlefolio.lock";
/// How deep folders may lie within `content/`.
const MAX_DEPTH: usize = 32;
/// The most files in `content/`.
const MAX_FILES: usize = 500_000;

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

    /// Reads the project in `root`.
    pub fn load(root: &Path) -> Result<Self, Problems> {
        // Whole and tidy, so that two spellings of one file's path compare equal.
        let root = &root.canonicalize().map_err(|error| Problem::io("read", root, &error))?;
        let mut problems = Problems::default();
        let config = problems.keep(Config::read(&Source::read(&root.join(CONFIG))?));
        let paths = files_in(&root.join("content/books"), 1, |_| true)?;
        let paths = paths.iter().filter(|path| has_extension(path, "toml"));
        let mut books = Vec::new();
        for path in paths {
            let mut book = BookFile::read(path, SHELVED, config.as_ref());
            if let (Err(found), None) = (&mut book, &config) {
                // With no config to go by, a chapter of dailies cannot be judged.
                found.0.retain(|problem| problem.setting != Some("from"));
            }
            books.push((path, book));
        }
        // A list of groups or a translation may lie beside the books that use it.
        let material: Vec<_> = books.iter().flat_map(|(_, it)| it).flat_map(material).collect();
        books.retain(|(path, _)| !material.contains(path));
        let books: Vec<_> = books.into_iter().filter_map(|(_, it)| problems.keep(it)).collect();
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

    /// What the collections, dailies and chapters ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.config.orders().chain(self.books.iter().flat_map(BookFile::orders))
    }

    /// The files that settings name, which are read and never published as they are.
    pub fn material(&self) -> Vec<PathBuf> {
        let site = self.config.orders().flat_map(|order| order.recipe.plan.material().files);
        let site = site.chain(self.config.language.file.clone()).map(|path| tidy(&path));
        site.chain(self.books.iter().flat_map(material)).collect()
    }

    /// The author's style sheets, by name.
    pub fn styles(&self) -> Result<Vec<PathBuf>, Problem> {
        let mut paths = files_in(&self.root.join("styles"), 1, |_| true)?;
        paths.retain(|path| has_extension(path, "css"));
        Ok(paths)
    }
}

/// The files under a project's `content/` that are neither hidden nor among the books, sorted.
pub fn site_files(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    let books = |entry: &walkdir::DirEntry| {
        entry.depth() == 1 && entry.file_name().eq_ignore_ascii_case("books")
    };
    files_in(&root.join("content"), MAX_DEPTH + 1, |entry| !books(entry))
}

fn material(book: &BookFile) -> Vec<PathBuf> {
    let mut paths: Vec<_> = book.orders().flat_map(|it| it.recipe.plan.material().files).collect();
    let Design { font, bold_font, italic_font, cover, .. } = &book.design;
    paths.extend(
        [&book.language.file, font, bold_font, italic_font, cover].into_iter().flatten().cloned(),
    );
    paths.extend(book.intro.iter().map(|intro| intro.source.path().to_owned()));
    for chapter in &book.chapters {
        if let Puzzles::Given(given) = &chapter.puzzles {
            paths.extend(given.first().map(|(_, place)| place.source.path().to_owned()));
        }
    }
    paths.iter().map(|path| tidy(path)).collect()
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

/// The files in a folder that may not exist. Hidden files and editors' backups are passed over.
fn files_in(
    folder: &Path,
    depth: usize,
    wanted: impl Fn(&walkdir::DirEntry) -> bool,
) -> Result<Vec<PathBuf>, Problem> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let shown = |entry: &walkdir::DirEntry| !is_hidden(entry.file_name()) && wanted(entry);
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter().filter_entry(shown)
    {
        let entry =
            entry.map_err(|error| Problem::new(format!("cannot read a folder: {error}")))?;
        let (kind, path) = (entry.file_type(), entry.path());
        if kind.is_symlink() && !stays_within(path, folder) {
            // Following it could publish a file that the author never meant to.
            return Err(Problem::new(format!(
                "{} links to a folder, or out of its own",
                path.display()
            ))
            .hint("copy what it points to instead"));
        } else if kind.is_dir() && entry.depth() > MAX_DEPTH {
            let message = format!("{} is more than {MAX_DEPTH} folders deep", path.display());
            return Err(Problem::new(message));
        } else if paths.len() == MAX_FILES {
            return Err(Problem::new(format!("{} has over {MAX_FILES} files", folder.display())));
        } else if kind.is_file() || kind.is_symlink() {
            paths.push(entry.into_path());
        }
    }
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// Whether a symbolic link leads to a file that `folder` would show anyway.
fn stays_within(link: &Path, folder: &Path) -> bool {
    let (Ok(target), Ok(folder)) = (link.canonicalize(), folder.canonicalize()) else {
        return false;
    };
    let shown = |rest: &Path| !rest.starts_with("books") && !rest.iter().any(is_hidden);
    target.is_file() && target.strip_prefix(folder).is_ok_and(shown)
}

/// Whether a name is that of a hidden file, or of an editor's backup, which may hold a draft.
pub fn is_hidden(name: &std::ffi::OsStr) -> bool {
    let name = name.as_encoded_bytes();
    let endings = [&b"~"[..], b"#", b".bak", b".orig", b".swp", b".tmp"];
    name.starts_with(b".") || endings.iter().any(|ending| name.ends_with(ending))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether a file is a page.
pub fn is_markdown(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

/// A path with its `.` and `..` worked out, so that two spellings of it compare equal.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => _ = tidied.pop(),
            part => tidied.push(part),
        }
    }
    tidied
}
