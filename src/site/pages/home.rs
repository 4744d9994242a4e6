//! The home page, the reader's progress, and the 404 page.

use super::articles::Entry;
use crate::kit::AnyGame;
use crate::problem::Problem;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address, share::Subject};
use crate::words::Words;
use askama::Template;

/// How many of the newest pages the home page lists.
const LATEST: usize = 6;

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    words: &'a Words,
    heading: &'a str,
    description: Option<&'a String>,
    prose: String,
    cards: Vec<Card<'a>>,
    /// Lists under headings.
    shelves: Vec<(&'a str, Vec<Entry>)>,
}

struct Card<'a> {
    game: &'a str,
    link: Anchor,
    thumbnail: String,
    menu: Vec<(Anchor, String)>,
}

#[derive(Template)]
#[template(path = "progress.html")]
struct Progress<'a> {
    words: &'a Words,
}

#[derive(Template)]
#[template(path = "404.html")]
struct NotFound<'a> {
    words: &'a Words,
    root: String,
}

impl Site {
    /// `intro` is the article `content/index.md`, if there is one.
    pub(in crate::site) fn home(&self, intro: Option<usize>) -> Result<Page, Problem> {
        let (at, config, words) = (address::HOME, &self.project.config, self.words());
        let card = |&game: &&'static dyn AnyGame| {
            Ok(Card {
                game: game.name(),
                link: Anchor::new(self.name(game), at, &address::game(game, "index")),
                thumbnail: self.boards(at).thumbnail(self.front(game)?.puzzle())?,
                menu: self.menu(at, game),
            })
        };
        let is_listed =
            |&&index: &&usize| self.content.articles[index].address != address::NOT_FOUND;
        let latest = self.lists.newest.iter().filter(is_listed).take(LATEST);
        let latest = latest.map(|&index| self.entry(at, index)).collect();
        let mut shelves = vec![
            (words.get("site.latest"), latest),
            (words.get("site.books"), self.book_entries(at)),
        ];
        shelves.retain(|(_, entries)| !entries.is_empty());
        let article = intro.map(|index| &*self.content.articles[index]);
        let main = html(Home {
            words,
            heading: article
                .map(|it| &it.title)
                .filter(|it| !it.is_empty())
                .unwrap_or(&config.title),
            description: config.description.as_ref().filter(|_| intro.is_none()),
            prose: article.map(|article| self.prose(article)).transpose()?.unwrap_or_default(),
            cards: config.games.iter().map(card).collect::<Result<_, Problem>>()?,
            shelves,
        });
        let base = intro.map(|index| self.page_of(index)).unwrap_or_default();
        Ok(Page {
            title: None,
            description: config.description.clone().or(base.description.clone()),
            share: config.games.first().map(|&game| Subject::Game(game)).or(base.share),
            main,
            ..base
        })
    }

    pub(in crate::site) fn progress_page(&self) -> Page {
        let title = Some(self.words().get("site.progress").into());
        let main = html(Progress { words: self.words() });
        Page { title, main, scripted: true, unlisted: true, ..Page::default() }
    }

    pub(in crate::site) fn not_found_page(&self) -> Page {
        let title = Some(self.words().get("site.not-found").into());
        let main = html(NotFound { words: self.words(), root: self.root(address::NOT_FOUND) });
        Page { title, main, unlisted: true, ..Page::default() }
    }
}
