//! The values that `article.html` and `list.html` are filled with.

use crate::problem::Problem;
use crate::scene::{Elements, Markup};
use crate::site::layout::{Anchor, Page};
use crate::site::lists::{List, PAGE_LENGTH};
use crate::site::{Site, address, article::Article};
use crate::words::Words;
use askama::Template;
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Template, Serialize)]
#[template(path = "theme/article.html")]
struct Post<'a> {
    #[serde(skip)]
    words: &'a Words,
    title: &'a str,
    /// The same as HTML, with whatever else its heading holds.
    heading: String,
    anchor: &'a str,
    date: &'a str,
    day: &'a str,
    author: &'a str,
    tags: Vec<Anchor>,
    content: String,
    older: Anchor,
    newer: Anchor,
}

#[derive(Template, Serialize)]
#[template(path = "theme/list.html")]
struct Posts<'a> {
    title: &'a str,
    /// The same as HTML, with whatever else its heading holds.
    heading: String,
    anchor: &'a str,
    content: String,
    entries: Vec<Entry>,
    links: Vec<Anchor>,
}

/// One line of a list.
#[derive(Default, Serialize)]
pub(super) struct Entry {
    pub title: String,
    pub href: String,
    /// As `2027-01-31`.
    pub date: String,
    /// The same in words.
    pub day: String,
    pub summary: String,
    pub extra: Map<String, Value>,
}

/// What `content/` has in the folder of a game, a collection or a daily.
#[derive(Default)]
pub(super) struct Introduction {
    /// The text of its `index.md`.
    pub prose: String,
    pub summary: Option<String>,
    pub entries: Vec<Entry>,
}

fn escaped(text: &str) -> String {
    let mut markup = Markup::default();
    markup.text(text);
    markup.0
}

impl Site {
    /// An article's date as `2027-01-31`, and in words.
    pub(in crate::site) fn dates_of(&self, article: &Article) -> (String, String) {
        article.matter().date.map(|date| (date.to_string(), self.date(date))).unwrap_or_default()
    }

    pub(super) fn listed(&self, at: &str, index: usize) -> Entry {
        let article = &self.content.articles[index];
        let (date, day) = self.dates[index].clone();
        Entry {
            title: article.title.clone(),
            href: address::relative(at, &article.address),
            date,
            day,
            summary: article.summary.clone(),
            extra: article.matter().extra.clone(),
        }
    }

    pub(super) fn introduction(&self, at: &str) -> Result<Introduction, Problem> {
        let Some(list) = self.routes.list_at(at) else { return Ok(Introduction::default()) };
        let list = &self.lists.folders[list];
        let article = list.intro.map(|index| &*self.content.articles[index]);
        Ok(Introduction {
            prose: article.map(|article| self.prose(article)).transpose()?.unwrap_or_default(),
            summary: article.map(|article| article.description()).filter(|text| !text.is_empty()),
            entries: list.entries.iter().map(|&index| self.listed(at, index)).collect(),
        })
    }

    pub(in crate::site) fn post_page(&self, at: &str, index: usize) -> Result<Page, Problem> {
        let article = &*self.content.articles[index];
        let tag = |tag: &String| Some(Anchor::new(tag, at, &self.lists.tag(tag)?.address));
        let neighbour = |index: Option<usize>| {
            let article = index.map(|index| &self.content.articles[index]);
            article
                .map(|article| Anchor::new(&article.title, at, &article.address))
                .unwrap_or_default()
        };
        let (date, day) = &self.dates[index];
        let (older, newer) = self.lists.neighbours(index);
        let post = Post {
            words: self.words(),
            title: &article.title,
            anchor: article.title_anchor(),
            heading: self.title_markup(article)?,
            date,
            day,
            author: article.matter().author.as_deref().unwrap_or_default(),
            tags: article.matter().tags.iter().filter_map(tag).collect(),
            content: self.prose(article)?,
            older: neighbour(older),
            newer: neighbour(newer),
        };
        let page = Page { is_article: true, ..self.page_of(index) };
        let filled = self.fill("article.html", post, at, &page)?;
        Ok(page.holding(filled))
    }

    /// One page of a folder's or a tag's list, counted from 0.
    pub(in crate::site) fn posts_page(
        &self,
        at: &str,
        list: &List,
        number: usize,
    ) -> Result<Page, Problem> {
        let intro = list.intro.filter(|_| number == 0);
        let article = intro.map(|index| &*self.content.articles[index]);
        let link = |word, to: &str| Anchor::new(self.words().get(word), at, to);
        let newer = number.checked_sub(1).map(|number| link("site.newer", &list.page(number)));
        let older = (number + 1 < list.pages()).then(|| link("site.older", &list.page(number + 1)));
        let is_tag = at.starts_with(address::folder(address::TAGS)) && !self.lists.tags.is_empty();
        let tags = is_tag.then(|| link("site.tags", address::TAGS));
        let entries = list.entries.iter().skip(number * PAGE_LENGTH).take(PAGE_LENGTH);
        let posts = Posts {
            title: &list.title,
            anchor: article.map_or("", Article::title_anchor),
            heading: match article {
                Some(article) => self.title_markup(article)?,
                None => escaped(&list.title),
            },
            content: article.map(|article| self.prose(article)).transpose()?.unwrap_or_default(),
            entries: entries.map(|&index| self.listed(at, index)).collect(),
            links: [newer, tags, older].into_iter().flatten().collect(),
        };
        self.list(at, posts, intro.map(|index| self.page_of(index)).unwrap_or_default())
    }

    /// A list of anything else, such as the books.
    pub(super) fn plain_list(
        &self,
        at: &str,
        title: &str,
        entries: Vec<Entry>,
    ) -> Result<Page, Problem> {
        let posts = Posts {
            title,
            heading: escaped(title),
            anchor: "",
            content: String::new(),
            entries,
            links: Vec::new(),
        };
        self.list(at, posts, Page::default())
    }

    fn list(&self, at: &str, posts: Posts, base: Page) -> Result<Page, Problem> {
        let page = Page { title: Some(posts.title.to_owned()), ..base };
        let filled = self.fill("list.html", posts, at, &page)?;
        Ok(page.holding(filled))
    }
}
