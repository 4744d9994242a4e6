//! A `[[chapter]]` of a book file, and where its puzzles come from.

use super::order::{MAX_COUNT, read_game, read_slug};
use super::{Config, Fields, Order, Recipe, Seed, fields};
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle, Purpose};
use crate::problem::{Place, Problem, Problems, Source};
use jiff::civil::Date;
use std::sync::Arc;

const MAX_PER_PAGE: usize = 24;

/// One chapter, before its puzzles are made.
#[derive(Clone)]
pub struct Chapter {
    /// In place of the game and the difficulty.
    pub title: Option<String>,
    /// `None` for as many as fit.
    pub per_page: Option<usize>,
    /// Where its puzzles come from.
    pub puzzles: Puzzles,
    /// Its `[[chapter]]` line.
    pub place: Place,
}

/// Where a chapter's puzzles come from.
#[derive(Clone)]
pub enum Puzzles {
    /// The generator.
    Made(Order),
    /// The lines of a `codes` file.
    Given(Vec<(Arc<dyn AnyPuzzle>, Place)>),
    /// The site's dailies of these dates.
    Daily {
        game: &'static dyn AnyGame,
        dates: Vec<Date>,
        /// With no `start`, the name under which the first date is locked.
        unstated: Option<String>,
    },
}

impl Chapter {
    /// Its game.
    pub fn game(&self) -> Option<&'static dyn AnyGame> {
        match &self.puzzles {
            Puzzles::Made(order) => Some(order.recipe.game),
            Puzzles::Given(given) => Some(given.first()?.0.game()),
            Puzzles::Daily { game, .. } => Some(*game),
        }
    }

    pub(super) fn read(
        fields: &mut Fields,
        book: &str,
        seed: &str,
        config: Option<&Config>,
    ) -> Option<Self> {
        let title = fields.line("title");
        let per_page = fields.number("per_page", 1..=MAX_PER_PAGE);
        let id = read_slug(fields, "id");
        let count = fields.number("count", 1..=MAX_COUNT);
        let place = fields.place().clone();
        let puzzles = if fields.has("codes") {
            Recipe::forbid(fields, "with `codes`");
            fields.forbid("from", "with `codes`");
            Puzzles::Given(read_given(fields, count)?)
        } else if fields.has("from") {
            Recipe::forbid(fields, "with `from`");
            read_dailies(fields, count, book, config)?
        } else {
            let game = read_game(fields);
            let recipe = Recipe::read(fields, game, Purpose::Paper);
            fields.require("count", "20");
            let recipe = recipe?;
            let (game, size) = (recipe.game.name(), recipe.request.size());
            let id = id.unwrap_or(format!("{game}-{}-{size}", recipe.slug()));
            let (count, seed) =
                (fields.keep(recipe.limit(count?))?, Seed::Project(seed.to_owned()));
            Puzzles::Made(Order::new(format!("{book}/{id}"), count, recipe, seed, place.clone()))
        };
        Some(Self { title, per_page, puzzles, place })
    }
}

fn read_given(
    fields: &mut Fields,
    count: Option<usize>,
) -> Option<Vec<(Arc<dyn AnyPuzzle>, Place)>> {
    let mut game = fields.read("game", games::named).map(AnyGame::name);
    let path = fields.file("codes")?;
    let source = fields.keep(Source::read(&path))?;
    let lines = source.data_lines();
    let read = |(line, place): (&str, Place)| {
        let puzzle = games::read_line(line).map_err(|problem| problem.at(&place))?;
        match (*game.get_or_insert(puzzle.game().name()), puzzle.game().name()) {
            (wanted, found) if wanted == found => Ok((puzzle.into(), place)),
            (wanted, found) => Err(Problem::new(format!("a {found} puzzle among {wanted} ones"))
                .hint("give each game a chapter of its own")
                .at(&place)),
        }
    };
    let most = count.unwrap_or(MAX_COUNT + 1);
    let given: Vec<_> = fields.keep(Problems::gather(lines.take(most).map(read)))?;
    let fault = match given.len() {
        found if found > MAX_COUNT => format!("more than {MAX_COUNT} puzzles"),
        found if found < count.unwrap_or(1) => format!("only {found} puzzles"),
        _ => return Some(given),
    };
    fields.report(Problem::new(format!("{} has {fault}", source.name())).about("codes"));
    None
}

fn read_dailies(
    fields: &mut Fields,
    count: Option<usize>,
    book: &str,
    config: Option<&Config>,
) -> Option<Puzzles> {
    let from = fields.choice("from", &[("daily", ())]);
    let start = fields.read("start", fields::date);
    let game = read_game(fields)?;
    from?;
    let daily = config.and_then(|config| config.daily.as_ref());
    let Some(daily) = daily.filter(|it| it.games.iter().any(|it| it.name() == game.name())) else {
        let problem = Problem::new(format!("there are no {} dailies to print", game.name()));
        fields
            .report(problem.hint("list the game under [daily] in puzzlefolio.toml").about("from"));
        return None;
    };
    let first = start.map_or(Some(0), |start| daily.dates.binary_search(&start).ok());
    let dates = first.and_then(|first| match count {
        Some(count) => daily.dates.get(first..first + count),
        None => daily.dates.get(first..),
    });
    let (first, last) = (daily.dates.first()?, daily.dates.last()?);
    let outside = || {
        Problem::new(format!("the dailies only run from {first} to {last}"))
            .hint("change `start` or `count`")
    };
    let unstated = start.is_none().then(|| format!("{book}/{}-dailies", game.name()));
    Some(Puzzles::Daily { game, dates: fields.keep(dates.ok_or_else(outside))?.to_vec(), unstated })
}
