//! Every address of the site, what stands there, and how it is rendered.

use super::{Site, address, lists::List, offline, share};
use crate::kit::AnyGame;
use crate::play::Campaign;
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Collection};
use jiff::civil::Date;
use std::{collections::HashMap, collections::HashSet, path::Path, sync::Arc};

type Game = &'static dyn AnyGame;

/// The puzzle whose page a host could take for its folder's error page.
pub const AWKWARD_NUMBER: usize = 404;

/// The first number is an index: into the collections, the runs of dailies, the articles, the
/// lists, the books or the files.
#[derive(Clone)]
pub enum Route {
    Home(Option<usize>),
    Game(Game),
    Play(Game),
    Embed(Game),
    Campaign(Game, &'static Campaign),
    Collection(usize),
    Puzzle(usize, usize),
    /// The old address of a collection's puzzle 404.
    Moved(usize),
    Answer(usize, usize),
    Today(usize),
    Daily(usize, Date),
    Archive(usize),
    /// The codes of one day's dailies.
    Day(Date),
    Progress,
    Article(usize),
    /// An old address of an article.
    Alias(usize),
    /// A list, and which of its pages.
    Folder(usize, usize),
    Tag(usize, usize),
    Tags,
    Books,
    Book(usize),
    Download(usize),
    NotFound,
    Feed,
    DailiesFeed,
    /// One of the sitemap's parts, counted from 0.
    Sitemap(usize),
    /// The list of so many parts.
    SitemapIndex(usize),
    Share(share::Subject),
    Manifest,
    Worker,
    /// The icon of the installed site, so many pixels wide.
    AppIcon(u32),
    Asset(Arc<[u8]>),
    File(usize),
}

/// What is at an address.
pub enum Body<'a> {
    Bytes(Vec<u8>),
    File(&'a Path),
    /// One of a book's [downloads](super::downloads), which are only set when they are wanted.
    Book(&'a BookFile),
}

#[derive(Default)]
pub struct Routes {
    /// By address in lower case, since some hosts and disks cannot tell the cases apart.
    index: HashMap<String, usize>,
    routes: Vec<(String, Route)>,
    /// Each published article, by its file's path from `content/`.
    pub sources: HashMap<String, usize>,
    /// Each published article, by its address.
    articles: HashMap<String, usize>,
    /// The list of each folder whose address a game, a collection or a daily has taken.
    taken_lists: HashMap<String, usize>,
}

impl Routes {
    /// Lays out the site. Two things at one address are a problem.
    pub fn plan(site: &Site, problems: &mut Problems) -> Self {
        let mut routes = Self::default();
        let mut add = |address, route| problems.0.extend(routes.add(site, address, route));
        site.plan_games(&mut add);
        site.plan_dailies(&mut add);
        site.plan_pages(&mut add);
        site.plan_files(&mut add);
        for (address, route) in site.sitemaps(&routes) {
            problems.0.extend(routes.add(site, address, route));
        }
        problems.0.extend(site.folder_clashes(&routes));
        for (index, article) in site.content.articles.iter().enumerate() {
            routes.sources.insert(article.path.clone(), index);
            routes.articles.insert(article.address.clone(), index);
        }
        routes
    }

    fn add(&mut self, site: &Site, address: String, route: Route) -> Option<Problem> {
        let Some(first) = self.find(&address) else {
            self.index.insert(address.to_lowercase(), self.routes.len());
            self.routes.push((address, route));
            return None;
        };
        match (first.1, &route) {
            _ if first.0 != address => {}
            // These are named by their content, so the two are one file.
            (Route::Asset(_), Route::Asset(_)) | (Route::Share(_), Route::Share(_)) => return None,
            // These show their folder's text and list.
            (Route::Game(_) | Route::Collection(_) | Route::Today(_), &Route::Folder(list, _)) => {
                self.taken_lists.insert(address, list);
                return None;
            }
            _ => {}
        }
        Some(site.clash(first, (&address, &route)))
    }

    /// What is at an address in any letter case, with its own spelling.
    pub(super) fn find(&self, address: &str) -> Option<(&str, &Route)> {
        let (found, route) = &self.routes[*self.index.get(&address.to_lowercase())?];
        Some((found, route))
    }

    pub fn get(&self, address: &str) -> Option<&Route> {
        self.find(address).filter(|(found, _)| *found == address).map(|(_, route)| route)
    }

    pub fn article_at(&self, address: &str) -> Option<usize> {
        self.articles.get(address).copied()
    }

    pub(super) fn list_at(&self, address: &str) -> Option<usize> {
        self.taken_lists.get(address).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Route)> {
        self.routes.iter().map(|(address, route)| (address.as_str(), route))
    }

    pub fn len(&self) -> usize {
        self.routes.len()
    }
}

type Add<'a> = &'a mut dyn FnMut(String, Route);

impl Site {
    /// The address of a collection's puzzle. The hosts that want `clean_urls` show a `404.html` for
    /// every missing page in its folder, so there that puzzle steps aside.
    pub(super) fn puzzle_address(&self, collection: &Collection, number: usize) -> String {
        let steps_aside = number == AWKWARD_NUMBER && self.project.config.hosting.clean_urls;
        address::collection(collection, format!("{}{number}", if steps_aside { "0" } else { "" }))
    }

    fn plan_games(&self, add: Add) {
        let config = &self.project.config;
        if !self.played.is_empty() {
            add(address::PROGRESS.into(), Route::Progress);
        }
        for &game in &self.played {
            add(address::game(game, "play"), Route::Play(game));
            add(address::game(game, "embed"), Route::Embed(game));
        }
        for &game in &config.games {
            add(address::game(game, "index"), Route::Game(game));
            for campaign in config.campaigns().filter(|campaign| campaign.game == game.name()) {
                add(address::game(game, campaign.name), Route::Campaign(game, campaign));
            }
        }
        for (index, collection) in config.collections.iter().enumerate() {
            add(address::collection(collection, "index"), Route::Collection(index));
            let count = collection.order.slots.len();
            for number in 1..=count {
                add(self.puzzle_address(collection, number), Route::Puzzle(index, number));
                if collection.answers {
                    let page = format!("{number}-answer");
                    add(address::collection(collection, page), Route::Answer(index, number));
                }
            }
            if config.hosting.clean_urls && count >= AWKWARD_NUMBER {
                add(address::collection(collection, AWKWARD_NUMBER), Route::Moved(index));
            }
        }
    }

    fn plan_dailies(&self, add: Add) {
        let runs = &self.project.config.dailies;
        for (index, run) in runs.iter().enumerate() {
            add(address::daily(run, "index"), Route::Today(index));
            add(address::daily(run, "archive"), Route::Archive(index));
            for &date in self.uploaded(run) {
                add(address::daily(run, date), Route::Daily(index, date));
            }
        }
        for date in self.uploaded_days() {
            add(address::day(date), Route::Day(date));
        }
        if !runs.is_empty() {
            add(address::DAILIES_FEED.into(), Route::DailiesFeed);
        }
    }

    fn plan_pages(&self, add: Add) {
        let (articles, lists) = (&self.content.articles, &self.lists);
        let home = articles.iter().position(|article| article.address == address::HOME);
        add(address::HOME.into(), Route::Home(home));
        add(address::FEED.into(), Route::Feed);
        if self.published_books().next().is_some() {
            add(address::BOOKS.into(), Route::Books);
        }
        for (index, book) in self.published_books() {
            add(address::book(book, "html"), Route::Book(index));
            add(address::book(book, "pdf"), Route::Download(index));
            if book.design.separate_answers {
                add(address::book_answers(book), Route::Download(index));
            }
        }
        let mut add_lists = |lists: &[List], route: fn(usize, usize) -> Route| {
            for (index, list) in lists.iter().enumerate() {
                (0..list.pages()).for_each(|page| add(list.page(page), route(index, page)));
            }
        };
        add_lists(&lists.tags, Route::Tag);
        add_lists(&lists.folders, Route::Folder);
        if !lists.tags.is_empty() {
            add(address::TAGS.into(), Route::Tags);
        }
        let intros: HashSet<_> =
            lists.folders.iter().filter_map(|list| list.intro).chain(home).collect();
        for (index, article) in articles.iter().enumerate() {
            if !intros.contains(&index) {
                add(article.address.clone(), Route::Article(index));
            }
            for alias in &article.matter().aliases {
                add(address::normal(alias), Route::Alias(index));
            }
        }
        let files = self.content.files.iter().map(|(address, _)| address);
        let mut authors = articles.iter().map(|article| &article.address).chain(files);
        if !authors.any(|address| address == address::NOT_FOUND) {
            add(address::NOT_FOUND.into(), Route::NotFound);
        }
    }

    fn plan_files(&self, add: Add) {
        let config = &self.project.config;
        if config.base_url.is_some() {
            self.shared().for_each(|(address, subject)| add(address, Route::Share(subject)));
        }
        if config.hosting.offline {
            add(offline::MANIFEST.into(), Route::Manifest);
            add(offline::WORKER.into(), Route::Worker);
            for (address, side) in offline::ICONS {
                add(address.into(), Route::AppIcon(side));
            }
        }
        for (address, bytes) in &self.assets.files {
            add(address.clone(), Route::Asset(bytes.clone()));
        }
        for (index, (address, _)) in self.content.files.iter().enumerate() {
            add(address.clone(), Route::File(index));
        }
    }

    pub fn render<'a>(&'a self, at: &str, route: &Route) -> Result<Body<'a>, Problem> {
        let (collections, runs) = (&self.project.config.collections, &self.project.config.dailies);
        let text = |text: String| Ok(Body::Bytes(text.into()));
        let page = match *route {
            Route::Asset(ref bytes) => return Ok(Body::Bytes(bytes.to_vec())),
            Route::File(index) => return self.content.body(index),
            Route::Download(index) => return Ok(Body::Book(&self.project.books[index])),
            Route::Share(subject) => return self.share_picture(subject).map(Body::Bytes),
            Route::AppIcon(side) => return self.app_icon(side).map(Body::Bytes),
            Route::Alias(index) => return text(self.relink(at, self.alias_page(at, index))),
            Route::Embed(game) => return text(self.embed_page(at, game)?),
            Route::Day(date) => return text(self.day_parcel(date)),
            Route::Feed => return text(self.feed()?),
            Route::DailiesFeed => return text(self.dailies_feed()),
            Route::Sitemap(part) => return text(self.sitemap(part)),
            Route::SitemapIndex(parts) => return text(self.sitemap_index(parts)),
            Route::Manifest => return text(self.manifest()),
            Route::Worker => return text(self.worker()),
            Route::Home(intro) => self.home(intro)?,
            Route::Game(game) => self.game_page(at, game)?,
            Route::Play(game) => self.play_page(at, game)?,
            Route::Campaign(game, campaign) => self.campaign_page(at, game, campaign)?,
            Route::Collection(index) => self.collection_page(at, index)?,
            Route::Puzzle(index, number) => self.puzzle_page(at, index, number)?,
            Route::Moved(index) => self.not_found_page(at, Some(&collections[index])),
            Route::Answer(index, number) => self.answer_page(at, index, number)?,
            Route::Today(index) => self.today_page(at, &runs[index])?,
            Route::Daily(index, date) => self.daily_page(at, index, date)?,
            Route::Archive(index) => self.archive_page(at, &runs[index]),
            Route::Progress => self.progress_page(),
            Route::Article(index) => self.post_page(at, index)?,
            Route::Folder(index, page) => self.posts_page(at, &self.lists.folders[index], page)?,
            Route::Tag(index, page) => self.posts_page(at, &self.lists.tags[index], page)?,
            Route::Tags => self.tags_page(),
            Route::Books => self.books_page(at)?,
            Route::Book(index) => self.book_page(at, &self.project.books[index]),
            Route::NotFound => self.not_found_page(at, None),
        };
        text(self.lay_out(at, page)?)
    }
}
