//! The links in every page's header.

use super::{Site, address};
use serde::Serialize;

/// With more games than this, they fold away under one heading.
const MOST_GAMES_IN_LINE: usize = 3;

/// `menu` in the layout.
#[derive(Serialize)]
pub struct Menu<'a> {
    /// The games, where they are too many to stand in line.
    pub games: Vec<Item<'a>>,
    pub links: Vec<Item<'a>>,
    /// Whether there is anything in either list.
    pub shown: bool,
}

#[derive(Serialize)]
pub struct Item<'a> {
    pub text: &'a str,
    pub href: String,
    /// The game that it leads to, for its colour.
    pub game: &'a str,
    /// Whether the page lies under it.
    pub current: bool,
}

impl Site {
    /// The author's `nav`, or else the games, the top folders, a few undated pages, the books and
    /// the reader's progress.
    pub(super) fn menu(&self, at: &str) -> Menu<'_> {
        let (config, root) = (&self.project.config, address::root(at));
        let here = root.clone() + &address::encoded(at);
        let item = |text, href: String, game| {
            let current = match href.strip_suffix(address::HOME) {
                Some(folder) if folder != root => here.starts_with(folder),
                _ => here == href,
            };
            Item { text, href, game, current }
        };
        let href = |to: &str| root.clone() + &address::encoded(to);
        let (mut games, mut links) = (Vec::new(), Vec::new());
        for (text, link) in &config.theme.nav {
            links.push(item(text.as_str(), self.configured(link, &root), ""));
        }
        if links.is_empty() {
            for &game in &config.games {
                games.push(item(self.name(game), href(&address::game(game, "index")), game.name()));
            }
            let pages = self.lists.menu.iter().map(|(text, to)| (text.as_str(), to.as_str()));
            let made = [("site.books", address::BOOKS), ("site.progress", address::PROGRESS)];
            let made = made.into_iter().filter(|(_, to)| self.routes.get(to).is_some());
            for (text, to) in pages.chain(made.map(|(word, to)| (self.words().get(word), to))) {
                let href = href(to);
                if games.iter().all(|game| game.href != href) {
                    links.push(item(text, href, ""));
                }
            }
        }
        if games.len() <= MOST_GAMES_IN_LINE {
            links.splice(..0, std::mem::take(&mut games));
        }
        Menu { shown: !games.is_empty() || !links.is_empty(), games, links }
    }
}
