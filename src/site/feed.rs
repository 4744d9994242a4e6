//! The Atom feeds: one of posts, and one of the dailies.

use super::{Site, address, days, layout::html, share};
use crate::problem::Problem;
use crate::project::Config;
use crate::scene::{Elements, Markup};
use askama::Template;
use jiff::{Timestamp, ToSpan, civil::Date};
use std::cmp::Reverse;

/// How many of the newest posts the feed has.
const FEED_LENGTH: usize = 50;

#[derive(Template)]
#[template(path = "atom.xml")]
struct Feed<'a> {
    config: &'a Config,
    title: &'a str,
    id: String,
    home: String,
    own: String,
    updated: Timestamp,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    title: String,
    id: String,
    link: String,
    published: Timestamp,
    updated: Timestamp,
    author: Option<&'a str>,
    tags: Vec<&'a str>,
    summary: &'a str,
    content: String,
    picture: Option<String>,
}

impl Site {
    /// A full URL where the site knows its own, or else a link from the feed.
    pub(super) fn feed_link(&self, to: &str) -> String {
        self.url(to).unwrap_or_else(|| address::encoded(to).into())
    }

    /// An ID may never change, so it does not follow `clean_urls`.
    fn feed_id(&self, at: &str) -> String {
        let config = &self.project.config;
        let unnamed = || format!("urn:puzzlefolio:{}:", address::digest(config.title.as_bytes()));
        let base =
            config.hosting.feed_id.clone().or(config.base_url.clone()).unwrap_or_else(unnamed);
        let is_folder = base.starts_with("http") && address::is_index(at);
        base + &address::encoded(if is_folder { address::folder(at) } else { at })
    }

    /// When a day begins where the site is made.
    fn start_of(&self, date: Date) -> Timestamp {
        let start = self.project.config.now.zone.to_timestamp(date.into());
        start.unwrap_or(Timestamp::MAX)
    }

    pub(super) fn feed(&self) -> Result<String, Problem> {
        let articles = self.lists.newest.iter().map(|&index| &*self.content.articles[index]);
        let dated = articles.filter_map(|article| Some((article, article.matter().date?)));
        let mut entries = Vec::new();
        for (article, date) in dated.take(FEED_LENGTH) {
            let matter = article.matter();
            let published = matter.moment.unwrap_or_else(|| self.start_of(date));
            entries.push(Entry {
                title: article.title.clone(),
                id: matter.id.clone().unwrap_or_else(|| self.feed_id(&article.address)),
                link: self.feed_link(&article.address),
                published,
                updated: matter.updated_moment.unwrap_or(published).max(published),
                author: matter.author.as_deref(),
                tags: matter.tags.iter().map(String::as_str).collect(),
                summary: &article.summary,
                content: self.syndicated(article)?,
                picture: None,
            });
        }
        Ok(self.atom(address::FEED, &self.project.config.title, entries))
    }

    /// The dailies that have a share picture and have begun, the newest first.
    pub(super) fn dailies_feed(&self) -> String {
        let config = &self.project.config;
        let mut entries = Vec::new();
        for (index, run) in config.dailies.iter().enumerate() {
            let begun = days::up_to(run, self.today);
            let recent = |date: &&Date| **date > self.today.saturating_sub(share::DAYS.days());
            entries.extend(
                begun.iter().rev().take_while(recent).map(|&date| self.daily_entry(index, date)),
            );
        }
        entries.sort_by_key(|entry| Reverse(entry.published));
        let title = self.titled(&config.title, self.words().get("site.dailies-feed"));
        self.atom(address::DAILIES_FEED, &title, entries)
    }

    fn daily_entry(&self, index: usize, date: Date) -> Entry<'_> {
        let run = &self.project.config.dailies[index];
        let at = address::daily(run, date);
        let title = format!("{}, {}", self.run_title(run), self.date(date));
        let picture = self.share_address(share::Subject::Daily(index, date));
        let (link, picture) = (self.feed_link(&at), picture.and_then(|picture| self.url(&picture)));
        let variant = self.catalog.day(run, date).variant().map(|variant| variant.name);
        let summary = self.words().of_variant(run.game.name(), variant, "tagline");
        let mut content = Markup::default();
        if let Some(picture) = &picture {
            content.raw("<p><a").attribute("href", &link).raw("><img").attribute("src", picture);
            content.attribute("alt", &title).raw(" width=\"600\" height=\"315\"></a></p>");
        }
        content.tagged("p", summary).raw("<p><a").attribute("href", &link).raw(">");
        content.text(self.words().get("site.to-puzzle")).raw("</a></p>");
        let published = self.start_of(date);
        Entry {
            title,
            id: self.feed_id(&at),
            link,
            published,
            updated: published,
            author: None,
            tags: vec![run.key()],
            summary,
            content: content.0,
            picture,
        }
    }

    fn atom(&self, at: &str, title: &str, entries: Vec<Entry>) -> String {
        let feed = Feed {
            config: &self.project.config,
            title,
            id: self.feed_id(at),
            home: self.feed_link(address::HOME),
            own: self.feed_link(at),
            // Not today, or every build would differ from the last.
            updated: entries.iter().map(|entry| entry.updated).max().unwrap_or_default(),
            entries,
        };
        // XML has no way to write these.
        let unwritable =
            |letter| matches!(letter, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        html(feed).replace(unwritable, "")
    }
}
