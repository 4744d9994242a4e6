//! Today's puzzle, on its page or in another, and the puzzle of each date.

use super::table_top::TableTop;
use crate::problem::Problem;
use crate::project::DailyRun;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address, share::Subject};
use crate::words::Phrase;
use askama::Template;
use jiff::civil::Date;

#[derive(Template)]
#[template(path = "today.html")]
struct Today<'a> {
    game: &'a str,
    link: Anchor,
    date: String,
    board: String,
    notice: String,
    credit: &'a str,
}

impl Site {
    pub(in crate::site) fn today_page(&self, at: &str, run: &DailyRun) -> Result<Page, Problem> {
        let (words, showing, name) = (self.words(), self.showing(run), self.run_name(run));
        let archive =
            || Anchor::new(words.get("site.archive"), at, &address::daily(run, "archive"));
        let mut top = TableTop {
            heading: Some(&name),
            board: self.loose_board(at, showing.puzzle, showing.data)?,
            notice: Some(showing.notice),
            links: vec![archive()],
            tools: vec![self.embed_tool()],
            introduction: self.introduction(at)?,
            ..TableTop::default()
        };
        if !showing.date.is_empty() {
            let built = Phrase::key("site.built-on").with(showing.date.clone());
            top.no_script = self.say(built.with(format!("{}.html", self.today)));
            top.no_script_link = Some(archive());
        }
        top.detail = showing.date;
        let page = self.board_page(at, showing.puzzle, top);
        Ok(Page { title: Some(self.run_title(run)), searchable: true, ..page })
    }

    /// Today's board of a run with its title and date, for any page that loads the shell.
    pub(in crate::site) fn todays_board(
        &self,
        at: &str,
        run: &DailyRun,
    ) -> Result<String, Problem> {
        let showing = self.showing(run);
        Ok(html(Today {
            game: run.game.name(),
            link: Anchor::new(self.run_title(run), at, &address::daily(run, "index")),
            date: showing.date,
            board: self.boards(at).hero(showing.puzzle, false, showing.data)?,
            notice: showing.notice,
            credit: self.words().of(run.game.name(), "credit"),
        }))
    }

    pub(in crate::site) fn daily_page(
        &self,
        at: &str,
        index: usize,
        date: Date,
    ) -> Result<Page, Problem> {
        let (run, words) = (&self.project.config.dailies[index], self.words());
        let (puzzle, name) = (self.catalog.day(run, date), self.run_name(run));
        let link = |(word, page)| Anchor::new(words.get(word), at, &address::daily(run, page));
        let data = vec![("daily", date.to_string()), ("series", run.name())];
        let top = TableTop {
            heading: Some(&name),
            detail: self.date(date),
            board: self.loose_board(at, puzzle, data)?,
            links: [("site.archive", "archive"), ("site.today", "index")].map(link).into(),
            tools: vec![("reveal", words.get("site.reveal")), self.embed_tool()],
            is_one_of_many: true,
            ..TableTop::default()
        };
        Ok(Page {
            share: Some(Subject::Daily(index, date)),
            unlisted: date > self.today,
            ..self.board_page(at, puzzle, top)
        })
    }
}
