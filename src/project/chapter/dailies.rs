//! A chapter that reprints the site's dailies, and which days those are.

use super::{Puzzles, Within};
use crate::problem::Problem;
use crate::project::order::read_game;
use crate::project::{DailyRun, Fields, fields};
use jiff::{ToSpan, civil::Date};

const WEEK: usize = 7;

/// A chapter's first day.
#[derive(Clone, Copy)]
enum Start {
    On(Date),
    /// So many days after the day of the build.
    Moving(i64),
}

fn start(text: &str) -> Result<Start, Problem> {
    match text.trim().to_lowercase().replace([' ', '_'], "-").as_str() {
        "this-week" => Ok(Start::Moving(0)),
        "last-week" => Ok(Start::Moving(-(WEEK as i64))),
        _ => fields::date(text).map(Start::On).map_err(|problem| {
            problem.hint("write a date such as 2027-01-31, \"this-week\" or \"last-week\"")
        }),
    }
}

pub(super) fn read(fields: &mut Fields, count: Option<usize>, book: Within) -> Option<Puzzles> {
    let start = fields.read("start", start);
    let run = read_run(fields, book)?;
    let config = book.config?;
    let mut dates = fields.keep(dates(run, start, count, config.now.today))?;
    let is_moving = matches!(start, Some(Start::Moving(_)));
    // The book is uploaded with the site, so it holds no more coming days than the site does. Days
    // that the author has counted out are not dropped: the site refuses that book.
    if book.published && (count.is_none() || is_moving) {
        dates.retain(|&date| date <= config.last_uploaded());
    }
    if dates.is_empty() {
        let problem = Problem::new("all these dailies are further off than [daily] `ahead` allows");
        fields.report(problem.hint("raise `ahead`, or remove `publish`"));
        return None;
    }
    let unstated = start.is_none().then(|| format!("{}/{}-dailies", book.folder, run.key()));
    Some(Puzzles::Daily { game: run.game, run: run.name(), dates, unstated, is_moving })
}

/// `from` is `daily` for the game's own run, or the name of another.
fn read_run<'a>(fields: &mut Fields, book: Within<'a>) -> Option<&'a DailyRun> {
    let (from, game) = (fields.line("from"), read_game(fields));
    let (from, game) = (from?.to_lowercase(), game?);
    let runs = book.config.iter().flat_map(|config| &config.dailies).filter(|run| run.game == game);
    let found = runs.clone().find(|run| run.slug == from);
    if found.is_none() {
        let problem = match runs.clone().next() {
            Some(_) => Problem::unknown("from", &from, runs.map(|run| &run.slug)),
            None => Problem::new(format!("there are no {} dailies to print", game.name()))
                .hint("list the game under [daily] in puzzlefolio.toml"),
        };
        fields.report(problem.about("from"));
    }
    found
}

fn dates(
    run: &DailyRun,
    start: Option<Start>,
    count: Option<usize>,
    today: Date,
) -> Result<Vec<Date>, Problem> {
    let (first, last) = (run.dates[0], run.dates[run.dates.len() - 1]);
    let has = |date: &Date| (first..=last).contains(date);
    let dates: Vec<_> = match start.unwrap_or(Start::On(first)) {
        // A week that the dailies begin or end in has the days that there are.
        Start::Moving(days) => {
            let week = today.saturating_add(days.days()).series(1.day());
            week.take(count.unwrap_or(WEEK)).filter(has).collect()
        }
        Start::On(date) => {
            let days = date.series(1.day()).take_while(has).take(count.unwrap_or(usize::MAX));
            let days: Vec<_> = days.collect();
            if days.len() < count.unwrap_or(0) { Vec::new() } else { days }
        }
    };
    if dates.is_empty() {
        return Err(Problem::new(format!("the dailies only run from {first} to {last}"))
            .hint("change `start` or `count`"));
    }
    Ok(dates)
}
