//! The lists of pages: one for each folder, and one for each tag.

use super::address;
use super::article::{Article, title_of};
use std::{cmp::Reverse, collections::BTreeMap, collections::HashSet, sync::Arc};

/// How many entries a page of a list has.
pub const PAGE_LENGTH: usize = 50;

const MENU_LENGTH: usize = 6;

/// Articles are given by their index.
pub struct Lists {
    /// Every article but the heads of lists: the newest first, then the undated ones by path.
    pub newest: Vec<usize>,
    pub folders: Vec<List>,
    pub tags: Vec<List>,
    /// Titles and addresses for the header: the top folders, then undated pages beside them.
    pub menu: Vec<(String, String)>,
    /// The index in `tags` of each tag, in lower case.
    tag_index: BTreeMap<String, usize>,
}

pub struct List {
    pub title: String,
    /// Of its first page.
    pub address: String,
    /// The article that heads it.
    pub intro: Option<usize>,
    pub entries: Vec<usize>,
}

impl List {
    fn new(title: String, address: String) -> Self {
        Self { title, address, intro: None, entries: Vec::new() }
    }

    pub fn pages(&self) -> usize {
        self.entries.len().div_ceil(PAGE_LENGTH).max(1)
    }

    /// The address of a page, counted from 0.
    pub fn page(&self, page: usize) -> String {
        match page {
            0 => self.address.clone(),
            _ => format!("{}.{}.html", self.address.trim_end_matches(".html"), page + 1),
        }
    }
}

impl Lists {
    /// `games` are the folders of the games' pages, which an `index.md` heads like any other list.
    pub fn new(articles: &[Arc<Article>], games: &[&str]) -> Self {
        let filled: HashSet<_> = articles.iter().flat_map(|it| parents(it)).collect();
        let is_head = |&index: &usize| {
            let (article, folder) = (&articles[index], address::folder(&articles[index].address));
            let is_list = filled.contains(folder) || games.contains(&folder.trim_end_matches('/'));
            article.is_index() && (is_list || folder.is_empty() || article.path.contains("_index."))
        };
        let (heads, mut newest): (Vec<_>, Vec<_>) = (0..articles.len()).partition(is_head);
        newest.sort_by_key(|&index| {
            Reverse((articles[index].matter().date, &articles[index].matter().time))
        });

        let mut folders = BTreeMap::new();
        let folder_list =
            |folder: &&str| List::new(title_of(folder), format!("{folder}{}", address::HOME));
        for &index in &newest {
            // A page is listed in each folder above it, so that posts can be filed by year.
            for folder in parents(&articles[index]) {
                folders.entry(folder).or_insert_with_key(folder_list).entries.push(index);
            }
        }
        for index in heads {
            if let Some(folder) = address::folders(&articles[index].address).next() {
                let list = folders.entry(folder).or_insert_with_key(folder_list);
                (list.title, list.intro) = (articles[index].title.clone(), Some(index));
            }
        }

        let mut tags = BTreeMap::new();
        for &index in &newest {
            for tag in &articles[index].matter().tags {
                let list = tags
                    .entry(folded(tag))
                    .or_insert_with_key(|key| List::new(tag.clone(), tag_address(key)));
                if list.entries.last() != Some(&index) {
                    list.entries.push(index);
                }
            }
        }
        let tag_index = tags.keys().cloned().zip(0..).collect();
        let (folders, tags): (Vec<_>, _) =
            (folders.into_values().collect(), tags.into_values().collect());
        let top = folders.iter().filter(|list| list.address.matches('/').count() == 1);
        let loose = newest.iter().map(|&index| &articles[index]).filter(|article| {
            let at = article.address.as_str();
            article.matter().date.is_none()
                && parents(article).next().is_none()
                && at != address::NOT_FOUND
        });
        let menu = top.map(|it| (it.title.clone(), it.address.clone()));
        let menu = menu.chain(loose.map(|it| (it.title.clone(), it.address.clone())));
        Self { menu: menu.take(MENU_LENGTH).collect(), newest, folders, tags, tag_index }
    }

    pub fn tag(&self, tag: &str) -> Option<&List> {
        self.tag_index.get(&folded(tag)).map(|&index| &self.tags[index])
    }
}

/// The folders whose lists may show an article. An index is not listed in its own.
fn parents(article: &Article) -> impl Iterator<Item = &str> {
    address::folders(&article.address).skip(article.is_index().into())
}

/// `How to`, `how-to` and `HOW TO` are one tag.
fn folded(tag: &str) -> String {
    address::normal(&tag.to_lowercase()).replace(' ', "-")
}

/// A slug that loses something (`c++`, `c#`) gets a digest, so that two tags never share a page.
fn tag_address(tag: &str) -> String {
    let slug = slug::slugify(tag);
    if slug == tag && slug != "index" && slug.len() <= 60 {
        return format!("tags/{slug}.html");
    }
    let slug = format!("{}-{}", &slug[..slug.len().min(60)], address::digest(tag.as_bytes()));
    format!("tags/{}.html", slug.trim_start_matches('-'))
}
