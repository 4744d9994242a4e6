//! The pages of a game: its own, `play.html`, `embed.html` and its campaign.

use super::table_top::TableTop;
use crate::kit::AnyGame;
use crate::play::{Campaign, Outside};
use crate::problem::Problem;
use crate::site::layout::{Anchor, Page, html, paragraphs};
use crate::site::{Site, address, board::Data};
use askama::Template;
use serde_json::Value;

type Game = &'static dyn AnyGame;

#[derive(Template)]
#[template(path = "embed.html")]
struct Embed<'a> {
    language: &'a str,
    head: String,
    game: &'a str,
    name: &'a str,
    /// The slug of each of the game's runs of dailies, with its number of days.
    runs: Value,
    needs_script: &'a str,
    board: String,
    credit: &'a str,
    home: Anchor,
}

impl Site {
    pub(in crate::site) fn game_page(&self, at: &str, game: Game) -> Result<Page, Problem> {
        let front = &self.lineup(game).front;
        let data = game.deals().then_some(("hash", "optional".into())).into_iter().collect();
        let top = TableTop {
            board: self.loose_board(at, front, data)?,
            about: vec![self.words().of(game.name(), "tagline")],
            lists_all: true,
            introduction: self.introduction(at)?,
            ..TableTop::default()
        };
        let title = Some(self.name(game).to_owned());
        Ok(Page { title, searchable: true, ..self.board_page(at, front, top) })
    }

    pub(in crate::site) fn play_page(&self, at: &str, game: Game) -> Result<Page, Problem> {
        let front = &self.lineup(game).front;
        let top = TableTop {
            no_script: self.words().get("site.needs-script").to_owned(),
            board: self.loose_board(at, front, vec![("hash", "expected".into())])?,
            tools: vec![self.embed_tool()],
            ..TableTop::default()
        };
        let title = Some(self.name(game).to_owned());
        Ok(Page { title, unlisted: true, ..self.board_page(at, front, top) })
    }

    /// A whole page with the board alone, for a frame in someone else's.
    pub(in crate::site) fn embed_page(&self, at: &str, game: Game) -> Result<String, Problem> {
        let (config, words) = (&self.project.config, self.words());
        let page = Page {
            title: Some(self.name(game).to_owned()),
            game: Some(game),
            scripted: true,
            modules: vec![game.name().to_owned()],
            unlisted: true,
            ..Page::default()
        };
        let runs = config.dailies.iter().filter(|run| run.game == game);
        let front = &self.lineup(game).front;
        let embed = Embed {
            language: &config.language.tag,
            head: self.head(at, &page),
            game: game.name(),
            name: self.name(game),
            runs: runs.map(|run| (run.slug.as_str(), self.uploaded(run).len())).collect(),
            needs_script: words.get("site.needs-script"),
            board: self.boards(at).hero(front, false, vec![("hash", "expected".into())])?,
            credit: words.of(game.name(), "credit"),
            home: Anchor::new(&config.title, at, address::HOME),
        };
        Ok(self.relink(at, html(embed)))
    }

    pub(in crate::site) fn campaign_page(
        &self,
        at: &str,
        game: Game,
        campaign: &Campaign,
    ) -> Result<Page, Problem> {
        let words = self.words();
        let word = |name| words.of(campaign.name, name);
        let player = (campaign.open)(Outside::default());
        let player = player.ok_or_else(|| Problem::new("the campaign cannot be dealt"))?;
        let mut view = player.view();
        if let Some(named) = game.read_code(&view.code)?.in_words(words) {
            view.scene = named.table(&[], None)?.draw();
        }
        let top = TableTop {
            heading: Some(self.name(game)),
            detail: words.of("site", campaign.name).into(),
            board: self.boards(at).player(&view, campaign.name, Data::new()),
            no_script: words.get("site.needs-script").to_owned(),
            tools: vec![("fail-log", word("export"))],
            about: paragraphs(word("rules")).collect(),
            ..TableTop::default()
        };
        Ok(Page {
            title: Some(word("name").into()),
            description: Some(word("tagline").to_owned()),
            modules: vec![campaign.name.into()],
            searchable: true,
            ..self.board_page(at, &self.lineup(game).front, top)
        })
    }
}
