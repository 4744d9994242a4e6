//! Every address of the site, and what stands there.

mod plan;
mod render;

pub use plan::AWKWARD_NUMBER;
pub use render::Body;

use super::share;
use crate::kit::AnyGame;
use crate::play::Campaign;
use jiff::civil::Date;
use std::{collections::HashMap, sync::Arc};

type Game = &'static dyn AnyGame;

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
    /// What is at an address in any letter case, with its own spelling.
    pub(super) fn find(&self, address: &str) -> Option<(&str, &Route)> {
        let is_lower = address.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let index = if is_lower {
            self.index.get(address)
        } else {
            self.index.get(&address.to_lowercase())
        };
        let (found, route) = &self.routes[*index?];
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
