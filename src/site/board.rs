//! Boards as HTML. A board is whole as it is built; the shell takes over that same markup.

use super::layout::{html, paragraphs};
use super::{Site, address};
use crate::kit::{AnyGame, AnyPuzzle, Ink, Verified};
use crate::play::{self, View, panel};
use crate::problem::Problem;
use crate::scene::{CELL, Elements, Gallery, Markup, Paint, Scene, svg};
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

impl svg::Host for Pictures<'_> {
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup {
        svg::Page("").paint(paint, out)
    }

    fn picture(&self, name: &str) -> String {
        match self {
            Self::Linked(folder) => svg::Page(folder).picture(name),
            Self::Inline(gallery) => gallery.data_url(name).unwrap_or_default(),
        }
    }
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
    buttons: String,
    message: String,
    rows: usize,
}

#[derive(Template)]
#[template(path = "paper.html")]
struct Paper {
    target: Option<String>,
    /// The board, its parts and its spares: each scene with its width in cells.
    rows: [Vec<(String, i32)>; 3],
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
        let (mut attributes, mut out) = (Markup::default(), Markup::default());
        match label {
            Some(label) => attributes.attribute("role", "img").attribute("aria-label", label),
            None => attributes.attribute("aria-hidden", "true"),
        };
        svg::element(scene, &self.pictures, &attributes.0, &mut out);
        out.0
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
        let (mut stats, mut buttons) = (Markup::default(), Markup::default());
        panel::stats(view, words, &mut stats);
        panel::buttons(view, words, false, &mut buttons);
        html(Board {
            svg: self.svg(&view.scene, Some(&label)),
            stats: stats.0,
            buttons: buttons.0,
            message: view.shown.iter().map(|it| words.say(it)).collect(),
            rows: view.buttons.iter().filter(|row| !row.is_empty()).count(),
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

    /// Empty for a board that has no paper form, which then prints as it looks.
    pub fn paper(&self, puzzle: &Verified) -> String {
        // In colour, since that uses the pictures that the page has loaded anyway.
        let Ok(sheet) = puzzle.sheet(Ink::Colour) else { return String::new() };
        let rows = [
            std::slice::from_ref(&sheet.board),
            &sheet.parts,
            &sheet.spares[..sheet.spares.len().min(4)],
        ];
        html(Paper {
            target: sheet.target.as_ref().map(|target| self.words.say(target)),
            rows: rows.map(|row| row.iter().map(|it| (self.svg(it, None), cells(it))).collect()),
        })
    }

    /// How to play, for beside a board.
    pub fn rules(&self, game: &dyn AnyGame) -> String {
        #[derive(Template)]
        #[template(path = "rules.html")]
        struct Rules<'a> {
            words: &'a Words,
            game: &'a str,
        }
        html(Rules { words: self.words, game: game.name() })
    }
}

/// A scene's width in cells.
pub fn cells(scene: &Scene) -> i32 {
    (scene.width + CELL / 2) / CELL
}
