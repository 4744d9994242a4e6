//! The pages of a game: its own, `play.html`, the campaign, its collections, puzzles and answers.

use super::articles::Entry;
use crate::kit::{AnyGame, Verified};
use crate::play::Campaign;
use crate::play::Outside;
use crate::problem::Problem;
use crate::project::Collection;
use crate::site::layout::{Anchor, Page, html, paragraphs};
use crate::site::{Site, address, board::Data, share::Subject};
use crate::words::Phrase;
use askama::Template;

type Game = &'static dyn AnyGame;

/// A board with its rules beside it.
#[derive(Template, Default)]
#[template(path = "puzzle.html")]
pub(super) struct Puzzle<'a> {
    pub heading: String,
    /// After the heading, in lighter type.
    pub detail: String,
    /// What a reader without JavaScript must be told.
    pub needs_script: &'a str,
    pub board: String,
    /// Under the board.
    pub links: Vec<Anchor>,
    /// A button beside those: its `data-tool` and its name.
    pub tool: Option<(&'a str, &'a str)>,
    /// A line for the shell to fill in, or to leave as it is.
    pub notice: Option<String>,
    pub more: &'a str,
    /// Each with a note.
    pub menu: Vec<(Anchor, String)>,
    pub about: Vec<&'a str>,
    /// The text and the pages of the game's folder in `content/`.
    pub prose: String,
    pub entries: Vec<Entry>,
    pub rules: String,
}

#[derive(Template)]
#[template(path = "collection.html")]
struct Numbers<'a> {
    game: Anchor,
    title: &'a str,
    note: &'a str,
    bank: &'a str,
    count: usize,
}

#[derive(Template)]
#[template(path = "answer.html")]
struct Answer {
    heading: String,
    figure: String,
    links: Vec<Anchor>,
}

impl Site {
    pub(super) fn name(&self, game: Game) -> &str {
        self.words().of(game.name(), "name")
    }

    fn collections(&self, game: Game) -> impl Iterator<Item = &Collection> {
        self.project.config.collections.iter().filter(move |it| it.order.recipe.game == game)
    }

    /// The board that stands for a game: the first of its first collection. A game that has no
    /// page of its own has only its lesson.
    pub(in crate::site) fn front(&self, game: Game) -> Result<Verified, Problem> {
        let orders = self.collections(game).map(|it| &it.order).chain(&self.project.config.fronts);
        let mut puzzles =
            orders.filter(|it| it.recipe.game == game).flat_map(|it| self.catalog.puzzles(it));
        match puzzles.next() {
            Some(first) => Ok(first.clone()),
            None => Verified::promised(&*game.read_code(game.lesson().code)?),
        }
    }

    fn title_of<'a>(&'a self, collection: &'a Collection) -> &'a str {
        let level = self.words().of("level", collection.order.recipe.request.level.name);
        collection.title.as_deref().unwrap_or(level)
    }

    fn note_of(&self, collection: &Collection) -> String {
        let size = self.catalog.puzzles(&collection.order).next().map(|first| first.size());
        let size = size.map(|size| format!("{}×{}", size.cols, size.rows)).unwrap_or_default();
        self.say(Phrase::key("site.count").with(collection.order.slots.len()).with(size))
    }

    /// The game's dailies, campaign and collections.
    pub(super) fn menu(&self, at: &str, game: Game) -> Vec<(Anchor, String)> {
        let words = self.words();
        let own = [
            ("daily/index", "site.daily", "site.daily-note"),
            ("campaign", "site.campaign", "site.campaign-note"),
        ];
        let own = own.into_iter().filter_map(|(page, name, note)| {
            let to = address::game(game, page);
            self.routes.get(&to)?;
            Some((Anchor::new(words.get(name), at, &to), words.get(note).to_owned()))
        });
        let collections = self.collections(game).map(|collection| {
            let to = address::collection(collection, "index");
            (Anchor::new(self.title_of(collection), at, &to), self.note_of(collection))
        });
        own.chain(collections).collect()
    }

    /// Completes a page that is built round one board.
    pub(super) fn board_page(&self, at: &str, game: Game, puzzle: Puzzle) -> Page {
        let title = format!("{} {}", puzzle.heading, puzzle.detail).trim_end().to_owned();
        let (more, menu) = (self.words().get("site.more"), self.menu(at, game));
        Page {
            title: Some(title),
            description: Some(self.words().of(game.name(), "tagline").to_owned()),
            game: Some(game),
            main: html(Puzzle { more, menu, rules: self.boards(at).rules(game), ..puzzle }),
            scripted: true,
            parcels: vec![game.name().to_owned()],
            share: Some(Subject::Game(game)),
            ..Page::default()
        }
    }

    /// A board that is not one of a collection's, from which New board and Next lead into one.
    pub(super) fn loose_board(
        &self,
        at: &str,
        puzzle: &Verified,
        mut data: Data,
    ) -> Result<String, Problem> {
        let game = puzzle.game();
        let alike = self
            .collections(game)
            .min_by_key(|it| Some(it.order.recipe.request.level) != puzzle.level());
        data.extend(alike.map(|collection| ("bank", collection.order.name.clone())));
        self.boards(at).hero(puzzle, game.deals() || alike.is_some(), data)
    }

