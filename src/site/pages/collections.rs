//! The pages of a collection: its own, its puzzles' and their answers'.

use super::{posts::Introduction, table_top::TableTop};
use crate::kit::Verified;
use crate::problem::Problem;
use crate::project::Collection;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address};
use crate::words::Phrase;
use askama::Template;

/// How many of its game's collections a collection's page leads to.
const TABS: usize = 8;

#[derive(Template)]
#[template(path = "collection.html")]
struct Numbers<'a> {
    game: Anchor,
    title: &'a str,
    tagline: &'a str,
    note: &'a str,
    /// Each with whether it is this collection.
    tabs: Vec<(Anchor, bool)>,
    picture: String,
    start: Anchor,
    credit: &'a str,
    bank: &'a str,
    puzzles: Vec<String>,
    introduction: &'a Introduction,
}

#[derive(Template)]
#[template(path = "answer.html")]
struct Answer<'a> {
    heading: &'a str,
    figure: String,
    links: Vec<Anchor>,
}

impl Site {
    /// The collection with this index in the config, and its title.
    fn collection(&self, index: usize) -> (&Collection, &str) {
        let collection = &self.project.config.collections[index];
        (collection, &self.lineup(collection.order.recipe.game).titles[&index])
    }

    pub(in crate::site) fn collection_page(&self, at: &str, index: usize) -> Result<Page, Problem> {
        let ((collection, title), words) = (self.collection(index), self.words());
        let (first, note) = (self.first_of(collection), self.collection_note(collection));
        let (game, variant) = (first.game(), first.variant());
        let name = self.variant_name(game, variant);
        let near = self.lineup(game).collections_near(index, TABS).iter();
        let tabs =
            near.map(|offer| (Anchor::new(&offer.title, at, &offer.address), offer.address == at));
        let numbers = 1..=collection.order.slots.len();
        let puzzles =
            numbers.map(|number| address::relative(at, &self.puzzle_address(collection, number)));
        let start = self.say(Phrase::key("site.play-number").with(1_u32));
        let introduction = self.introduction(at)?;
        let main = html(Numbers {
            game: Anchor::new(name, at, &address::game(game, "index")),
            title,
            tagline: words.of_variant(game.name(), variant.map(|variant| variant.name), "tagline"),
            note: &note,
            tabs: tabs.collect(),
            picture: self.boards(at).thumbnail(first.puzzle())?,
            start: Anchor::new(start, at, &self.puzzle_address(collection, 1)),
            credit: words.of(game.name(), "credit"),
            bank: &collection.order.name,
            puzzles: puzzles.collect(),
            introduction: &introduction,
        });
        Ok(Page {
            title: Some(self.titled(name, title)),
            description: Some(introduction.summary.unwrap_or(note)),
            game: Some(game),
            main,
            scripted: true,
            ..Page::default()
        })
    }

    /// A puzzle, and its name within its game: "Hard 3".
    fn numbered(&self, index: usize, number: usize) -> (&Verified, String) {
        let (Collection { order, .. }, title) = self.collection(index);
        let name = Phrase::key("site.numbered").with(title.to_owned()).with(number);
        (self.catalog.puzzle(&order.name, &order.slots[number - 1]), self.say(name))
    }

    /// The links under a puzzle or its answer. `other` leads from the one to the other.
    fn ways_on(&self, at: &str, index: usize, number: usize, other: Option<Anchor>) -> Vec<Anchor> {
        let (collection, _) = self.collection(index);
        let link = |word, to: String| Anchor::new(self.words().get(word), at, &to);
        let step = |word, number| {
            let exists = (1..=collection.order.slots.len()).contains(&number);
            exists.then(|| link(word, self.puzzle_address(collection, number)))
        };
        let all = link("site.all", address::collection(collection, "index"));
        let links = [
            step("site.previous", number - 1),
            Some(all),
            other,
            step("site.following", number + 1),
        ];
        links.into_iter().flatten().collect()
    }

    pub(in crate::site) fn puzzle_page(
        &self,
        at: &str,
        index: usize,
        number: usize,
    ) -> Result<Page, Problem> {
        let ((collection, _), (puzzle, detail)) =
            (self.collection(index), self.numbered(index, number));
        let roams = puzzle.game().deals() || collection.order.slots.len() > 1;
        let answer = collection.answers.then(|| {
            let to = address::collection(collection, format!("{number}-answer"));
            Anchor::new(self.words().get("site.answer"), at, &to)
        });
        let top = TableTop {
            detail,
            board: self.boards(at).hero(
                puzzle,
                roams,
                vec![("bank", collection.order.name.clone())],
            )?,
            links: self.ways_on(at, index, number, answer),
            tools: vec![self.embed_tool()],
            collection: index,
            is_one_of_many: true,
            ..TableTop::default()
        };
        Ok(self.board_page(at, puzzle, top))
    }

    pub(in crate::site) fn answer_page(
        &self,
        at: &str,
        index: usize,
        number: usize,
    ) -> Result<Page, Problem> {
        let ((collection, _), (puzzle, name)) =
            (self.collection(index), self.numbered(index, number));
        let name = self.titled(self.variant_name(puzzle.game(), puzzle.variant()), &name);
        let heading = self.say(Phrase::key("site.answer-to").with(name));
        let back = Anchor::new(
            self.words().get("site.to-puzzle"),
            at,
            &self.puzzle_address(collection, number),
        );
        let main = html(Answer {
            heading: &heading,
            figure: self.boards(at).answer(puzzle)?,
            links: self.ways_on(at, index, number, Some(back)),
        });
        Ok(Page {
            title: Some(heading),
            game: Some(puzzle.game()),
            main,
            scripted: true,
            unlisted: true,
            ..Page::default()
        })
    }
}
