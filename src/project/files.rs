//! Finds a project's files, and passes over those that must stay private.

use crate::paths::{has_extension, is_hidden};
use crate::problem::{Problem, Source};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// How deep folders may lie within `content/`.
const MAX_DEPTH: usize = 32;
/// The most files in `content/`.
const MAX_FILES: usize = 500_000;

/// The one hidden folder that hosts serve.
pub const WELL_KNOWN: &str = ".well-known";
/// The hidden files of `static/` that are meant for its host.
const FOR_HOSTS: [&str; 3] = [WELL_KNOWN, ".htaccess", ".nojekyll"];

/// The files under a project's `content/` that the site may use: all that are neither hidden nor
/// among the books, sorted.
pub fn content_files(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    walk(&root.join("content"), MAX_DEPTH + 1, &|entry| match (entry.depth(), entry.file_name()) {
        (1, name) if name == WELL_KNOWN => true,
        (1, name) if is_shelf(name) => false,
        (_, name) => !is_hidden(name),
    })
}

/// The files under a project's `static/` that are published, sorted.
pub fn static_files(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    walk(&root.join("static"), MAX_DEPTH + 1, &|entry| {
        !is_hidden(entry.file_name()) || is_for_hosts(entry.file_name())
    })
}

/// Whether a name is hidden, and yet published from `static/`.
pub fn is_for_hosts(name: &OsStr) -> bool {
    FOR_HOSTS.iter().any(|known| name == *known)
}

/// The Markdown files in a project's `content/books/`, which are never pages.
pub fn shelved_pages(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    files_in(&root.join("content"), MAX_DEPTH + 1, |entry| match entry.depth() {
        1 => is_shelf(entry.file_name()),
        _ => entry.file_type().is_dir() || is_markdown(entry.path()),
    })
}

/// The book files in a project's `content/books/`. In a folder below it, which may hold material
/// of any kind, only a file with a chapter or an original is one.
pub fn book_files(root: &Path) -> Result<Vec<PathBuf>, Problem> {
    let is_book = |path: &Path| {
        let text =
            Source::read(path).map(|source| source.text().to_lowercase()).unwrap_or_default();
        text.contains("chapter") || text.contains("edition_of")
    };
    files_in(&root.join("content"), MAX_DEPTH + 1, |entry| match entry.depth() {
        1 => is_shelf(entry.file_name()),
        _ if entry.file_type().is_dir() => true,
        depth => has_extension(entry.path(), "toml") && (depth == 2 || is_book(entry.path())),
    })
}

/// Whether a build would copy any file at `path` to the site of the project in `root`.
pub fn is_published(path: &Path, root: &Path) -> bool {
    path.starts_with(root.join("static")) || path.starts_with(root.join("content").join(WELL_KNOWN))
}

/// Whether a path from `content/` is one that a page may link to.
fn is_shown(path: &Path) -> bool {
    !path.iter().next().is_some_and(is_shelf) && !path.iter().any(is_hidden)
}

fn is_shelf(name: &OsStr) -> bool {
    name.eq_ignore_ascii_case("books")
}

/// The files in a folder that may not exist. Hidden files and editors' backups are passed over.
pub fn files_in(
    folder: &Path,
    depth: usize,
    wanted: impl Fn(&walkdir::DirEntry) -> bool,
) -> Result<Vec<PathBuf>, Problem> {
    walk(folder, depth, &|entry| !is_hidden(entry.file_name()) && wanted(entry))
}

fn walk(
    folder: &Path,
    depth: usize,
    shown: &dyn Fn(&walkdir::DirEntry) -> bool,
) -> Result<Vec<PathBuf>, Problem> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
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
    target.is_file() && target.strip_prefix(folder).is_ok_and(is_shown)
}

/// Whether a file is HTML.
pub fn is_html(path: &Path) -> bool {
    has_extension(path, "html") || has_extension(path, "htm")
}

/// Whether a path from `content/` lies in one of Jekyll's `_posts/`.
pub fn is_among_posts(path: &str) -> bool {
    path.split('/').any(|name| name.eq_ignore_ascii_case("_posts"))
}

/// Whether a file is Markdown.
pub fn is_markdown(path: &Path) -> bool {
    ["md", "markdown", "mdown", "mkd", "mkdn"].iter().any(|ending| has_extension(path, ending))
}
