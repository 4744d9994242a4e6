//! Where an embed's board comes from.

use super::Show;
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle, Fragment, Purpose};
use crate::problem::{Problem, excerpt};
use crate::project::order::read_game;
use crate::project::{Config, Fields, Given, Order, Recipe, Seed};

/// The keys that name a board outright.
const SOURCES: [&str; 4] = ["code", "board", "puzzle", "daily"];

/// Where an embed's board comes from.
#[derive(Clone)]
pub enum Board {
    /// The generator, or the scrambling of a board that the author drew solved.
    Made(Order),
    /// A code, or the author's own drawing.
    Given(Given),
    /// Something less than a board, which only a figure may show.
    Fragment(&'static dyn AnyGame, Fragment),
    /// A slot of the collection with this name.
    Collected { game: &'static dyn AnyGame, name: String, slot: String },
    /// The run of dailies with this name, on the reader's own day.
    Daily { game: &'static dyn AnyGame, name: String },
}

impl Board {
    pub(super) fn read(fields: &mut Fields, show: Show, site: Option<&Config>) -> Option<Self> {
        let Some(key) = SOURCES.into_iter().find(|key| fields.has(key)) else {
            return Self::read_order(fields).map(Self::Made);
        };
        let because = format!("with `{key}`");
        for other in SOURCES.into_iter().filter(|other| *other != key).chain(["seed"]) {
            fields.forbid(other, &because);
        }
        // A board keeps its own difficulty, but saying it again does no harm.
        fields.text("difficulty");
        Recipe::forbid(fields, &because);
        if key == "board" {
            return Self::drawn(fields, show);
        }
        let said = fields.read("game", games::named);
        let is_of = |game: &'static dyn AnyGame| match said {
            Some(said) if said != game => {
                let (found, wanted) = (game.name(), said.name());
                Err(Problem::new(format!("this is a {found} {key}, not a {wanted} one")))
            }
            _ => Ok(()),
        };
        if key == "code" {
            let read = |code: &str| {
                games::read_line(code).and_then(|puzzle| is_of(puzzle.game()).map(|()| puzzle))
            };
            return Self::given(fields.read("code", read)?, key, show, fields);
        }
        fields.read(key, |name| {
            let site = site.ok_or_else(|| {
                Problem::new(format!("`{key}` needs the site's settings"))
                    .hint("in a book, name the board by its `code`")
            })?;
            let (game, board) =
                if key == "daily" { daily(name, show, site)? } else { collected(name, site)? };
            is_of(game).map(|()| board)
        })
    }

    fn drawn(fields: &mut Fields, show: Show) -> Option<Self> {
        let (game, drawing) = (read_game(fields), fields.text("board"));
        let (game, drawing) = game.zip(drawing)?;
        let fault = match game.read_notation(&drawing) {
            Ok(puzzle) => return Self::given(puzzle, "board", show, fields),
            Err(fault) => fault,
        };
        let fragment = if show == Show::Figure { game.read_fragment(&drawing) } else { None };
        let fragment = fields
            .keep(fragment.unwrap_or(Err(fault)).map_err(|problem| problem.about("board")))?;
        for key in ["moves", "pin"] {
            fields.forbid(key, "in a figure that is less than a whole board");
        }
        Some(Self::Fragment(game, fragment))
    }

    fn given(
        puzzle: Box<dyn AnyPuzzle>,
        key: &str,
        show: Show,
        fields: &mut Fields,
    ) -> Option<Self> {
        let given = Given { puzzle: puzzle.into(), place: fields.place_of(key) };
        let scramble =
            if show == Show::Figure { None } else { fields.keep(given.scramble_order())? };
        Some(scramble.map_or(Self::Given(given), Self::Made))
    }

    fn read_order(fields: &mut Fields) -> Option<Order> {
        let game = read_game(fields);
        let recipe = Recipe::read(fields, game, Purpose::Screen);
        let seed = fields.line("seed");
        let recipe = recipe?;
        let mut name = format!("embed/{}", recipe.word().replacen(',', "/", 1).replace(',', "-"));
        for file in recipe.plan.material().files.iter().take(1) {
            name += &format!(
                "-{}",
                slug::slugify(file.file_stem().unwrap_or_default().to_string_lossy())
            );
        }
        if let Some(seed) = &seed {
            let escaped = percent_encoding::NON_ALPHANUMERIC;
            name += &format!("-{}", percent_encoding::utf8_percent_encode(seed, escaped));
        }
        let seed = seed.map_or(Seed::Project(String::new()), Seed::Own);
        let place = fields.place().clone();
        Some(Order { may_repeat: true, ..Order::new(name, 1, recipe, seed, place) })
    }
}

fn daily(name: &str, show: Show, site: &Config) -> Result<(&'static dyn AnyGame, Board), Problem> {
    if show != Show::Play {
        return Err(Problem::new("today's daily can only be played").hint("remove `show`"));
    }
    let run = site.daily_named(name)?;
    Ok((run.game, Board::Daily { game: run.game, name: run.name() }))
}

/// Reads `pipes/hard/3`, or the address of that puzzle's page.
fn collected(address: &str, site: &Config) -> Result<(&'static dyn AnyGame, Board), Problem> {
    let typed = address.trim().trim_matches('/').trim_end_matches(".html").to_lowercase();
    let parts = typed
        .rsplit_once('/')
        .and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)));
    let Some((name, number)) = parts else {
        return Err(Problem::new(format!(
            "\"{}\" is not a puzzle of a collection",
            excerpt(address)
        ))
        .hint("write its game, its collection and its number, such as pipes/hard/3"));
    };
    let orders = site.collections.iter().map(|collection| &collection.order);
    let order = orders.clone().find(|order| order.name == name);
    let order = order
        .ok_or_else(|| Problem::unknown("collection", name, orders.map(|order| &order.name)))?;
    let slot = number.checked_sub(1).and_then(|index| order.slots.get(index)).ok_or_else(|| {
        Problem::new(format!("{name} has no puzzle {number}"))
            .hint(format!("use a number from 1 to {}", order.slots.len()))
    })?;
    let game = order.recipe.game;
    Ok((game, Board::Collected { game, name: order.name.clone(), slot: slot.clone() }))
}
