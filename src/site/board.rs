//! Boards as HTML. A board is built with its picture and its figures, and the shell takes over that
//! same markup.

use super::layout::{html, paragraphs};
use super::{Site, address, drawing};
use crate::kit::{AnyPuzzle, Verified};
use crate::play::{self, View, panel};
use crate::problem::Problem;
use crate::scene::{CELL, Elements, Gallery, Markup, Scene};
use crate::words::{Phrase, Words};
use askama::Template;

/// Renders boards for one page.
pub struct Boards<'a> {
    pub words: &'a Words,
    pub pictures: Pictures<'a>,
}

pub enum Pictures<'a> {
    /// In the folder at this link.
    Linked(String),
    /// In the page itself.
    Inline(&'a Gallery),
}

/// `data-` attributes for the shell, without that prefix.
pub type Data = Vec<(&'static str, String)>;

#[derive(Template)]
#[template(path = "board.html")]
struct Board<'a> {
    words: &'a Words,
    view: &'a View,
    mode: &'a str,
    data: Data,
    label: String,
    svg: String,
    stats: String,
    /// Their rows alone, which keep their room. No button works until the shell has made it.
    buttons: String,
    message: String,
    rows: usize,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    words: &'a Words,
    game: &'a str,
    variant: Option<&'a str>,
    with_controls: bool,
}

impl Rules<'_> {
    fn word(&self, name: &str) -> &str {
        self.words.of_variant(self.game, self.variant, name)
    }
}

impl Site {
    pub(super) fn boards(&self, at: &str) -> Boards<'_> {
        let folder = address::root(at) + &self.assets.pictures;
        Boards { words: self.words(), pictures: Pictures::Linked(folder) }
    }
}

impl Boards<'_> {
    /// A picture with this name, or one that says nothing to a screen reader.
    pub fn svg(&self, scene: &Scene, label: Option<&str>) -> String {
        let mut attributes = Markup::default();
        match label {
            Some(label) => attributes.attribute("role", "img").attribute("aria-label", label),
            None => attributes.attribute("aria-hidden", "true"),
        };
        self.drawing(scene, &attributes.0)
    }

    /// `attributes` is markup for the opening tag.
    pub fn drawing(&self, scene: &Scene, attributes: &str) -> String {
        drawing::svg(scene, attributes, &|name| match &self.pictures {
            Pictures::Linked(folder) => folder.clone() + name,
            Pictures::Inline(gallery) => gallery.data_url(name).unwrap_or_default(),
        })
    }

    /// A puzzle's starting position, as decoration.
    pub fn thumbnail(&self, puzzle: &dyn AnyPuzzle) -> Result<String, Problem> {
        Ok(self.svg(&puzzle.table(&[], None)?.draw(), None))
    }

    pub fn label(&self, game: &'static str) -> String {
        self.words.say(&Phrase::key("site.board").with(Phrase::Of(game, "name")))
    }

    /// The markup that the shell brings to life.
    pub fn player(&self, view: &View, mode: &str, data: Data) -> String {
        let (words, label) = (self.words, self.label(view.facts.game));
        let mut stats = Markup::default();
        panel::stats(view, words, &mut stats);
        let rows = view.buttons.iter().filter(|row| !row.is_empty()).count();
        html(Board {
            svg: self.svg(&view.scene, Some(&label)),
            stats: stats.0,
            buttons: "<div class=\"row\"></div>".repeat(rows),
            message: view.shown.iter().map(|phrase| words.say(phrase)).collect(),
            rows,
            label,
            words,
            view,
            mode,
            data,
        })
    }

    /// A page's own board, with its paper form for printing. With `roams`, it has New board.
    pub fn hero(&self, puzzle: &Verified, roams: bool, data: Data) -> Result<String, Problem> {
        let mode = if roams { "roam" } else { "play" };
        let view = play::open(mode, puzzle.table(&[], None)?, "", "", Vec::new()).view();
        Ok(self.player(&view, mode, data) + &self.paper(puzzle))
    }

    /// How to play a puzzle's game or variant, for beside its board.
    pub fn rules(&self, puzzle: &dyn AnyPuzzle, with_controls: bool) -> String {
        let variant = puzzle.variant().map(|variant| variant.name);
        html(Rules { words: self.words, game: puzzle.game().name(), variant, with_controls })
    }
}

/// A scene's width in cells.
pub fn cells(scene: &Scene) -> i32 {
    (scene.width + CELL / 2) / CELL
}
