//! The `[daily]` table of the config.

use super::{Fields, Order, Recipe, Seed, fields};
use crate::games;
use crate::kit::{AnyGame, Purpose};
use crate::problem::Problem;
use jiff::{ToSpan, civil::Date};

/// A hundred years.
const MAX_DAYS: usize = 36_525;

/// The folder of a game's own run of dailies.
pub const OWN_SLUG: &str = "daily";

/// One puzzle a day of one game, published at `GAME/SLUG/`.
#[derive(Clone)]
pub struct DailyRun {
    /// Its game.
    pub game: &'static dyn AnyGame,
    /// Its folder: `daily` for the game's own run, or else the name of its table.
    pub slug: String,
    /// In place of the game's name and "Daily".
    pub title: Option<String>,
    /// Every day that has a puzzle: at least one, in order, with no gaps.
    pub dates: Vec<Date>,
    /// One for each difficulty, with dates as slots.
    pub orders: Vec<Order>,
}

impl DailyRun {
    /// Its name in the lock and to the shell, which is also its address: `pipes/daily`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.game.name(), self.slug)
    }

    /// Whether it is the game's own run, which `daily = "pipes"` means.
    pub fn is_games_own(&self) -> bool {
        self.slug == OWN_SLUG
    }

    /// What authors call it: the name of its table under `[daily]`.
    pub fn key(&self) -> &str {
        if self.is_games_own() { self.game.name() } else { &self.slug }
    }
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
    pub(super) ahead: Option<usize>,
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

    pub(super) fn runs(&self) -> Vec<DailyRun> {
        let run = |&game: &&'static dyn AnyGame| DailyRun {
            game,
            slug: OWN_SLUG.to_owned(),
            title: None,
            dates: self.dates.clone(),
            orders: self.orders.iter().filter(|it| it.recipe.game == game).cloned().collect(),
        };
        self.games.iter().map(run).collect()
    }

    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        let ahead = fields.number("ahead", 0..=MAX_DAYS);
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
        Some(Self { dates, games, orders, ahead })
    }
}
