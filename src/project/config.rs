//! `puzzlefolio.toml`: the site, its collections and its dailies.

use super::order::{MAX_COUNT, read_game, read_slug};
use super::{Fields, Order, Recipe, Seed, Theme, fields, language::Language, syntax};
use crate::games;
use crate::kit::{AnyGame, Purpose};
use crate::play::Campaign;
use crate::problem::{Problem, Problems, Source, excerpt};
use jiff::{ToSpan, civil::Date};

/// A hundred years.
const MAX_DAYS: usize = 36_525;

/// The settings of a site.
#[derive(Clone)]
pub struct Config {
    /// The site's name.
    pub title: String,
    /// A line about it, for the home page and the feed.
    pub description: Option<String>,
    /// Who writes it, for the feed.
    pub author: Option<String>,
    /// Where it is published, ending with `/`.
    pub base_url: Option<String>,
    /// Its language and words.
    pub language: Language,
    /// `None` to draw one and lock it.
    pub seed: Option<String>,
    /// How it looks.
    pub theme: Theme,
    /// The games that have a page, in the order of the list of games.
    pub games: Vec<&'static dyn AnyGame>,
    /// A board for each of those that has no collection to take one from.
    pub fronts: Vec<Order>,
    /// Its numbered runs of puzzles.
    pub collections: Vec<Collection>,
    /// Its puzzles of the day.
    pub daily: Option<Daily>,
}

/// A numbered run of puzzles, published at `GAME/SLUG/`.
#[derive(Clone)]
pub struct Collection {
    /// Its folder.
    pub slug: String,
    /// In place of the difficulty's name.
    pub title: Option<String>,
    /// Whether each puzzle has an answer page.
    pub answers: bool,
    /// Its puzzles.
    pub order: Order,
}

/// One puzzle a day for each of some games.
#[derive(Clone)]
pub struct Daily {
    /// Every day that has puzzles, in order.
    pub dates: Vec<Date>,
    /// The games that have them.
    pub games: Vec<&'static dyn AnyGame>,
    /// One for each game and difficulty, with dates as slots.
    pub orders: Vec<Order>,
}

impl Config {
    pub(super) fn read(source: &Source) -> Result<Self, Problems> {
        syntax::toml_file(source, |fields| {
            fields.require("title", "\"Corner Puzzles\"");
            let title = fields.line("title");
            let language = Language::read(fields, None);
            let answers = fields.flag("answers").unwrap_or(true);
            let collections = fields.tables("collection", |it| Collection::read(it, answers));
            fields.report(shared_folders(&collections));
            let daily = fields.table("daily", Daily::read);
            let games = read_games(fields, &collections, daily.as_ref());
            let bare =
                games.iter().filter(|&&it| !collections.iter().any(|c| c.order.recipe.game == it));
            let fronts = bare.filter_map(|&game| front(fields, game)).collect();
            Some(Self {
                games,
                fronts,
                daily,
                description: fields.line("description"),
                author: fields.line("author"),
                base_url: fields.read("base_url", base_url),
                language,
                seed: fields.line("seed"),
                theme: fields.table("theme", Theme::read).unwrap_or_default(),
                collections,
                title: title?,
            })
        })
    }

    /// The campaigns of the games that have a page.
    pub fn campaigns(&self) -> impl Iterator<Item = &'static Campaign> + Clone {
        let is_played = |name| self.games.iter().any(|game| game.name() == name);
        games::CAMPAIGNS.iter().filter(move |campaign| is_played(campaign.game))
    }

    /// The files that its settings name.
    pub(super) fn material(&self) -> Vec<std::path::PathBuf> {
        let lists = self.orders().flat_map(|order| order.recipe.plan.material().files);
        lists.chain(self.language.file.clone()).map(|path| super::tidy(&path)).collect()
    }

    /// What the site's collections, dailies and games' pages ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let dailies = self.daily.iter().flat_map(|daily| &daily.orders);
        self.collections
            .iter()
            .map(|collection| &collection.order)
            .chain(dailies)
            .chain(&self.fronts)
    }
}

/// The games with collections or dailies, and any that `games` adds. With none, the originals.
fn read_games(
    fields: &mut Fields,
    collections: &[Collection],
    daily: Option<&Daily>,
) -> Vec<&'static dyn AnyGame> {
    let mut chosen = fields.list("games", games::named).unwrap_or_default();
    chosen.extend(collections.iter().map(|collection| collection.order.recipe.game));
    chosen.extend(daily.iter().flat_map(|daily| &daily.games));
    if chosen.is_empty() && !fields.has("games") {
        return games::originals().to_vec();
    }
    games::ALL.iter().copied().filter(|game| chosen.contains(game)).collect()
}

