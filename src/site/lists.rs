//! The lists of pages: one for each folder, and one for each tag.

use super::address;
use super::article::{Article, title_of};
use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

/// How many entries a page of a list has.
pub const PAGE_LENGTH: usize = 50;

const MENU_LENGTH: usize = 6;

/// Articles are given by their index.
pub struct Lists {
    /// Every article but the indexes: the newest first, then the undated ones by path.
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
    pub fn new(articles: &[Arc<Article>]) -> Self {
        let mut newest: Vec<_> =
            (0..articles.len()).filter(|&it| !articles[it].is_index()).collect();
        newest.sort_by_key(|&index| Reverse(articles[index].matter().date));

        let mut folders = BTreeMap::new();
        let folder_list =
            |folder: &&str| List::new(title_of(folder), format!("{folder}{}", address::HOME));
        for &index in &newest {
            // A page is listed in each folder above it, so that posts can be filed by year.
            let mut folder = address::folder(&articles[index].address);
            while !folder.is_empty() {
                folders.entry(folder).or_insert_with_key(folder_list).entries.push(index);
                folder = address::folder(&folder[..folder.len() - 1]);
            }
        }
        for (index, article) in articles.iter().enumerate() {
            if article.is_index() && article.address != address::HOME {
                let list = folders
                    .entry(address::folder(&article.address))
                    .or_insert_with_key(folder_list);
                (list.title, list.intro) = (article.title.clone(), Some(index));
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
            article.matter().date.is_none() && !at.contains('/') && at != address::NOT_FOUND
        });
        let menu = top.map(|it| (it.title.clone(), it.address.clone()));
        let menu = menu.chain(loose.map(|it| (it.title.clone(), it.address.clone())));
        Self { menu: menu.take(MENU_LENGTH).collect(), newest, folders, tags, tag_index }
    }

    pub fn tag(&self, tag: &str) -> Option<&List> {
        self.tag_index.get(&folded(tag)).map(|&index| &self.tags[index])
    }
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
