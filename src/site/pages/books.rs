//! The pages of the books that are published for download.

use super::articles::Entry;
use crate::project::{BookFile, Design, Puzzles};
use crate::site::layout::{Anchor, Page, html, paragraphs};
use crate::site::{Site, address};
use crate::words::{Phrase, Words};
use askama::Template;

#[derive(Template)]
#[template(path = "books.html")]
struct Shelf<'a> {
    words: &'a Words,
    entries: Vec<Entry>,
}

#[derive(Template)]
#[template(path = "book.html")]
struct Book<'a> {
    words: &'a Words,
    design: &'a Design,
    download: String,
    chapters: Vec<Chapter>,
}

struct Chapter {
    game: &'static str,
    title: String,
    note: String,
}

impl Site {
    pub(super) fn book_entries(&self, at: &str) -> Vec<Entry> {
        let entry = |(_, book): (_, &BookFile)| Entry {
            link: Anchor::new(&book.design.title, at, &address::book(book, "html")),
            date: None,
            summary: book.design.subtitle.clone().unwrap_or_default(),
        };
        self.published_books().map(entry).collect()
    }

    pub(in crate::site) fn books_page(&self) -> Page {
        let main = html(Shelf { words: self.words(), entries: self.book_entries(address::BOOKS) });
        Page { title: Some(self.words().get("site.books").into()), main, ..Page::default() }
    }

    pub(in crate::site) fn book_page(&self, at: &str, book: &BookFile) -> Page {
        let chapters = book.chapters.iter().filter_map(|chapter| {
            let game = chapter.game()?;
            let count = match &chapter.puzzles {
                Puzzles::Made(order) => order.slots.len(),
                Puzzles::Given(given) => given.len(),
                Puzzles::Daily { dates, .. } => dates.len(),
            };
            let title = chapter.title.clone().unwrap_or_else(|| self.name(game).into());
            let note = self.say(Phrase::key("site.puzzles").with(count));
            Some(Chapter { game: game.name(), title, note })
        });
        let design = &book.design;
        let download = address::relative(at, &address::book(book, "pdf"));
        let main =
            html(Book { words: self.words(), design, download, chapters: chapters.collect() });
        Page {
            title: Some(design.title.clone()),
            description: design.subtitle.clone(),
            main,
            ..Page::default()
        }
    }
}
