//! A `[[chapter]]` of a book file, and where its puzzles come from.

mod dailies;

use super::order::{MAX_COUNT, read_game, read_slug};
use super::{Config, Document, Fields, Order, Recipe, Seed};
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle, Purpose};
use crate::problem::{Place, Problem};
use jiff::civil::Date;
use std::sync::Arc;

const MAX_PER_PAGE: usize = 24;

/// One chapter, before its puzzles are made.
#[derive(Clone)]
pub struct Chapter {
    /// In place of the game and the difficulty.
    pub title: Option<String>,
    /// The author's words that open it.
    pub text: Option<Document>,
    /// `None` for as many as leave room for a pencil.
    pub per_page: Option<usize>,
    /// Whether it asks for the moves, in a game whose sheets usually leave them out.
    pub with_moves: bool,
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
        /// The name of their run in the lock.
        run: String,
        dates: Vec<Date>,
        /// With no `start`, the name under which the first date is locked.
        unstated: Option<String>,
        /// Whether they move with the day of the build.
        is_moving: bool,
    },
}

/// What a chapter needs to know of its book.
#[derive(Clone, Copy)]
pub(super) struct Within<'a> {
    /// What the names of its puzzles in the lock start with.
    pub folder: &'a str,
    pub seed: &'a str,
    pub config: Option<&'a Config>,
    /// For a worksheet, how many different sheets there are.
    pub sheets: Option<usize>,
    pub published: bool,
}

impl Chapter {
    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        match &self.puzzles {
            Puzzles::Made(order) => order.slots.len(),
            Puzzles::Given(given) => given.len(),
            Puzzles::Daily { dates, .. } => dates.len(),
        }
    }

    /// Its game.
    pub fn game(&self) -> Option<&'static dyn AnyGame> {
        match &self.puzzles {
            Puzzles::Made(order) => Some(order.recipe.game),
            Puzzles::Given(given) => Some(given.first()?.0.game()),
            Puzzles::Daily { game, .. } => Some(*game),
        }
    }

    pub(super) fn read(fields: &mut Fields, book: Within) -> Option<Self> {
        let title = fields.line("title");
        let text = Document::read_setting(fields, "text");
        let per_page = fields.number("per_page", 1..=MAX_PER_PAGE);
        let id = read_slug(fields, "id");
        let count = fields.number("count", 1..=MAX_COUNT);
        // A worksheet's count is that of one sheet.
        let count = match book.sheets {
            Some(1) if fields.has("codes") || fields.has("from") => count,
            Some(sheets) => Some(count.unwrap_or(1) * sheets),
            None => count,
        };
        let mut move_keys = games::ALL.iter().filter_map(|game| game.moves_key());
        let moves_key = move_keys.find(|key| fields.flag(key) == Some(true));
        let place = fields.place().clone();
        let puzzles = if fields.has("codes") {
            Recipe::forbid(fields, "with `codes`");
            fields.forbid("from", "with `codes`");
            Puzzles::Given(read_given(fields, count)?)
        } else if fields.has("from") {
            Recipe::forbid(fields, "with `from`");
            dailies::read(fields, count, book)?
        } else {
            let game = read_game(fields);
            let recipe = Recipe::read(fields, game, Purpose::Paper);
            if count.is_none() {
                fields.require("count", "20");
            }
            let recipe = recipe?;
            let (game, size) = (recipe.game.name(), recipe.request.size());
            let id = id.unwrap_or(format!("{game}-{}-{size}", recipe.slug()));
            let (name, seed) = (format!("{}/{id}", book.folder), Seed::Project(book.seed.into()));
            let count = fields.keep(recipe.limit(count?))?;
            Puzzles::Made(Order::new(name, count, recipe, seed, place.clone()))
        };
        let chapter =
            Self { title, text, per_page, with_moves: moves_key.is_some(), puzzles, place };
        let game = chapter.game()?;
        if let Some(key) = moves_key.filter(|&key| game.moves_key() != Some(key)) {
            let problem = Problem::new(format!("`{key}` has no use in {}", game.name()));
            fields.report(problem.hint("remove it").about(key));
        }
        Some(chapter)
    }
}

fn read_given(
    fields: &mut Fields,
    count: Option<usize>,
) -> Option<Vec<(Arc<dyn AnyPuzzle>, Place)>> {
    let game = fields.read("game", games::named);
    let listed = super::order::read_codes(fields, game, count)?.into_iter();
    Some(listed.map(|listed| (listed.given.puzzle, listed.given.place)).collect())
}