    pub(in crate::site) fn game_page(&self, at: &str, game: Game) -> Result<Page, Problem> {
        let data = game.deals().then_some(("hash", "optional".into())).into_iter().collect();
        let board = self.loose_board(at, &self.front(game)?, data)?;
        let about = vec![self.words().of(game.name(), "tagline")];
        let list = self.lists.folders.iter().find(|list| list.address == at);
        let intro = list.and_then(|list| Some(self.prose(&self.content.articles[list.intro?])));
        let prose = intro.transpose()?.unwrap_or_default();
        let entries =
            list.iter().flat_map(|list| &list.entries).map(|&it| self.entry(at, it)).collect();
        let heading = self.name(game).into();
        Ok(self.board_page(
            at,
            game,
            Puzzle { heading, board, about, prose, entries, ..Puzzle::default() },
        ))
    }

    pub(in crate::site) fn play_page(&self, at: &str, game: Game) -> Result<Page, Problem> {
        let board = self.loose_board(at, &self.front(game)?, vec![("hash", "expected".into())])?;
        let needs_script = self.words().get("site.needs-script");
        let page = self.board_page(
            at,
            game,
            Puzzle { heading: self.name(game).into(), needs_script, board, ..Puzzle::default() },
        );
        Ok(Page { unlisted: true, ..page })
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
        let puzzle = Puzzle {
            heading: self.name(game).into(),
            detail: words.get("site.campaign").into(),
            board: self.boards(at).player(&player.view(), campaign.name, Data::new()),
            needs_script: words.get("site.needs-script"),
            tool: Some(("fail-log", word("export"))),
            about: paragraphs(word("rules")).collect(),
            ..Puzzle::default()
        };
        let description = Some(word("tagline").to_owned());
        Ok(Page {
            title: Some(word("name").into()),
            description,
            parcels: vec![campaign.name.into()],
            ..self.board_page(at, game, puzzle)
        })
    }

    pub(in crate::site) fn collection_page(&self, at: &str, collection: &Collection) -> Page {
        let (game, title) = (collection.order.recipe.game, self.title_of(collection));
        let note = self.note_of(collection);
        let main = html(Numbers {
            game: Anchor::new(self.name(game), at, &address::game(game, "index")),
            title,
            note: &note,
            bank: &collection.order.name,
            count: collection.order.slots.len(),
        });
        Page {
            title: Some(format!("{} {title}", self.name(game))),
            description: Some(note),
            game: Some(game),
            main,
            scripted: true,
            share: Some(Subject::Game(game)),
            ..Page::default()
        }
    }

    fn numbered(&self, collection: &Collection, number: usize) -> (&Verified, String) {
        let order = &collection.order;
        let name =
            Phrase::key("site.numbered").with(self.title_of(collection).to_owned()).with(number);
        (self.catalog.puzzle(&order.name, &order.slots[number - 1]), self.say(name))
    }

    /// Links to the pages of a collection that exist, out of these.
    fn near(&self, at: &str, collection: &Collection, pages: [(&str, String); 4]) -> Vec<Anchor> {
        let link = |(word, page): (&str, String)| {
            let to = address::collection(collection, page);
            self.routes.get(&to).map(|_| Anchor::new(self.words().get(word), at, &to))
        };
        pages.into_iter().filter_map(link).collect()
    }

    pub(in crate::site) fn puzzle_page(
        &self,
        at: &str,
        collection: &Collection,
        number: usize,
    ) -> Result<Page, Problem> {
        let (game, (puzzle, detail)) =
            (collection.order.recipe.game, self.numbered(collection, number));
        let roams = game.deals() || collection.order.slots.len() > 1;
        let board =
            self.boards(at).hero(puzzle, roams, vec![("bank", collection.order.name.clone())])?;
        let links = self.near(
            at,
            collection,
            [
                ("site.previous", (number - 1).to_string()),
                ("site.all", "index".into()),
                ("site.answer", format!("{number}-answer")),
                ("site.following", (number + 1).to_string()),
            ],
        );
        Ok(self.board_page(
            at,
            game,
            Puzzle { heading: self.name(game).into(), detail, board, links, ..Puzzle::default() },
        ))
    }

    pub(in crate::site) fn answer_page(
        &self,
        at: &str,
        collection: &Collection,
        number: usize,
    ) -> Result<Page, Problem> {
        let (game, (puzzle, name)) =
            (collection.order.recipe.game, self.numbered(collection, number));
        let heading =
            self.say(Phrase::key("site.answer-to").with(format!("{} {name}", self.name(game))));
        let links = self.near(
            at,
            collection,
            [
                ("site.previous", (number - 1).to_string()),
                ("site.to-puzzle", number.to_string()),
                ("site.all", "index".into()),
                ("site.following", (number + 1).to_string()),
            ],
        );
        let main = html(Answer {
            heading: heading.clone(),
            figure: self.boards(at).answer(puzzle)?,
            links,
        });
        Ok(Page { title: Some(heading), game: Some(game), main, unlisted: true, ..Page::default() })
    }
}
