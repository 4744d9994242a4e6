//! What a name in the lock says about its puzzles.

use crate::project::{LOOSE, SHELVED};

/// Whether it is the name of a board in a page, which may also appear elsewhere.
pub fn is_embed(name: &str) -> bool {
    name.starts_with("embed/")
}

/// Whether it is the name of the board on a game's own page.
pub fn is_front(name: &str) -> bool {
    name.ends_with(".html")
}

/// Whether an author chose the name, as for a collection or a chapter.
pub fn is_renamable(name: &str) -> bool {
    book_of(name).is_some() || !(is_embed(name) || is_front(name) || name.ends_with("/daily"))
}

/// The book that a chapter's name lies in.
pub fn book_of(name: &str) -> Option<&str> {
    let (book, _) = name.rsplit_once('/')?;
    [SHELVED, LOOSE].contains(&book.split('/').next()?).then_some(book)
}

/// What a reader meets as one whole: a book, a collection or a run of dailies.
pub fn set_of(name: &str) -> &str {
    book_of(name).unwrap_or(name)
}

/// A book's own name, without its shelf.
pub fn stem(book: &str) -> &str {
    book.rsplit('/').next().unwrap_or(book)
}

/// Whether `name` is `folder`, or lies within it.
pub fn is_under(name: &str, folder: &str) -> bool {
    name.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
