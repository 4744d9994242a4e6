//! Markdown pages, and the lists of them.

use crate::problem::Problem;
use crate::project::Show;
use crate::site::layout::{Anchor, Page, html};
use crate::site::lists::{List, PAGE_LENGTH};
use crate::site::{Site, address, article::Article, links::Target, share::Subject};
use crate::words::Words;
use askama::Template;
use jiff::civil::Date;

#[derive(Template)]
#[template(path = "article.html")]
struct Text<'a> {
    article: &'a Article,
    anchor: Option<&'a String>,
    date: Option<(Date, String)>,
    tags: Vec<Anchor>,
    prose: String,
}

#[derive(Template)]
#[template(path = "list.html")]
struct Listing<'a> {
    title: &'a str,
    anchor: Option<&'a String>,
    prose: String,
    entries: Vec<Entry>,
    links: Vec<Anchor>,
}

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

/// One line of a list.
pub(super) struct Entry {
    pub link: Anchor,
    pub date: Option<(Date, String)>,
    pub summary: String,
}

impl Article {
    /// The anchor of the heading that became its title.
    fn title_anchor(&self) -> Option<&String> {
        self.headings.first().filter(|_| self.titled_by_heading)
    }
}

impl Site {
    fn dated(&self, article: &Article) -> Option<(Date, String)> {
        article.matter().date.map(|date| (date, self.date(date)))
    }

    pub(super) fn entry(&self, at: &str, index: usize) -> Entry {
        let article = &self.content.articles[index];
        let link = Anchor::new(&article.title, at, &article.address);
        Entry { link, date: self.dated(article), summary: article.summary.clone() }
    }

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
            description: Some(article.summary.clone()).filter(|summary| !summary.is_empty()),
            scripted: article.embeds.iter().any(|it| matches!(it.show, Show::Play | Show::Replay)),
            share: Some(Subject::Article(index)),
            image,
            ..Page::default()
        }
    }

    pub(in crate::site) fn article_page(&self, index: usize) -> Result<Page, Problem> {
        let article = &*self.content.articles[index];
        let tag =
            |tag: &String| Some(Anchor::new(tag, &article.address, &self.lists.tag(tag)?.address));
        let main = html(Text {
            article,
            anchor: article.title_anchor(),
            date: self.dated(article),
            tags: article.matter().tags.iter().filter_map(tag).collect(),
            prose: self.prose(article)?,
        });
        Ok(Page { main, is_article: true, ..self.page_of(index) })
    }

    pub(in crate::site) fn list_page(
        &self,
        at: &str,
        list: &List,
        page: usize,
    ) -> Result<Page, Problem> {
        let intro = list.intro.filter(|_| page == 0);
        let article = intro.map(|index| &*self.content.articles[index]);
        let turn = |word, page| Anchor::new(self.words().get(word), at, &list.page(page));
        let newer = page.checked_sub(1).map(|page| turn("site.newer", page));
        let older = (page + 1 < list.pages()).then(|| turn("site.older", page + 1));
        let tags = at
            .starts_with("tags/")
            .then(|| Anchor::new(self.words().get("site.tags"), at, address::TAGS));
        let tags = tags.filter(|_| !self.lists.tags.is_empty());
        let entries = list.entries.iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH);
        let main = html(Listing {
            title: &list.title,
            anchor: article.and_then(Article::title_anchor),
            prose: article.map(|article| self.prose(article)).transpose()?.unwrap_or_default(),
            entries: entries.map(|&index| self.entry(at, index)).collect(),
            links: [newer, tags, older].into_iter().flatten().collect(),
        });
        let base = intro.map(|index| self.page_of(index)).unwrap_or_default();
        Ok(Page { title: Some(list.title.clone()), main, ..base })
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
