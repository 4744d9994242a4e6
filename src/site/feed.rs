//! The Atom feed and the sitemap.

use super::{Site, address, article::Article, layout::html, routes::Route};
use crate::problem::Problem;
use crate::project::Config;
use askama::Template;
use jiff::civil::{Date, date};

/// How many of the newest posts the feed has.
const FEED_LENGTH: usize = 50;
/// The most addresses that search engines read in one sitemap.
const SITEMAP_LENGTH: usize = 50_000;

#[derive(Template)]
#[template(path = "atom.xml")]
struct Feed<'a> {
    config: &'a Config,
    id: String,
    home: String,
    own: String,
    updated: Date,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    article: &'a Article,
    id: String,
    link: String,
    content: String,
    published: Date,
    updated: Date,
}

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    urls: Vec<(String, Option<Date>)>,
}

impl Site {
    /// A full URL where the site knows its own, or else a link from the feed.
    pub(super) fn feed_link(&self, to: &str) -> String {
        self.url(to).unwrap_or_else(|| address::encoded(to))
    }

    pub(super) fn feed(&self) -> Result<String, Problem> {
        let config = &self.project.config;
        let link = |to: &str| self.feed_link(to);
        let site = address::digest(config.title.as_bytes());
        let id = |to: &str| {
            self.url(to)
                .unwrap_or_else(|| format!("urn:puzzlefolio:{site}:{}", address::encoded(to)))
        };
        let dated = self.lists.newest.iter().filter_map(|&index| {
            let article = &*self.content.articles[index];
            let (at, published) = (&article.address, article.matter().date?);
            let updated = article.matter().updated.unwrap_or(published).max(published);
            let entry = |content| Entry {
                article,
                id: id(at),
                link: link(at),
                content,
                published,
                updated,
            };
            Some(self.syndicated(article).map(entry))
        });
        let entries: Vec<_> = dated.take(FEED_LENGTH).collect::<Result<_, _>>()?;
        // Not today, or every build would differ from the last.
        let updated = entries.iter().map(|entry| entry.updated).max().unwrap_or(date(1970, 1, 1));
        let (id, home, own) = (id(address::FEED), link(address::HOME), link(address::FEED));
        // XML has no way to write these.
        let unwritable =
            |it| matches!(it, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        Ok(html(Feed { config, id, home, own, updated, entries }).replace(unwritable, ""))
    }

    pub(super) fn sitemap(&self) -> String {
        let rank = |route: &Route| match route {
            Route::Puzzle(..) => Some(1),
            Route::Daily(_, date) => (*date <= self.today).then_some(2),
            Route::Alias(_)
            | Route::Answer(..)
            | Route::Play(_)
            | Route::Progress
            | Route::File(_) => None,
            _ => Some(0),
        };
        let pages =
            self.routes.iter().filter(|(at, _)| at.ends_with(".html") && *at != address::NOT_FOUND);
        let mut pages: Vec<_> = pages.filter_map(|(at, route)| Some((rank(route)?, at))).collect();
        pages.sort_by_key(|(rank, _)| *rank);
        let entry = |(_, at): (_, &str)| {
            let matter =
                self.routes.article_at(at).map(|index| self.content.articles[index].matter());
            Some((self.url(at)?, matter.and_then(|matter| matter.updated.or(matter.date))))
        };
        html(Sitemap { urls: pages.into_iter().take(SITEMAP_LENGTH).filter_map(entry).collect() })
    }
}
