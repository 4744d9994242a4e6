//! Addresses: paths from the site's root, such as `pipes/hard/3.html`, and links between them.

use crate::kit::AnyGame;
use crate::project::{BookFile, Collection, DailyRun};
use jiff::civil::Date;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

pub const HOME: &str = "index.html";
pub const NOT_FOUND: &str = "404.html";
pub const PROGRESS: &str = "progress.html";
pub const FEED: &str = "atom.xml";
pub const DAILIES_FEED: &str = "dailies.xml";
pub const SITEMAP: &str = "sitemap.xml";
pub const TAGS: &str = "tags/index.html";
pub const BOOKS: &str = "books/index.html";

/// A page in a game's folder.
pub fn game(game: &dyn AnyGame, page: &str) -> String {
    format!("{}/{page}.html", game.name())
}

/// A page in a collection's folder.
pub fn collection(collection: &Collection, page: impl std::fmt::Display) -> String {
    format!("{}/{page}.html", collection.order.name)
}

/// A page in the folder of a run of dailies: `index`, `archive` or a date.
pub fn daily(run: &DailyRun, page: impl std::fmt::Display) -> String {
    format!("{}/{page}.html", run.name())
}

/// The script with the codes of one day's dailies.
pub fn day(date: Date) -> String {
    format!("dailies/{date}.js")
}

/// The download of a book's answers, where they are a PDF of their own.
pub fn book_answers(book: &BookFile) -> String {
    format!("books/{}-answers.pdf", normal(&book.name))
}

pub fn book(book: &BookFile, extension: &str) -> String {
    format!("books/{}.{extension}", normal(&book.name))
}

/// Eight characters that change with `bytes`.
pub fn digest(bytes: &[u8]) -> String {
    format!("{:08x}", xxh3_64(bytes) as u32)
}

/// One spelling of each accented letter, since file systems and editors differ.
pub fn normal(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// The folder that an address lies in, ending with `/` unless it is the root.
pub fn folder(address: &str) -> &str {
    &address[..address.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)]
}

/// The folders that an address lies in, from the innermost, without the root.
pub fn folders(address: &str) -> impl Iterator<Item = &str> {
    address.rmatch_indices('/').map(|(slash, _)| &address[..=slash])
}

/// Whether an address is the one that stands for its folder.
pub fn is_index(address: &str) -> bool {
    address[folder(address).len()..] == *HOME
}

/// Whether some hosts show an address in place of any that is missing beside it.
pub fn is_not_found(address: &str) -> bool {
    address[folder(address).len()..] == *NOT_FOUND
}

/// An address without its `index.html` or its `.html`.
pub fn clean(address: &str) -> &str {
    if is_index(address) {
        folder(address)
    } else {
        address.strip_suffix(".html").unwrap_or(address)
    }
}

/// An address as it is written in a URL.
pub fn encoded(address: &str) -> Cow<'_, str> {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    utf8_percent_encode(address, ESCAPED).into()
}

/// The way from a page up to the root.
pub fn root(from: &str) -> String {
    from.bytes().filter(|&byte| byte == b'/').map(|_| "../").collect()
}

/// A link from one address to another, by the shortest way that works. Some hosts show `a/index.html`
/// as `/a`, where `b.html` would mean `/b.html`, so a folder's own page goes by way of the root.
pub fn relative(from: &str, to: &str) -> String {
    let mut shared = if is_index(from) { "" } else { folder(from) };
    while !to.starts_with(shared) {
        shared = folder(&shared[..shared.len() - 1]);
    }
    root(&from[shared.len()..]) + &encoded(&to[shared.len()..])
}

/// Where `path` leads from `folder`. `None` if that is outside the site.
pub fn join(folder: &str, path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(normal(&parts.join("/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_take_the_shortest_way_and_never_leave_the_site() {
        assert_eq!(relative("a/b/c.html", "a/d/é f.html"), "../d/%C3%A9%20f.html");
        assert_eq!(relative("a/b.html", "ab/c.html"), "../ab/c.html");
        assert_eq!(relative("index.html", "a/index.html"), "a/index.html");
        assert_eq!(relative("a/index.html", "a/b.html"), "../a/b.html");
        assert_eq!(join("a/b/", "../c.md").as_deref(), Some("a/c.md"));
        assert_eq!(join("a/", "../../c.md"), None);
    }
}
