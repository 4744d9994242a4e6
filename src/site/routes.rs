//! Every address of the site, what stands there, and how it is rendered.

use super::{Site, address, lists::List, share};
use crate::kit::AnyGame;
use crate::play::Campaign;
use crate::problem::{Problem, Problems};
use crate::project::BookFile;
use jiff::civil::Date;
use std::{collections::HashMap, collections::HashSet, path::Path, sync::Arc};

type Game = &'static dyn AnyGame;

/// Numbers are indexes: into the collections, the articles, the lists, the books or the files.
#[derive(Clone)]
pub enum Route {
    Home(Option<usize>),
    Game(Game),
    Play(Game),
    Campaign(Game, &'static Campaign),
    Collection(usize),
    Puzzle(usize, usize),
    Answer(usize, usize),
    Today(Game),
    Daily(Game, Date),
    Archive(Game),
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
    Sitemap,
    Share(share::Subject),
    Asset(Arc<[u8]>),
    File(usize),
}

/// What is at an address.
pub enum Body<'a> {
    Bytes(Vec<u8>),
    File(&'a Path),
    /// A PDF, which is only set when it is wanted.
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
}

impl Routes {
    /// Lays out the site. Two things at one address are a problem.
    pub fn plan(site: &Site, problems: &mut Problems) -> Self {
        let mut routes = Self::default();
        let mut add =
            |address: String, route: Route| match routes.index.get(&address.to_lowercase()) {
                Some(&first) => {
                    problems.0.extend(site.clash(&address, &routes.routes[first].1, &route))
                }
                None => {
                    routes.index.insert(address.to_lowercase(), routes.routes.len());
                    routes.routes.push((address, route));
                }
            };
        site.plan_games(&mut add);
        site.plan_pages(&mut add);
        for (address, bytes) in &site.assets.files {
            add(address.clone(), Route::Asset(bytes.clone()));
        }
        for (index, (address, _)) in site.content.files.iter().enumerate() {
            add(address.clone(), Route::File(index));
        }
        for (index, article) in site.content.articles.iter().enumerate() {
            routes.sources.insert(article.path.clone(), index);
            routes.articles.insert(article.address.clone(), index);
        }
        routes
    }

    pub fn get(&self, address: &str) -> Option<&Route> {
        let (found, route) = &self.routes[*self.index.get(&address.to_lowercase())?];
        (found == address).then_some(route)
    }

    pub fn article_at(&self, address: &str) -> Option<usize> {
        self.articles.get(address).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Route)> {
        self.routes.iter().map(|(address, route)| (address.as_str(), route))
    }

    pub fn len(&self) -> usize {
        self.routes.len()
    }
}

impl Site {
    fn plan_games(&self, add: &mut dyn FnMut(String, Route)) {
        let config = &self.project.config;
        for &game in &self.played {
            add(address::game(game, "play"), Route::Play(game));
            add(address::PROGRESS.into(), Route::Progress);
        }
        for &game in &config.games {
            add(address::game(game, "index"), Route::Game(game));
            for campaign in config.campaigns().filter(|campaign| campaign.game == game.name()) {
                add(address::game(game, campaign.name), Route::Campaign(game, campaign));
            }
        }
        for (index, collection) in config.collections.iter().enumerate() {
            add(address::collection(collection, "index"), Route::Collection(index));
            for number in 1..=collection.order.slots.len() {
                add(address::collection(collection, number), Route::Puzzle(index, number));
                if collection.answers {
                    let page = format!("{number}-answer");
                    add(address::collection(collection, page), Route::Answer(index, number));
                }
            }
        }
        let Some(daily) = &config.daily else { return };
        for &game in &daily.games {
            add(address::game(game, "daily/index"), Route::Today(game));
            add(address::game(game, "daily/archive"), Route::Archive(game));
            daily
                .dates
                .iter()
                .for_each(|&date| add(address::daily(game, date), Route::Daily(game, date)));
        }
    }

