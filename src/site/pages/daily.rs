//! Today's puzzle, the puzzle of each date, and the calendar.
//!
//! The pages show the day of the build. The shell moves them on to the player's own day, so no
//! rebuild is needed from one day to the next.

use super::games::Puzzle;
use crate::kit::AnyGame;
use crate::problem::Problem;
use crate::project::Daily;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address, share::Subject};
use crate::words::{Phrase, Words};
use askama::Template;
use jiff::civil::Date;

#[derive(Template)]
#[template(path = "archive.html")]
struct Archive<'a> {
    words: &'a Words,
    name: &'a str,
    game: &'a str,
    today: Date,
    weekdays: Vec<&'a str>,
    /// The newest first.
    months: Vec<Month>,
}

struct Month {
    name: String,
    /// Its first daily.
    first: Date,
    /// Monday to Sunday. With each day, whether it has a daily.
    weeks: Vec<Vec<Option<(Date, bool)>>>,
}

impl Site {
    fn dates(&self) -> &[Date] {
        self.project.config.daily.as_ref().map_or(&[], |daily| &daily.dates)
    }

    /// With no date, today's: the first before they start, and round again after they end.
    pub(in crate::site) fn daily_page(
        &self,
        at: &str,
        game: &'static dyn AnyGame,
        date: Option<Date>,
    ) -> Result<Page, Problem> {
        let (words, dates) = (self.words(), self.dates());
        let day = date.unwrap_or(self.today).max(dates[0]);
        let index = (day.duration_since(dates[0]).as_hours() / 24) as usize;
        let puzzle = self.catalog.daily(game, dates[index % dates.len()]);
        let mut data = vec![("daily", day.to_string())];
        let mut links =
            vec![Anchor::new(words.get("site.archive"), at, &address::game(game, "daily/archive"))];
        let mut notice = None;
        if date.is_some() {
            links.push(Anchor::new(
                words.get("site.today"),
                at,
                &address::game(game, "daily/index"),
            ));
        } else {
            data.push(("today", String::new()));
            notice = Some(match index {
                _ if self.today < dates[0] => {
                    self.say(Phrase::key("shell.early").with(self.date(day)))
                }
                _ if index >= dates.len() => self
                    .say(Phrase::key("shell.repeat").with(self.date(dates[index % dates.len()]))),
                _ => String::new(),
            });
        }
        let puzzle = Puzzle {
            heading: self.name(game).into(),
            detail: self.date(day),
            board: self.loose_board(at, puzzle, data)?,
            tool: date.map(|_| ("reveal", words.get("site.reveal"))),
            links,
            notice,
            ..Puzzle::default()
        };
        let mut page = self.board_page(at, game, puzzle);
        if date.is_none() {
            page.title = Some(format!("{} {}", self.name(game), words.get("site.daily")));
            page.parcels.push(Daily::name(game));
        }
        Ok(page)
    }

    pub(in crate::site) fn archive_page(&self, game: &'static dyn AnyGame) -> Page {
        let words = self.words();
        let months = self.dates().chunk_by(|a, b| a.month() == b.month()).rev();
        let main = html(Archive {
            words,
            name: self.name(game),
            game: game.name(),
            today: self.today,
            weekdays: words.get("date.weekdays").split_whitespace().collect(),
            months: months.map(|dates| self.month(dates)).collect(),
        });
        let title = Some(format!("{} {}", self.name(game), words.get("site.archive")));
        Page {
            title,
            game: Some(game),
            main,
            scripted: true,
            share: Some(Subject::Game(game)),
            ..Page::default()
        }
    }

    fn month(&self, dates: &[Date]) -> Month {
        let (first, start) = (dates[0], dates[0].first_of_month());
        let mut days = vec![None; start.weekday().to_monday_zero_offset() as usize];
        let all = start.series(jiff::Span::new().days(1)).take(start.days_in_month() as usize);
        days.extend(all.map(|day| Some((day, dates.contains(&day)))));
        days.resize(days.len().next_multiple_of(7), None);
        let name = self.month_name(first);
        let name = self.say(Phrase::key("date.month").with(name).with(first.year() as u32));
        Month { name, first, weeks: days.chunks(7).map(<[_]>::to_vec).collect() }
    }
}
