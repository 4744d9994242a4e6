//! A board in a page or an introduction: the settings of a `puzzle` block.

use super::order::read_game;
use super::{Fields, Order, Recipe, Seed};
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle, Purpose};
use crate::problem::{Place, Problem};
use std::sync::Arc;

/// What a `puzzle` block asks for. Its moves and cells are checked once its board is known.
#[derive(Clone)]
pub struct Embed {
    /// Which board.
    pub board: Board,
    /// How it is shown.
    pub show: Show,
    /// The moves to start after, or to replay.
    pub moves: Option<(String, Place)>,
    /// The cell of a planted pin or a chosen screw.
    pub pin: Option<(String, Place)>,
    /// The cells to point at.
    pub mark: (Vec<String>, Place),
    /// The text under it.
    pub caption: Option<String>,
}

/// Where an embed's board comes from.
#[derive(Clone)]
pub enum Board {
    /// The generator.
    Made(Order),
    /// A code, or the author's own drawing.
    Given(Arc<dyn AnyPuzzle>, Place),
}

/// How an embed is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// To be played.
    Play,
    /// As a picture. Only a figure may have no solution, or several.
    Figure,
    /// Solved.
    Answer,
    /// Move by move.
    Replay,
}

impl Embed {
    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        use Show::*;
        let shows = [("play", Play), ("figure", Figure), ("answer", Answer), ("replay", Replay)];
        let show = fields.choice("show", &shows).unwrap_or(Play);
        if show == Answer {
            fields.forbid("moves", "in an answer");
        }
        if matches!(show, Answer | Replay) {
            fields.forbid("pin", "in an answer or a replay");
        }
        let words = |text: &str| Ok(text.to_owned());
        let moves = fields.list("moves", words).map(|it| (it.join(" "), fields.place_of("moves")));
        let pin = fields.line("pin").map(|name| (name, fields.place_of("pin")));
        let marks = fields.list("mark", words).unwrap_or_default().join(" ");
        let marks = marks.split([' ', ',']).filter(|name| !name.is_empty()).map(String::from);
        let mark = (marks.collect(), fields.place_of("mark"));
        let caption = fields.line("caption");
        Some(Self { board: Board::read(fields)?, show, moves, pin, mark, caption })
    }

    /// Its game.
    pub fn game(&self) -> &'static dyn AnyGame {
        match &self.board {
            Board::Made(order) => order.recipe.game,
            Board::Given(puzzle, _) => puzzle.game(),
        }
    }

    /// What it asks a generator for, if anything.
    pub fn order(&self) -> Option<&Order> {
        match &self.board {
            Board::Made(order) => Some(order),
            Board::Given(..) => None,
        }
    }
}

impl Board {
    fn read(fields: &mut Fields) -> Option<Self> {
        let Some(key) = ["code", "board"].into_iter().find(|key| fields.has(key)) else {
            return Self::read_order(fields).map(Self::Made);
        };
        let because = format!("with `{key}`");
        fields.forbid("seed", &because);
        // A board keeps its own difficulty, but saying it again does no harm.
        fields.text("difficulty");
        Recipe::forbid(fields, &because);
        let puzzle = if key == "code" {
            fields.forbid("board", &because);
            let game = fields.read("game", games::named);
            fields.read("code", |code| match (games::read_line(code)?, game) {
                (puzzle, Some(game)) if game.name() != puzzle.game().name() => {
                    let (found, wanted) = (puzzle.game().name(), game.name());
                    Err(Problem::new(format!("this is a {found} code, not a {wanted} one")))
                }
                (puzzle, _) => Ok(puzzle),
            })?
        } else {
            let (game, drawing) = (read_game(fields), fields.text("board"));
            fields.keep(game?.read_notation(&drawing?).map_err(|it| it.about("board")))?
        };
        Some(Self::Given(puzzle.into(), fields.place_of(key)))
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
