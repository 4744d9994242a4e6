//! What a page takes from its article, and the pages of aliases and of tags.

use crate::project::Embed;
use crate::site::layout::{Anchor, Page, html};
use crate::site::lists::List;
use crate::site::{Site, address, links::Target, share::Subject};
use crate::words::Words;
use askama::Template;

#[derive(Template)]
#[template(path = "tags.html")]
struct Tags<'a> {
    words: &'a Words,
    /// Each with how many pages have it.
    tags: Vec<(Anchor, usize)>,
}

#[derive(Template)]
#[template(path = "alias.html")]
struct Alias<'a> {
    language: &'a str,
    link: Anchor,
    canonical: Option<String>,
}

impl Site {
    /// What a page takes from the article that it shows, but for its content.
    pub(super) fn page_of(&self, index: usize) -> Page {
        let article = &self.content.articles[index];
        let image = article.matter().image.as_ref();
        let image = image.and_then(|link| match self.follow(&link.target, Some(article)).ok()? {
            Target::Elsewhere(url) => Some(url.to_owned()),
            Target::Here(address, _) => self.url(&address),
        });
        Page {
            title: Some(article.title.clone()),
            description: Some(article.description()).filter(|line| !line.is_empty()),
            scripted: article.embeds.iter().any(Embed::is_played),
            share: Some(Subject::Article(index)),
            image,
            ..Page::default()
        }
    }

    /// A whole page, which sends its reader on to where an article now is.
    pub(in crate::site) fn alias_page(&self, at: &str, index: usize) -> String {
        let article = &self.content.articles[index];
        let link = Anchor::new(&article.title, at, &article.address);
        html(Alias {
            language: &self.project.config.language.tag,
            link,
            canonical: self.url(&article.address),
        })
    }

    pub(in crate::site) fn tags_page(&self) -> Page {
        let tag = |list: &List| {
            (Anchor::new(&list.title, address::TAGS, &list.address), list.entries.len())
        };
        let main =
            html(Tags { words: self.words(), tags: self.lists.tags.iter().map(tag).collect() });
        Page { title: Some(self.words().get("site.tags").into()), main, ..Page::default() }
    }
}
