//! The lists of pages: one for each folder, and one for each tag.

use super::address;
use super::article::{Article, title_of, without_ending};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::{cmp::Reverse, sync::Arc};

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
    neighbours: Vec<(Option<usize>, Option<usize>)>,
    moved: HashMap<String, String>,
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
    /// `games` are the folders of the pages of games, collections and dailies, which an `index.md`
    /// heads like any other list.
    pub fn new(articles: &[Arc<Article>], games: &[&str]) -> Self {
        let (heads, mut newest) = heads_and_entries(articles, games);
        newest.sort_by_key(|&index| Reverse(articles[index].matter().moment));
        let folders = folder_lists(articles, &newest, &heads);
        let tags = tag_lists(articles, &newest);
        Self {
            menu: menu(articles, &newest, &folders),
            neighbours: neighbours(articles, &newest),
            moved: moved(articles, &tags),
            tag_index: tags.keys().cloned().zip(0..).collect(),
            folders: folders.into_values().collect(),
            tags: tags.into_values().collect(),
            newest,
        }
    }

    pub fn tag(&self, tag: &str) -> Option<&List> {
        self.tag_index.get(&folded(tag)).map(|&index| &self.tags[index])
    }

    /// The posts before and after this one in its top folder: the older, then the newer.
    pub fn neighbours(&self, index: usize) -> (Option<usize>, Option<usize>) {
        self.neighbours[index]
    }

    /// Where a page is that would be at `address` but for a permalink, or in another generator.
    pub fn moved(&self, address: &str) -> Option<&str> {
        self.moved.get(address).map(String::as_str)
    }
}

/// The addresses that links may still use, each with the address that it has now.
fn moved(articles: &[Arc<Article>], tags: &BTreeMap<String, List>) -> HashMap<String, String> {
    let mut moved = HashMap::new();
    for feed in ["feed.xml", "index.xml", "rss.xml"] {
        moved.insert(feed.to_owned(), address::FEED.to_owned());
    }
    for article in articles.iter().filter(|article| article.address != article.filed) {
        moved.insert(article.filed.clone(), article.address.clone());
    }
    for article in articles.iter().filter(|article| article.has_moved_in) {
        let by_file = without_ending(&article.path).trim_end_matches("/_index");
        moved.insert(format!("{by_file}.html"), article.address.clone());
    }
    for folder in ["tags", "categories", "tag", "category"] {
        for (tag, list) in tags {
            moved.insert(format!("{folder}/{tag}.html"), list.address.clone());
            moved.insert(format!("{folder}.html"), address::TAGS.to_owned());
        }
    }
    moved
}

/// The articles that head lists, by folder, and all the others.
fn heads_and_entries<'a>(
    articles: &'a [Arc<Article>],
    games: &[&str],
) -> (BTreeMap<&'a str, usize>, Vec<usize>) {
    let mut lists: HashSet<_> = articles.iter().flat_map(|article| parents(article)).collect();
    lists.insert("");
    let games: HashSet<_> = games.iter().copied().collect();
    let is_list =
        |folder: &str| lists.contains(folder) || games.contains(folder.trim_end_matches('/'));
    let (mut heads, mut entries) = (BTreeMap::new(), Vec::new());
    for (index, article) in articles.iter().enumerate() {
        // A page whose permalink is a list's address heads that list.
        let filed =
            if article.address == address::HOME { &article.address } else { &article.filed };
        let headed = [filed, &article.address].into_iter().find(|address| {
            address::is_index(address)
                && (article.is_section() || is_list(address::folder(address)))
        });
        let folder = headed.map(|address| address::folder(address));
        if let Some(folder) = folder.filter(|folder| !heads.contains_key(folder)) {
            heads.insert(folder, index);
        } else {
            entries.push(index);
        }
    }
    (heads, entries)
}

fn folder_lists<'a>(
    articles: &'a [Arc<Article>],
    newest: &[usize],
    heads: &BTreeMap<&'a str, usize>,
) -> BTreeMap<&'a str, List> {
    let mut folders = BTreeMap::new();
    let new = |folder: &&str| List::new(title_of(folder), format!("{folder}{}", address::HOME));
    let mut ordered = newest.to_vec();
    ordered.sort_by_key(|&index| weight(&articles[index]));
    for index in ordered {
        // A page is listed in each folder above it, so that posts can be filed by year.
        for folder in parents(&articles[index]) {
            folders.entry(folder).or_insert_with_key(new).entries.push(index);
        }
    }
    for (folder, &index) in heads.iter().filter(|(folder, _)| !folder.is_empty()) {
        let (list, head) = (folders.entry(folder).or_insert_with_key(new), &articles[index]);
        (list.title, list.address) = (head.title.clone(), head.address.clone());
        list.intro = Some(index);
    }
    folders
}

fn tag_lists(articles: &[Arc<Article>], newest: &[usize]) -> BTreeMap<String, List> {
    let mut tags = BTreeMap::new();
    for &index in newest {
        for tag in &articles[index].matter().tags {
            let new = |key: &String| List::new(tag.clone(), tag_address(key));
            let list = tags.entry(folded(tag)).or_insert_with_key(new);
            if list.entries.last() != Some(&index) {
                list.entries.push(index);
            }
        }
    }
    tags
}

fn menu(
    articles: &[Arc<Article>],
    newest: &[usize],
    folders: &BTreeMap<&str, List>,
) -> Vec<(String, String)> {
    let top = folders.iter().filter(|(folder, _)| folder.matches('/').count() == 1);
    let top = top.map(|(_, list)| {
        let weight = list.intro.map_or(i64::MAX, |index| weight(&articles[index]));
        (weight, &list.title, &list.address)
    });
    let loose = newest.iter().map(|&index| &articles[index]).filter(|article| {
        let is_undated = article.matter().date.is_none();
        is_undated && parents(article).next().is_none() && article.address != address::NOT_FOUND
    });
    let loose = loose.map(|article| (weight(article), &article.title, &article.address));
    let mut links: Vec<_> = top.chain(loose).collect();
    links.sort_by_key(|(weight, ..)| *weight);
    let links = links.into_iter().take(MENU_LENGTH);
    links.map(|(_, title, address)| (title.clone(), address.clone())).collect()
}

fn neighbours(articles: &[Arc<Article>], newest: &[usize]) -> Vec<(Option<usize>, Option<usize>)> {
    let mut neighbours = vec![(None, None); articles.len()];
    let mut last_seen = HashMap::new();
    for &index in newest.iter().filter(|&&index| articles[index].matter().date.is_some()) {
        if let Some(newer) = last_seen.insert(parents(&articles[index]).last(), index) {
            neighbours[index].1 = Some(newer);
            neighbours[newer].0 = Some(index);
        }
    }
    neighbours
}

/// A page with no `weight` comes after all that have one.
fn weight(article: &Article) -> i64 {
    article.matter().weight.unwrap_or(i64::MAX)
}

/// The folders whose lists may show an article. An index is not listed in its own.
fn parents(article: &Article) -> impl Iterator<Item = &str> {
    address::folders(&article.filed).skip(article.is_index().into())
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
