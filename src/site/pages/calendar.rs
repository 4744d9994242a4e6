//! The calendar of a run of dailies. It links the days up to the build, and the shell opens the
//! later ones as they come.

use crate::project::DailyRun;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address};
use crate::words::{Phrase, Words};
use askama::Template;
use jiff::{ToSpan, civil::Date};

#[derive(Template)]
#[template(path = "archive.html")]
struct Archive<'a> {
    words: &'a Words,
    game: Anchor,
    series: String,
    /// The link to today's page.
    current: String,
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
    pub(in crate::site) fn archive_page(&self, at: &str, run: &DailyRun) -> Page {
        let (words, name) = (self.words(), self.run_name(run));
        let months = self.uploaded(run).chunk_by(|one, next| one.month() == next.month()).rev();
        let main = html(Archive {
            words,
            game: Anchor::new(&name, at, &address::game(run.game, "index")),
            series: run.name(),
            current: address::relative(at, &address::daily(run, "index")),
            today: self.today,
            weekdays: words.get("date.weekdays").split_whitespace().collect(),
            months: months.map(|dates| self.month(dates)).collect(),
        });
        let title = Some(self.titled(&name, words.get("site.archive")));
        Page { title, game: Some(run.game), main, scripted: true, ..Page::default() }
    }

    fn month(&self, dates: &[Date]) -> Month {
        let (first, start) = (dates[0], dates[0].first_of_month());
        let mut days = vec![None; start.weekday().to_monday_zero_offset() as usize];
        let all = start.series(1.day()).take(start.days_in_month() as usize);
        days.extend(all.map(|day| Some((day, dates.contains(&day)))));
        days.resize(days.len().next_multiple_of(7), None);
        let name = self.month_name(first);
        let name = self.say(Phrase::key("date.month").with(name).with(first.year() as u32));
        Month { name, first, weeks: days.chunks(7).map(<[_]>::to_vec).collect() }
    }
}
