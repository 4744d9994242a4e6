//! The pages of the books that are published for download.

use super::posts::Entry;
use crate::book::Printed;
use crate::problem::Problem;
use crate::project::{BookFile, Design, Puzzles};
use crate::site::layout::{Page, html};
use crate::site::{Site, address};
use crate::words::{Phrase, Words};
use askama::Template;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

#[derive(Template)]
#[template(path = "book.html")]
struct Book<'a> {
    words: &'a Words,
    design: &'a Design,
    blurb: String,
    download: String,
    /// Where they are a PDF of their own.
    answers: Option<String>,
    chapters: Vec<Chapter>,
}

struct Chapter {
    game: &'static str,
    title: String,
    note: String,
}

/// The files of a published book that the site offers, each with its address.
pub fn downloads<'a>(book: &BookFile, printed: &'a Printed) -> Vec<(String, &'a [u8])> {
    let answers = printed.extras.iter().filter(|(ending, _)| *ending == "-answers");
    let answers = answers.map(|(_, pdf)| (address::book_answers(book), &pdf[..]));
    [(address::book(book, "pdf"), &printed.pdf[..])].into_iter().chain(answers).collect()
}

/// A book's blurb as HTML. It was written for a back cover, so it keeps its words and their
/// emphasis, and has no links or pictures. Anything that looks like HTML stays text.
fn blurb(design: &Design) -> String {
    let events = Parser::new(design.blurb.as_deref().unwrap_or_default());
    let kept = events.filter_map(|event| match event {
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => None,
        Event::Html(text) | Event::InlineHtml(text) if text.starts_with("<!--") => None,
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        other => Some(other),
    });
    let mut markup = String::new();
    pulldown_cmark::html::push_html(&mut markup, kept);
    markup
}

impl Site {
    pub(super) fn book_entries(&self, at: &str) -> Vec<Entry> {
        let entry = |(_, book): (_, &BookFile)| Entry {
            title: book.design.title.clone(),
            href: address::relative(at, &address::book(book, "html")),
            summary: book.design.subtitle.clone().unwrap_or_default(),
            ..Entry::default()
        };
        self.published_books().map(entry).collect()
    }

    pub(in crate::site) fn books_page(&self, at: &str) -> Result<Page, Problem> {
        self.plain_list(at, self.words().get("site.books"), self.book_entries(at))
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
        let answers =
            design.separate_answers.then(|| address::relative(at, &address::book_answers(book)));
        let main = html(Book {
            words: self.words(),
            design,
            blurb: blurb(design),
            download,
            answers,
            chapters: chapters.collect(),
        });
        Page {
            title: Some(design.title.clone()),
            description: design.subtitle.clone(),
            main,
            searchable: true,
            ..Page::default()
        }
    }
}
