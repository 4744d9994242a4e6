//! Paths as messages show them.

use crate::paths::tidy;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// A path from the current folder, where that is shorter.
pub fn shown(path: &Path) -> String {
    // Projects' paths have their links followed, and on Windows a prefix, so this one must too.
    static HERE: OnceLock<PathBuf> = OnceLock::new();
    let here = HERE.get_or_init(|| Path::new(".").canonicalize().unwrap_or_default());
    let path = &tidy(path);
    let whole = without_verbatim_prefix(&path.display().to_string());
    match relative(path, here).map(|short| short.display().to_string()) {
        Some(short) if !short.is_empty() && short.len() < whole.len() => short,
        _ if whole.is_empty() => ".".to_owned(),
        _ => whole,
    }
}

fn relative(path: &Path, here: &Path) -> Option<PathBuf> {
    here.ancestors().enumerate().find_map(|(steps, folder)| {
        let below = path.strip_prefix(folder).ok()?;
        Some(std::iter::repeat_n(Path::new(".."), steps).chain([below]).collect())
    })
}

/// Windows gives a whole path as `\\?\C:\books` or `\\?\UNC\server\books`, which nobody types.
fn without_verbatim_prefix(path: &str) -> String {
    match path.strip_prefix(r"\\?\UNC\") {
        Some(shared) => format!(r"\\{shared}"),
        None => path.strip_prefix(r"\\?\").unwrap_or(path).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_shown_as_its_owner_would_type_it() {
        assert_eq!(shown(Path::new(r"\\?\C:\My books\a.toml")), r"C:\My books\a.toml");
        assert_eq!(shown(Path::new(r"\\?\UNC\school\staff\a.csv")), r"\\school\staff\a.csv");
        assert_eq!(shown(Path::new("content/books/../../words.csv")), "words.csv");
        let from_books = |path| relative(Path::new(path), Path::new("/home/books"));
        assert_eq!(from_books("/home/books/content/a.md"), Some("content/a.md".into()));
        assert_eq!(from_books("/home/lists/a.csv"), Some("../lists/a.csv".into()));
    }
}
