//! The page that is built round one board, with its rules and its game's menu beside it.

use super::posts::Introduction;
use crate::kit::Verified;
use crate::problem::Problem;
use crate::site::layout::{Anchor, Page, html};
use crate::site::{Site, address, board::Data, lineup::Offer};
use crate::words::Words;
use askama::Template;

/// How many collections stand beside a board. Its game's own page has them all.
const NEAR_COLLECTIONS: usize = 6;

/// What differs from one such page to another.
#[derive(Default)]
pub(super) struct TableTop<'a> {
    /// In place of the name of the board's game or variant.
    pub heading: Option<&'a str>,
    /// After the heading, in lighter type.
    pub detail: String,
    /// What a reader without JavaScript must be told, perhaps with a link.
    pub no_script: String,
    pub no_script_link: Option<Anchor>,
    pub board: String,
    /// A line under the board, for the shell to fill in or to leave as it is.
    pub notice: Option<String>,
    pub links: Vec<Anchor>,
    /// Buttons beside those: each one's `data-tool` and its name.
    pub tools: Vec<(&'a str, &'a str)>,
    pub about: Vec<&'a str>,
    /// The index in the config of the collection that the menu is centred on.
    pub collection: usize,
    pub lists_all: bool,
    /// A numbered or a dated page, which leaves it to the board's own help to tell the controls.
    pub is_one_of_many: bool,
    pub introduction: Introduction,
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct Puzzle<'a> {
    words: &'a Words,
    heading: &'a str,
    top: TableTop<'a>,
    /// Each with a note.
    menu: Vec<(Anchor, &'a str)>,
    rules: String,
}

impl Site {
    /// `puzzle` is the board in `top`, or one of its kind.
    pub(super) fn board_page(&self, at: &str, puzzle: &Verified, top: TableTop) -> Page {
        let (game, words) = (puzzle.game(), self.words());
        let variant = puzzle.variant();
        let heading = top.heading.unwrap_or_else(|| self.variant_name(game, variant));
        let title = if top.detail.is_empty() {
            heading.to_owned()
        } else {
            self.titled(heading, &top.detail)
        };
        let tagline = words.of_variant(game.name(), variant.map(|variant| variant.name), "tagline");
        let lineup = self.lineup(game);
        let most = if top.lists_all { lineup.collections.len() } else { NEAR_COLLECTIONS };
        let near = lineup.collections_near(top.collection, most);
        let link = |offer: &Offer| Anchor::new(&offer.title, at, &offer.address);
        let offers = lineup.specials.iter().chain(near);
        let mut menu: Vec<_> = offers.map(|offer| (link(offer), offer.note.as_str())).collect();
        if near.len() < lineup.collections.len() {
            menu.push((Anchor::new(words.get("site.all"), at, &address::game(game, "index")), ""));
        }
        let rules = self.boards(at).rules(puzzle.puzzle(), !top.is_one_of_many);
        Page {
            title: Some(title),
            description: Some(
                top.introduction.summary.clone().unwrap_or_else(|| tagline.to_owned()),
            ),
            game: Some(game),
            main: html(Puzzle { words, heading, top, menu, rules }),
            scripted: true,
            modules: vec![game.name().to_owned()],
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
        let bank = self.lineup(game).bank_for(puzzle);
        data.extend(bank.map(|name| ("bank", name.clone())));
        self.boards(at).hero(puzzle, game.deals() || bank.is_some(), data)
    }

    /// The button that leads to a board's embedded form.
    pub(super) fn embed_tool(&self) -> (&str, &str) {
        ("embed", self.words().get("site.embed"))
    }
}