    fn plan_pages(&self, add: &mut dyn FnMut(String, Route)) {
        let (articles, lists) = (&self.content.articles, &self.lists);
        let home = articles.iter().position(|article| article.address == address::HOME);
        add(address::HOME.into(), Route::Home(home));
        add(address::FEED.into(), Route::Feed);
        for (index, book) in self.published_books() {
            add(address::BOOKS.into(), Route::Books);
            add(address::book(book, "html"), Route::Book(index));
            add(address::book(book, "pdf"), Route::Download(index));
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
        // An author's own 404.md comes first, and so takes its place.
        add(address::NOT_FOUND.into(), Route::NotFound);
        if self.project.config.base_url.is_some() {
            add(address::SITEMAP.into(), Route::Sitemap);
            self.shared().for_each(|(address, subject)| add(address, Route::Share(subject)));
        }
    }

    /// The problem of two things at one address, unless the second can give way.
    fn clash(&self, address: &str, first: &Route, second: &Route) -> Option<Problem> {
        // A game's page shows its folder's text and list.
        if matches!((first, second), (Route::Game(_), Route::Folder(..))) {
            return None;
        }
        let article = |route: &Route| match *route {
            Route::Article(index) | Route::Alias(index) | Route::Home(Some(index)) => {
                Some(&self.content.articles[index])
            }
            Route::Folder(list, 0) => Some(&self.content.articles[self.lists.folders[list].intro?]),
            _ => None,
        };
        let owner = |route: &Route| match (route, article(route)) {
            (Route::File(index), _) => Some(format!("content/{}", self.content.files[*index].0)),
            (_, article) => Some(format!("content/{}", article?.path)),
        };
        let (one, other) = (owner(first), owner(second)?);
        let one = one.unwrap_or_else(|| "a page that puzzlefolio makes".into());
        let problem = Problem::new(format!("{one} and {other} both have the address {address}"));
        let problem = problem.hint("rename one, or give it another `slug`");
        let slugged = [second, first]
            .into_iter()
            .filter_map(article)
            .min_by_key(|it| it.matter().slug.is_none());
        Some(match slugged {
            Some(article) => match &article.matter().slug {
                Some((_, place)) => problem.at(place),
                None => problem.at(&article
                    .page
                    .document
                    .first_line(0..article.page.document.source.text().len())),
            },
            None => problem,
        })
    }

    pub fn render<'a>(&'a self, at: &str, route: &Route) -> Result<Body<'a>, Problem> {
        let collections = &self.project.config.collections;
        let page = match *route {
            Route::Asset(ref bytes) => return Ok(Body::Bytes(bytes.to_vec())),
            Route::File(index) => return Ok(Body::File(&self.content.files[index].1)),
            Route::Download(index) => return Ok(Body::Book(&self.project.books[index])),
            Route::Share(subject) => return self.share_picture(subject).map(Body::Bytes),
            Route::Alias(index) => return Ok(Body::Bytes(self.alias_page(at, index).into())),
            Route::Feed => return Ok(Body::Bytes(self.feed()?.into())),
            Route::Sitemap => return Ok(Body::Bytes(self.sitemap().into())),
            Route::Home(intro) => self.home(intro)?,
            Route::Game(game) => self.game_page(at, game)?,
            Route::Play(game) => self.play_page(at, game)?,
            Route::Campaign(game, campaign) => self.campaign_page(at, game, campaign)?,
            Route::Collection(index) => self.collection_page(at, &collections[index]),
            Route::Puzzle(index, number) => self.puzzle_page(at, &collections[index], number)?,
            Route::Answer(index, number) => self.answer_page(at, &collections[index], number)?,
            Route::Today(game) => self.daily_page(at, game, None)?,
            Route::Daily(game, date) => self.daily_page(at, game, Some(date))?,
            Route::Archive(game) => self.archive_page(game),
            Route::Progress => self.progress_page(),
            Route::Article(index) => self.article_page(index)?,
            Route::Folder(index, page) => self.list_page(at, &self.lists.folders[index], page)?,
            Route::Tag(index, page) => self.list_page(at, &self.lists.tags[index], page)?,
            Route::Tags => self.tags_page(),
            Route::Books => self.books_page(),
            Route::Book(index) => self.book_page(at, &self.project.books[index]),
            Route::NotFound => self.not_found_page(),
        };
        Ok(Body::Bytes(self.lay_out(at, page).into()))
    }
}
