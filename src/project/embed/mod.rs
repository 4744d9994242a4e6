//! A board in a page or an introduction: the settings of a `puzzle` block.

mod annotations;
mod board;

pub use annotations::{Annotations, label};
pub use board::Board;

use super::{Config, Fields, Order, fields};
use crate::kit::{AnyGame, Fragment};
use crate::problem::{Place, Problem, excerpt};
use crate::scene::Scene;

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
    /// Its arrows and labels.
    pub annotations: Annotations,
    /// The author's words for each step of a walkthrough. An empty one leaves the solver's.
    pub notes: (Vec<String>, Place),
    /// The text under it.
    pub caption: Option<String>,
    /// Whether the author drew its board.
    pub is_hand_made: bool,
    /// Its first line.
    pub place: Place,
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
    /// Step by step, with the reason for each.
    Walkthrough,
}

const SHOWS: [(&str, Show); 5] = [
    ("play", Show::Play),
    ("figure", Show::Figure),
    ("answer", Show::Answer),
    ("replay", Show::Replay),
    ("walkthrough", Show::Walkthrough),
];

impl Embed {
    /// `site` has the collections and dailies that it may name.
    pub(super) fn read(fields: &mut Fields, site: Option<&Config>) -> Option<Self> {
        let show = fields.choice("show", &SHOWS).unwrap_or(Show::Play);
        refuse_useless_keys(fields, show);
        let words = |text: &str| Ok(text.to_owned());
        let moves =
            fields.list("moves", words).map(|moves| (moves.join(" "), fields.place_of("moves")));
        let pin = fields.line("pin").map(|name| (name, fields.place_of("pin")));
        let marks = fields.list("mark", words).unwrap_or_default().join(" ");
        let marks = marks.split([' ', ',']).filter(|name| !name.is_empty()).map(String::from);
        let note = |text: &str| match text.trim() {
            "" => Ok(String::new()),
            text => fields::one_line("notes", text),
        };
        Some(Self {
            show,
            moves,
            pin,
            mark: (marks.collect(), fields.place_of("mark")),
            annotations: Annotations::read(fields),
            notes: (fields.list("notes", note).unwrap_or_default(), fields.place_of("notes")),
            caption: fields.line("caption"),
            is_hand_made: fields.has("board"),
            place: fields.place().clone(),
            board: Board::read(fields, show, site)?,
        })
    }

    /// Its game.
    pub fn game(&self) -> &'static dyn AnyGame {
        match &self.board {
            Board::Made(order) => order.recipe.game,
            Board::Given(given) => given.puzzle.game(),
            Board::Collected { game, .. }
            | Board::Daily { game, .. }
            | Board::Fragment(game, _) => *game,
        }
    }

    /// What it asks a generator for, if anything.
    pub fn order(&self) -> Option<&Order> {
        if let Board::Made(order) = &self.board { Some(order) } else { None }
    }

    /// Whether it shows one whole puzzle, of which a catalog can make an exhibit.
    pub fn has_puzzle(&self) -> bool {
        !matches!(self.board, Board::Daily { .. } | Board::Fragment(..))
    }

    /// Its picture, if it shows less than a board.
    pub fn fragment(&self) -> Option<&Scene> {
        if let Board::Fragment(_, fragment) = &self.board { Some(&fragment.scene) } else { None }
    }

    /// A fragment with this embed's marks, arrows and labels.
    pub fn draw(&self, Fragment { scene, layout }: &Fragment) -> Result<Scene, Problem> {
        let named = |name: &str| {
            layout.named(name.trim()).ok_or_else(|| {
                Problem::new(format!("\"{}\" is not a cell of this figure", excerpt(name)))
                    .hint("write a column letter and a row number, such as B2")
            })
        };
        let (names, place) = &self.mark;
        let marks: Result<Vec<_>, _> = names.iter().map(|name| named(name)).collect();
        let mut scene = scene.clone();
        scene.add(layout.marks(&marks.map_err(|problem| problem.at(place))?));
        scene.add(self.annotations.draw(&scene, layout, named)?);
        Ok(scene)
    }

    /// Whether it needs the player.
    pub fn is_played(&self) -> bool {
        matches!(self.show, Show::Play | Show::Replay | Show::Walkthrough)
    }
}

fn refuse_useless_keys(fields: &mut Fields, show: Show) {
    if fields.has("daily") {
        for key in ["moves", "pin", "mark", "arrows", "labels", "notes"] {
            fields.forbid(key, "with `daily`, whose board changes every day");
        }
    }
    if show == Show::Answer {
        fields.forbid("moves", "in an answer");
    }
    if matches!(show, Show::Answer | Show::Replay | Show::Walkthrough) {
        fields.forbid("pin", "in an answer, a replay or a walkthrough");
    }
    if show != Show::Walkthrough {
        fields.forbid("notes", "without show = \"walkthrough\"");
    }
}
