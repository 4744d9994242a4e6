//! `puzzlefolio.toml`: the site, its collections and its dailies.

mod now;

pub use now::{Now, When};

use super::{Collection, DailyRun, Fields, Order, Recipe, Seed, Theme, Writing};
use super::{daily::Dailies, language::Language, order::namesakes, syntax};
use crate::games;
use crate::kit::{AnyGame, Purpose};
use crate::paths;
use crate::play::Campaign;
use crate::problem::{Problem, Problems, Source, excerpt};
use jiff::{ToSpan, civil::Date, tz::TimeZone};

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
    /// How it meets its host.
    pub hosting: super::Hosting,
    /// How its pages are read, and where they end up.
    pub writing: Writing,
    /// The games that have a page, in the order of the list of games.
    pub games: Vec<&'static dyn AnyGame>,
    /// A board for each of those that has no collection to take one from.
    pub fronts: Vec<Order>,
    /// Its numbered runs of puzzles.
    pub collections: Vec<Collection>,
    /// Its runs of dailies, in the order of the list of games, with a game's own first.
    pub dailies: Vec<DailyRun>,
    /// The moment of the build, in the site's time zone.
    pub now: Now,
    /// How many coming days' dailies may be uploaded. `None` for all.
    pub ahead: Option<usize>,
    /// Whether the games that have a campaign offer it.
    pub campaign: bool,
}

impl Config {
    pub(super) fn read(source: &Source, when: When) -> Result<Self, Problems> {
        syntax::toml_file(source, |fields| {
            fields.require("title", "\"Corner Puzzles\"");
            let title = fields.line("title");
            let language = Language::read(fields, None);
            let answers = fields.flag("answers").unwrap_or(true);
            let collections = fields.tables("collection", |table| Collection::read(table, answers));
            let Dailies { runs: dailies, ahead } =
                fields.table("daily", Dailies::read).unwrap_or_default();
            fields.report(shared_folders(&collections, &dailies));
            let games = read_games(fields, &collections, &dailies);
            let is_bare = |game: &&'static dyn AnyGame| {
                collections.iter().all(|collection| collection.order.recipe.game != *game)
            };
            let bare = games.iter().copied().filter(is_bare);
            let fronts = bare.filter_map(|game| front(fields, game, &dailies)).collect();
            let base_url = fields.read("base_url", base_url);
            Some(Self {
                games,
                fronts,
                dailies,
                ahead,
                now: Now::new(when, fields.read("timezone", now::zone).unwrap_or(TimeZone::UTC)),
                campaign: fields.flag("campaign").unwrap_or(true),
                description: fields.line("description"),
                author: fields.line("author"),
                writing: Writing::read(fields, base_url.clone()),
                base_url,
                language,
                seed: fields.line("seed"),
                hosting: super::Hosting::read(fields),
                theme: fields.table("theme", Theme::read).unwrap_or_default(),
                collections,
                title: title?,
            })
        })
    }

    /// The campaigns of the games that have a page.
    pub fn campaigns(&self) -> impl Iterator<Item = &'static Campaign> + Clone {
        let is_played = |name| self.games.iter().any(|game| game.name() == name);
        games::CAMPAIGNS.iter().filter(move |campaign| self.campaign && is_played(campaign.game))
    }

    /// The last day whose dailies may be uploaded. `ahead` counts from today in the site's zone,
    /// but never withholds a day that has begun for some reader.
    pub fn last_uploaded(&self) -> Date {
        let Some(ahead) = self.ahead else { return Date::MAX };
        self.now.today.saturating_add((ahead as i64).days()).max(self.now.last_begun())
    }

    /// The run of dailies that an author calls `name`: a game, a table under `[daily]`, or its
    /// address, such as `sudoku/mini`.
    pub fn daily_named(&self, name: &str) -> Result<&DailyRun, Problem> {
        let typed = name.trim().trim_matches('/').to_lowercase();
        let found = self.dailies.iter().find(|run| run.key() == typed || run.name() == typed);
        found.ok_or_else(|| {
            let mut problem =
                Problem::unknown("daily", name, self.dailies.iter().map(DailyRun::key));
            problem.hint.get_or_insert("list the game under [daily] in puzzlefolio.toml".into());
            problem
        })
    }

    /// The files that its settings name.
    pub(super) fn material(&self) -> Vec<std::path::PathBuf> {
        let translation = self.language.file.as_deref().map(paths::tidy);
        self.orders().flat_map(Order::files).chain(translation).collect()
    }

    /// What the site's collections, dailies and games' pages ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let dailies = self.dailies.iter().flat_map(|run| &run.orders);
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
    dailies: &[DailyRun],
) -> Vec<&'static dyn AnyGame> {
    let mut chosen = fields.list("games", games::named).unwrap_or_default();
    chosen.extend(collections.iter().map(|collection| collection.order.recipe.game));
    chosen.extend(dailies.iter().map(|run| run.game));
    if chosen.is_empty() && !fields.has("games") {
        return games::originals().to_vec();
    }
    games::ALL.iter().copied().filter(|game| chosen.contains(game)).collect()
}

/// The board on the page of a game with no collection: of its usual kind, unless the site's language
/// has none such, as where the words must come from the author's list.
fn front(fields: &mut Fields, game: &'static dyn AnyGame, dailies: &[DailyRun]) -> Option<Order> {
    let level = fields.keep(game.level_named("medium"))?;
    let daily = dailies.iter().find(|run| run.game == game).map(|run| run.orders[0].recipe.clone());
    let usual = Recipe::new(game, fields.request(level, Purpose::Screen));
    let recipe = fields.keep(usual.or_else(|problems| daily.ok_or(problems)))?;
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

fn shared_folders(collections: &[Collection], dailies: &[DailyRun]) -> Problems {
    let collections = collections.iter().map(|collection| &collection.order);
    let problems = namesakes(collections.clone(), "collections", "give one of them a `slug`");
    if !problems.0.is_empty() {
        return problems;
    }
    let runs = dailies.iter().map(|run| &run.orders[0]);
    namesakes(collections.chain(runs), "runs of puzzles", "give one of them another name")
}
