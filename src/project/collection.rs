//! A `[[collection]]` of the config.

use super::order::{MAX_COUNT, read_game, read_slug};
use super::{Fields, Order, Recipe, Seed};
use crate::kit::Purpose;
use crate::problem::Problem;

/// A numbered run of puzzles, published at `GAME/SLUG/`.
#[derive(Clone)]
pub struct Collection {
    /// Its folder.
    pub slug: String,
    /// In place of the difficulty's name.
    pub title: Option<String>,
    /// Whether each puzzle has an answer page.
    pub answers: bool,
    /// Its puzzles.
    pub order: Order,
}

impl Collection {
    pub(super) fn read(fields: &mut Fields, answers: bool) -> Option<Self> {
        let game = read_game(fields);
        let recipe = Recipe::read(fields, game, Purpose::Screen);
        fields.require("count", "30");
        let count = fields.number("count", 1..=MAX_COUNT);
        let (slug, title) = (read_slug(fields, "slug"), fields.line("title"));
        let answers = fields.flag("answers").unwrap_or(answers);
        let seed = Seed::Project(fields.line("seed").unwrap_or_default());
        let recipe = recipe?;
        let slug = slug.unwrap_or_else(|| recipe.slug());
        if slug == "daily" {
            fields.report(Problem::new("the folder \"daily\" is kept for dailies").about("slug"));
        }
        let name = format!("{}/{slug}", recipe.game.name());
        let count = fields.keep(recipe.limit(count?))?;
        let order = Order::new(name, count, recipe, seed, fields.place().clone());
        Some(Self { slug, title, answers, order })
    }
}
