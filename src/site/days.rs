//! Which dailies are uploaded, and which one is today's.
//!
//! Pages show the day of the build, and the shell moves them on to the player's own day, so no
//! rebuild is needed from one day to the next. It loads one day's codes at a time: no page loads a
//! day that is still to come.

use super::{Site, board::Data, scripts};
use crate::kit::Verified;
use crate::problem::{Place, Problem};
use crate::project::{DailyRun, Puzzles};
use crate::words::Phrase;
use jiff::{ToSpan, civil::Date};
use std::collections::{BTreeMap, BTreeSet};

/// How long before the dailies end a build says so.
const NOTICE_DAYS: i32 = 31;

/// What a run of dailies shows on the day of the build.
pub struct Showing<'a> {
    pub puzzle: &'a Verified,
    /// What the shell needs to move on from it.
    pub data: Data,
    /// Its date in words. Empty before the first day.
    pub date: String,
    /// Why it is not that date's own puzzle, if it is not.
    pub notice: String,
}

/// The place of `date` in a run, which is negative before its start.
fn place_of(run: &DailyRun, date: Date) -> i64 {
    date.duration_since(run.dates[0]).as_hours() / 24
}

/// Those of a run's dates that are no later than `last`.
pub fn up_to(run: &DailyRun, last: Date) -> &[Date] {
    &run.dates[..run.dates.partition_point(|&date| date <= last)]
}

impl Site {
    /// The dates of a run that reach the site.
    pub(super) fn uploaded<'a>(&self, run: &'a DailyRun) -> &'a [Date] {
        up_to(run, self.project.config.last_uploaded())
    }

    /// Every date that any run uploads.
    pub(super) fn uploaded_days(&self) -> BTreeSet<Date> {
        self.project.config.dailies.iter().flat_map(|run| self.uploaded(run)).copied().collect()
    }

    /// The script with each run's code for one day.
    pub(super) fn day_script(&self, date: Date) -> String {
        let runs = self.project.config.dailies.iter();
        let runs = runs.filter(|run| run.dates.binary_search(&date).is_ok());
        let codes: BTreeMap<_, _> =
            runs.map(|run| (run.name(), self.catalog.day(run, date).code())).collect();
        scripts::handing(&date.to_string(), &codes)
    }

    /// Today's puzzle. Before the first day another board stands in, and after the last they repeat.
    pub(super) fn showing(&self, run: &DailyRun) -> Showing<'_> {
        let (dates, stand_in) = (self.uploaded(run), &self.lineup(run.game).front);
        let mut data = vec![
            ("today", self.today.to_string()),
            ("series", run.name()),
            ("days", dates.len().to_string()),
            ("stand-in", stand_in.code()),
        ];
        let notice = |key, date| self.say(Phrase::key(key).with(self.date(date)));
        let Ok(place) = usize::try_from(place_of(run, self.today)) else {
            let notice = notice("shell.early", run.dates[0]);
            return Showing { puzzle: stand_in, data, date: String::new(), notice };
        };
        let source = dates[place % dates.len()];
        data.push(("daily", self.today.to_string()));
        Showing {
            puzzle: self.catalog.day(run, source),
            data,
            date: self.date(self.today),
            notice: if source == self.today {
                String::new()
            } else {
                notice("shell.repeat", source)
            },
        }
    }

    /// A problem for each published book that would upload more days than `ahead` allows.
    pub(super) fn books_too_far_ahead(&self) -> impl Iterator<Item = Problem> {
        let allowed = self.project.config.last_uploaded();
        self.published_dailies().filter(move |(last, _)| *last > allowed).map(move |(last, place)| {
            let message = format!(
                "this book would publish the dailies up to {last}, but `ahead` stops them at {allowed}"
            );
            Problem::new(message).hint("raise `ahead`, or lower `count`").at(place)
        })
    }

    /// What the author should know about the dailies, though it stops nothing.
    pub(super) fn daily_warnings(&self) -> impl Iterator<Item = Problem> {
        let coming = self.published_dailies().filter(|(last, _)| *last >= self.today);
        let spoilers = coming.map(|(last, place)| {
            Problem::new(format!("this book gives away the dailies' answers up to {last}"))
                .hint("lower `count`, or publish it after that day")
                .at(place)
        });
        self.last_days().chain(spoilers)
    }

    /// The last day of each chapter of dailies in a published book. One that moves with the build
    /// is meant to hold coming days, and stops by itself where `ahead` does.
    fn published_dailies(&self) -> impl Iterator<Item = (Date, &Place)> {
        let chapters = self.published_books().flat_map(|(_, book)| &book.chapters);
        chapters.filter_map(|chapter| match &chapter.puzzles {
            Puzzles::Daily { dates, is_moving: false, .. } => {
                Some((*dates.last()?, &chapter.place))
            }
            _ => None,
        })
    }

    /// One warning for each day, within a month or past, on which some runs end.
    fn last_days(&self) -> impl Iterator<Item = Problem> {
        let mut endings = BTreeMap::new();
        for run in &self.project.config.dailies {
            if let (Some(&last), Some(order)) = (run.dates.last(), run.orders.first()) {
                endings.entry(last).or_insert(&order.place);
            }
        }
        endings.retain(|&last, _| last <= self.today.saturating_add(NOTICE_DAYS.days()));
        endings.into_iter().map(|(last, place)| {
            let tense = if last < self.today { "ended" } else { "end" };
            Problem::new(format!("the dailies {tense} on {last}, and repeat after that"))
                .hint("raise `days`")
                .at(place)
        })
    }
}
