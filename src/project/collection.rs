//! A `[[collection]]` of the config.

use super::daily::OWN_SLUG;
use super::order::{MAX_COUNT, read_codes, read_game, read_slug};
use super::{Fields, Order, Recipe, Seed};
use crate::games;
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
    /// Its puzzles. Those from `codes` may differ from its recipe in size and level.
    pub order: Order,
}

impl Collection {
    pub(super) fn read(fields: &mut Fields, answers: bool) -> Option<Self> {
        let count = fields.number("count", 1..=MAX_COUNT);
        let (slug, title) = (read_slug(fields, "slug"), fields.line("title"));
        let answers = fields.flag("answers").unwrap_or(answers);
        let (slug, order) = match fields.has("codes") {
            true => read_picked(fields, slug, count)?,
            false => read_generated(fields, slug, count)?,
        };
        if slug == OWN_SLUG {
            fields.report(Problem::new("the folder \"daily\" is kept for dailies").about("slug"));
        }
        // An author's picks need not be of one difficulty, so none can name them.
        let is_mixed = fields.has("codes") && !fields.has("difficulty");
        let title = title.or_else(|| is_mixed.then(|| title_of(&slug)));
        let name = format!("{}/{slug}", order.recipe.game.name());
        let order = Order { name, place: fields.place().clone(), ..order };
        Some(Self { slug, title, answers, order })
    }
}

/// Gives the slug, and an order that is still to be named.
fn read_generated(
    fields: &mut Fields,
    slug: Option<String>,
    count: Option<usize>,
) -> Option<(String, Order)> {
    let game = read_game(fields);
    let recipe = Recipe::read(fields, game, Purpose::Screen);
    fields.require("count", "30");
    // Asked for, so that a misspelling of it is known.
    fields.file("codes");
    let seed = Seed::Project(fields.line("seed").unwrap_or_default());
    let recipe = recipe?;
    let count = fields.keep(recipe.limit(count?))?;
    let slug = slug.unwrap_or_else(|| recipe.slug());
    Some((slug, Order::new(String::new(), count, recipe, seed, fields.place().clone())))
}

/// The same, from `codes`.
fn read_picked(
    fields: &mut Fields,
    slug: Option<String>,
    count: Option<usize>,
) -> Option<(String, Order)> {
    let game = fields.read("game", games::named);
    let difficulty = fields.text("difficulty");
    Recipe::forbid(fields, "with `codes`");
    fields.forbid("seed", "with `codes`");
    let listed = read_codes(fields, game, count)?;
    let boards = listed.into_iter().map(|listed| listed.given).collect();
    let order = fields.keep(Order::of_given(String::new(), boards, difficulty.as_deref()))?;
    let stem = order.place.source.path().file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(slug::slugify(stem)).filter(|stem| difficulty.is_none() && !stem.is_empty());
    Some((slug.or(stem).unwrap_or_else(|| order.recipe.slug()), order))
}

/// `our-picks` as `Our picks`.
fn title_of(slug: &str) -> String {
    let (first, rest) = slug.split_at(1);
    first.to_uppercase() + &rest.replace('-', " ")
}
