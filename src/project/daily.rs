//! The `[daily]` table of the config, and the tables under it.

use super::order::{Listed, Particulars, read_codes};
use super::{Fields, Given, Order, Seed, fields};
use crate::games;
use crate::kit::{AnyGame, Purpose};
use crate::problem::{Place, Problem, Problems};
use jiff::{ToSpan, civil::Date};
use std::{collections::HashMap, sync::Arc};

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
    /// Its table.
    pub place: Place,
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

/// All that `[daily]` says.
#[derive(Default)]
pub(super) struct Dailies {
    pub runs: Vec<DailyRun>,
    pub ahead: Option<usize>,
}

impl Dailies {
    pub fn read(fields: &mut Fields) -> Option<Self> {
        let ahead = fields.number("ahead", 0..=MAX_DAYS);
        let usual = Calendar::read(fields, &Calendar::default());
        let listed = fields.list("games", games::named).unwrap_or_default();
        let mut tabled = Vec::new();
        let mut runs = fields.other_tables(|name, table| {
            tabled.push(name.to_lowercase());
            DailyRun::read(name, table, &usual)
        });
        if tabled.is_empty() {
            fields.require("games", "[\"pipes\", \"twinline\"]");
        }
        let mut plain = games::ALL.to_vec();
        plain
            .retain(|game| listed.contains(game) && !tabled.iter().any(|name| name == game.name()));
        if tabled.is_empty() || !plain.is_empty() {
            fields.require("start", "2027-01-01");
        }
        for game in plain {
            runs.push(DailyRun::new(fields, game, OWN_SLUG, &usual, &Particulars::default())?);
        }
        runs.sort_by_key(|run| {
            (games::ALL.iter().position(|&game| game == run.game), !run.is_games_own())
        });
        Some(Self { runs, ahead })
    }
}

/// Which days have a puzzle, and how hard each is.
struct Calendar {
    start: Option<Date>,
    /// Whether `start` is set, rightly or not.
    has_start: bool,
    days: usize,
    /// One difficulty, or one for each day from Monday.
    week: Vec<String>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { start: None, has_start: false, days: 365, week: vec!["medium".into()] }
    }
}

impl Calendar {
    fn read(fields: &mut Fields, usual: &Self) -> Self {
        let mut week = fields.list("difficulty", |name| Ok(name.to_owned()));
        if let Some(odd) = week.take_if(|week| ![1, 7].contains(&week.len())) {
            let problem = Problem::new(format!("`difficulty` lists {} days", odd.len()));
            fields.report(problem.hint("give one, or seven with Monday first").about("difficulty"));
        }
        Self {
            start: fields.read("start", fields::date).or(usual.start),
            has_start: fields.has("start") || usual.has_start,
            days: fields.number("days", 1..=MAX_DAYS).unwrap_or(usual.days),
            week: week.unwrap_or_else(|| usual.week.clone()),
        }
    }
}

impl DailyRun {
    /// Reads `[daily.NAME]`.
    fn read(name: &str, fields: &mut Fields, usual: &Calendar) -> Option<Self> {
        let identity = read_identity(name, fields);
        let game = identity.as_ref().map(|(game, _)| *game);
        let calendar = Calendar::read(fields, usual);
        if !calendar.has_start {
            fields.require("start", "2027-01-01");
        }
        let particulars = Particulars::read(fields, game);
        let title = fields.line("title");
        let listed = read_codes(fields, game, None).unwrap_or_default();
        let (game, slug) = identity?;
        let mut run = Self { title, ..Self::new(fields, game, &slug, &calendar, &particulars)? };
        let given = Arc::new(fields.keep(give_days(listed, &run.dates))?);
        run.orders.iter_mut().for_each(|order| order.given = given.clone());
        Some(run)
    }

    fn new(
        fields: &mut Fields,
        game: &'static dyn AnyGame,
        slug: &str,
        calendar: &Calendar,
        particulars: &Particulars,
    ) -> Option<Self> {
        let levels = calendar.week.iter().map(|name| game.level_named(name));
        let levels: Result<Vec<_>, _> = levels.collect();
        let levels = fields.keep(levels.map_err(|problem| problem.about("difficulty")))?;
        let level_on =
            |date: &Date| levels[date.weekday().to_monday_zero_offset() as usize % levels.len()];
        let dates: Vec<_> = calendar.start?.series(1.day()).take(calendar.days).collect();
        let (slug, place) = (slug.to_owned(), fields.place().clone());
        let mut run = Self { game, slug, title: None, dates, orders: Vec::new(), place };
        for level in game.levels().iter().filter(|level| levels.contains(level)) {
            let recipe = particulars.recipe(fields, game, level, Purpose::Daily)?;
            let days = run.dates.iter().filter(|date| level_on(date) == level);
            let slots: Vec<_> = days.map(Date::to_string).collect();
            fields.keep(recipe.limit(slots.len()).map_err(|problem| problem.about("days")))?;
            let seed = Seed::Project(String::new());
            let order = Order::new(run.name(), 0, recipe, seed, run.place.clone());
            run.orders.push(Order { slots, ..order });
        }
        Some(run)
    }
}

/// The game and the folder of the table called `name`.
fn read_identity(name: &str, fields: &mut Fields) -> Option<(&'static dyn AnyGame, String)> {
    let stated = fields.read("game", games::named);
    let slug = slug::slugify(name);
    let identity = match (games::named(name), stated) {
        (Ok(game), Some(other)) if game != other => {
            Err(Problem::new(format!("[daily.{name}] is for {}", game.name()))
                .hint("give the table another name")
                .about("game"))
        }
        (Ok(game), _) => Ok((game, OWN_SLUG.to_owned())),
        (Err(_), None) if fields.has("game") => return None,
        (Err(unknown), None) => {
            let near = unknown.hint.filter(|hint| hint.ends_with('?')).unwrap_or_default();
            let hint = format!(
                "{near} A daily with a name of its own needs a line such as: game = \"pipes\""
            );
            Err(Problem::new(unknown.message).hint(hint.trim_start()))
        }
        (Err(_), Some(_)) if slug.is_empty() || slug.len() > 100 || slug == OWN_SLUG => {
            Err(Problem::new(format!("a daily cannot be called \"{name}\""))
                .hint("use the game's name, or a short one such as [daily.mini]"))
        }
        (Err(_), Some(game)) => Ok((game, slug)),
    };
    fields.keep(identity)
}

/// Gives each dated board its day, and the others the days that are left, from the first on.
fn give_days(listed: Vec<Listed>, dates: &[Date]) -> Result<HashMap<String, Given>, Problems> {
    let (mut days, mut undated, mut problems) = (HashMap::new(), Vec::new(), Problems::default());
    for Listed { date, given } in listed {
        let Some(date) = date else {
            undated.push(given);
            continue;
        };
        let place = given.place.clone();
        if dates.binary_search(&date).is_err() {
            let (first, last) = (dates[0], dates[dates.len() - 1]);
            let message =
                format!("{date} is outside these dailies, which run from {first} to {last}");
            let hint = "mend the date, or change `start` or `days`";
            problems.add(Problem::new(message).hint(hint).at(&place));
        } else if let Some(first) = days.insert(date.to_string(), given) {
            let message = format!("{date} has two puzzles: this one, and {}", first.place);
            problems.add(Problem::new(message).hint("give one of them another date").at(&place));
        }
    }
    let free = dates.iter().map(Date::to_string).filter(|day| !days.contains_key(day));
    let filled: Vec<_> = free.zip(undated).collect();
    days.extend(filled);
    problems.or(days)
}
