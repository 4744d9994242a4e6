//! The home page, the reader's progress, and the 404 page.

use super::posts::Entry;
use crate::kit::{AnyGame, Verified};
use crate::play::{self, View};
use crate::problem::Problem;
use crate::project::{Collection, DailyRun};
use crate::scene::{Group, Scene, point};
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address, routes::AWKWARD_NUMBER};
use crate::words::{Phrase, Words};
use askama::Template;
use serde::Serialize;

/// How many of the newest pages the home page lists.
const LATEST: usize = 6;
/// How many of a game's collections its card leads to.
const CARD_COLLECTIONS: usize = 7;

#[derive(Template, Serialize)]
#[template(path = "theme/home.html")]
struct Home<'a> {
    #[serde(skip)]
    words: &'a Words,
    title: &'a str,
    anchor: &'a str,
    description: &'a str,
    content: String,
    dailies: Vec<Tile<'a>>,
    games: Vec<Card<'a>>,
    posts: Vec<Entry>,
    books: Vec<Entry>,
}

/// A run of dailies. Its picture is the same every day, since the page may not be built again.
#[derive(Serialize)]
struct Tile<'a> {
    name: String,
    game: &'a str,
    title: String,
    href: String,
    picture: String,
}

#[derive(Serialize)]
struct Card<'a> {
    name: &'a str,
    title: &'a str,
    tagline: &'a str,
    href: String,
    picture: String,
    links: Vec<Anchor>,
    credit: &'a str,
}

#[derive(Template)]
#[template(path = "progress.html")]
struct Progress<'a> {
    words: &'a Words,
}

#[derive(Template)]
#[template(path = "404.html")]
struct NotFound<'a> {
    words: &'a Words,
    home: String,
    moved: Option<Anchor>,
}

/// A board's picture, cropped to its cells and their frame.
fn cells_alone(view: View) -> Scene {
    const FRAME: i32 = 3;
    let (layout, frame) = (view.facts.layout, point(FRAME, FRAME));
    let size = layout.extent() + frame + frame;
    let mut scene = Scene::new(size.x, size.y);
    scene.add(Group { items: view.scene.items, ..Group::at(frame - layout.origin) });
    scene
}

impl Site {
    /// `intro` is the article `content/index.md`, if there is one.
    pub(in crate::site) fn home(&self, intro: Option<usize>) -> Result<Page, Problem> {
        let (at, config) = (address::HOME, &self.project.config);
        let is_listed =
            |&&index: &&usize| self.content.articles[index].address != address::NOT_FOUND;
        let latest = self.lists.newest.iter().filter(is_listed).take(LATEST);
        let article = intro.map(|index| &*self.content.articles[index]);
        let title = article.map(|article| &article.title).filter(|title| !title.is_empty());
        let home = Home {
            words: self.words(),
            title: title.unwrap_or(&config.title),
            anchor: article.map_or("", |article| article.title_anchor()),
            description: config.description.as_deref().unwrap_or_default(),
            content: article.map(|article| self.prose(article)).transpose()?.unwrap_or_default(),
            dailies: config.dailies.iter().map(|run| self.tile(run)).collect::<Result<_, _>>()?,
            games: config.games.iter().map(|&game| self.card(game)).collect::<Result<_, _>>()?,
            posts: latest.map(|&index| self.listed(at, index)).collect(),
            books: self.book_entries(at),
        };
        let base = intro.map(|index| self.page_of(index)).unwrap_or_default();
        let page = Page {
            title: None,
            description: config.description.clone().or(base.description.clone()),
            scripted: base.scripted || !config.dailies.is_empty(),
            ..base
        };
        let filled = self.fill("home.html", home, at, &page)?;
        Ok(page.holding(filled))
    }

    /// Shows the lesson's board as it ends up, which is small enough to read as an icon.
    fn tile(&self, run: &DailyRun) -> Result<Tile<'_>, Problem> {
        let variant = self.catalog.day(run, run.dates[0]).variant();
        let lesson = variant.map_or(run.game.lesson(), |variant| variant.lesson);
        let lesson = Verified::promised(&*run.game.read_code(lesson.code)?)?.in_words(self.words());
        let moves = lesson.moves().join(" ");
        let view = play::open("play", lesson.table(&[], None)?, &moves, "", Vec::new()).view();
        let icon = cells_alone(view);
        // With a size it keeps its shape, and so shows nothing of what was cropped.
        let attributes =
            format!(" width={} height={} aria-hidden=\"true\"", icon.width, icon.height);
        Ok(Tile {
            name: run.name(),
            game: run.game.name(),
            title: self.run_name(run),
            href: address::relative(address::HOME, &address::daily(run, "index")),
            picture: self.boards(address::HOME).drawing(&icon, &attributes),
        })
    }

    fn card(&self, game: &'static dyn AnyGame) -> Result<Card<'_>, Problem> {
        let (at, words, lineup) = (address::HOME, self.words(), self.lineup(game));
        let page = address::game(game, "index");
        let offers = lineup.specials.iter().chain(lineup.collections_near(0, CARD_COLLECTIONS));
        let mut links: Vec<_> =
            offers.map(|offer| Anchor::new(&offer.title, at, &offer.address)).collect();
        if lineup.collections.len() > CARD_COLLECTIONS {
            links.push(Anchor::new(words.get("site.all"), at, &page));
        }
        Ok(Card {
            name: game.name(),
            title: self.name(game),
            tagline: words.of(game.name(), "tagline"),
            href: address::relative(at, &page),
            picture: self.boards(at).thumbnail(lineup.front.puzzle())?,
            links,
            credit: words.of(game.name(), "credit"),
        })
    }

    pub(in crate::site) fn progress_page(&self) -> Page {
        let title = Some(self.words().get("site.progress").into());
        let main = html(Progress { words: self.words() });
        Page { title, main, scripted: true, unlisted: true, ..Page::default() }
    }

    /// In a collection's folder, it also leads to the puzzle whose address it has taken.
    pub(in crate::site) fn not_found_page(&self, at: &str, within: Option<&Collection>) -> Page {
        let moved = within.map(|collection| {
            let text = self.say(Phrase::key("site.play-number").with(AWKWARD_NUMBER));
            Anchor::new(text, at, &self.puzzle_address(collection, AWKWARD_NUMBER))
        });
        let home = address::relative(at, address::HOME);
        Page {
            title: Some(self.words().get("site.not-found").into()),
            main: html(NotFound { words: self.words(), home, moved }),
            scripted: within.is_some(),
            unlisted: true,
            ..Page::default()
        }
    }
}