fn front(fields: &mut Fields, game: &'static dyn AnyGame) -> Option<Order> {
    let level = fields.keep(game.level_named("medium"))?;
    let recipe = fields.keep(Recipe::new(game, fields.request(level, Purpose::Screen)))?;
    let (name, seed) = (format!("{}/index.html", game.name()), Seed::Project(String::new()));
    Some(Order::new(name, 1, recipe, seed, fields.place().clone()))
}

/// Checks a site's address, and ends it with `/`.
pub fn base_url(text: &str) -> Result<String, Problem> {
    let url = text.trim().trim_end_matches('/');
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let scheme = scheme.to_lowercase();
    let odd = |letter: char| letter.is_control() || "?#<>\"\\".contains(letter);
    if !["http", "https"].contains(&scheme.as_str()) || rest.starts_with('/') || rest.contains(odd)
    {
        return Err(Problem::new(format!("\"{}\" is not the address of a site", excerpt(text)))
            .hint("write it in full, such as https://example.org/puzzles/"));
    }
    Ok(format!("{scheme}://{}/", rest.replace(' ', "%20")))
}

impl Collection {
    fn read(fields: &mut Fields, answers: bool) -> Option<Self> {
        let game = read_game(fields);
        let recipe = Recipe::read(fields, game, Purpose::Screen);
        fields.require("count", "30");
        let count = fields.number("count", 1..=MAX_COUNT);
        let (slug, title) = (read_slug(fields, "slug"), fields.line("title"));
        let answers = fields.flag("answers").unwrap_or(answers);
        let seed = Seed::Project(fields.line("seed").unwrap_or_default());
        let recipe = recipe?;
        let slug = slug.unwrap_or_else(|| recipe.slug());
        if slug == "daily" {
            fields.report(Problem::new("the folder \"daily\" is kept for dailies").about("slug"));
        }
        let name = format!("{}/{slug}", recipe.game.name());
        let count = fields.keep(recipe.limit(count?))?;
        let order = Order::new(name, count, recipe, seed, fields.place().clone());
        Some(Self { slug, title, answers, order })
    }
}

fn shared_folders(collections: &[Collection]) -> Problems {
    let orders = collections.iter().map(|collection| &collection.order);
    super::order::namesakes(orders, "collections", "give one of them a `slug`")
}

impl Daily {
    /// The name of a game's dailies, in the lock and to the shell.
    pub fn name(game: &dyn AnyGame) -> String {
        format!("{}/daily", game.name())
    }

    /// Whether a name is one of those. A chapter may be called `daily` too.
    pub fn is_name(name: &str) -> bool {
        name.split_once('/').is_some_and(|(_, rest)| rest == "daily")
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        fields.require("start", "2027-01-01");
        let start = fields.read("start", fields::date);
        let days = fields.number("days", 1..=MAX_DAYS).unwrap_or(365);
        fields.require("games", "[\"pipes\", \"twinline\"]");
        let chosen = fields.list("games", games::named);
        let week = fields.list("difficulty", |name| Ok(name.to_owned()));
        let week = week.unwrap_or_else(|| vec!["medium".into()]);
        if ![1, 7].contains(&week.len()) {
            let problem = Problem::new(format!("`difficulty` lists {} days", week.len()));
            fields.report(problem.hint("give one, or seven with Monday first").about("difficulty"));
            return None;
        }
        let dates: Vec<_> = start?.series(1.day()).take(days).collect();
        let chosen = chosen?;
        let mut games = games::ALL.to_vec();
        games.retain(|game| chosen.contains(game));
        let mut orders = Vec::new();
        for &game in &games {
            let levels = week.iter().map(|name| game.level_named(name));
            let levels: Result<Vec<_>, _> = levels.collect();
            let levels = fields.keep(levels.map_err(|problem| problem.about("difficulty")))?;
            let level_on = |date: &Date| {
                levels[date.weekday().to_monday_zero_offset() as usize % levels.len()]
            };
            for level in game.levels().iter().filter(|level| levels.contains(level)) {
                let request = fields.request(level, Purpose::Daily);
                let days = dates.iter().filter(|date| level_on(date) == level);
                orders.push(Order {
                    name: Self::name(game),
                    slots: days.map(Date::to_string).collect(),
                    recipe: fields.keep(Recipe::new(game, request))?,
                    seed: Seed::Project(String::new()),
                    may_repeat: false,
                    place: fields.place().clone(),
                });
            }
        }
        Some(Self { dates, games, orders })
    }
}
