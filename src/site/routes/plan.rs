//! Gives an address to everything that the site has.

use super::{Route, Routes};
use crate::problem::{Problem, Problems};
use crate::project::Collection;
use crate::site::{Site, address, lists::List, offline};
use std::collections::HashSet;

/// The puzzle whose page a host could take for its folder's error page.
pub const AWKWARD_NUMBER: usize = 404;

impl Routes {
    /// Lays out the site. Two things at one address are a problem.
    pub fn plan(site: &Site, problems: &mut Problems) -> Self {
        let (mut routes, articles) = (Self::default(), site.content.articles.len());
        for map in [&mut routes.index, &mut routes.sources, &mut routes.articles] {
            map.reserve(articles);
        }
        let mut add = |address, route| problems.0.extend(routes.add(site, address, route));
        site.plan_games(&mut add);
        site.plan_dailies(&mut add);
        site.plan_pages(&mut add);
        site.plan_files(&mut add);
        // An alias gives way to whatever else has its address, and draws a warning then.
        for (index, article) in site.content.articles.iter().enumerate() {
            for alias in &article.matter().aliases {
                routes.add(site, address::normal(alias), Route::Alias(index));
            }
        }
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
}

type Add<'a> = &'a mut dyn FnMut(String, Route);

impl Site {
    /// The address of a collection's puzzle. The hosts that want `clean_urls` show a `404.html` for
    /// every missing page in its folder, so there that puzzle steps aside.
    pub(in crate::site) fn puzzle_address(&self, collection: &Collection, number: usize) -> String {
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
}
