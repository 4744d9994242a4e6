//! Boards as HTML. A board is whole as it is built; the shell takes over that same markup.

use super::layout::{html, paragraphs};
use super::{Site, address};
use crate::catalog::Exhibit;
use crate::kit::{AnyGame, AnyPuzzle, Ink, Verified};
use crate::play::{self, View, panel};
use crate::problem::Problem;
use crate::project::Show;
use crate::scene::{CELL, Elements, Gallery, Markup, Paint, Scene, svg};
use crate::words::{Phrase, Words};
use askama::Template;

/// The most pictures in the strip that stands in for a replay.
const STRIP_LENGTH: usize = 12;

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
#[template(path = "exhibit.html")]
struct Figure<'a> {
    game: &'a str,
    /// Set where there is no player's markup to carry it.
    code: Option<String>,
    /// In cells, so that small boards are not blown up.
    width: i32,
    body: String,
    paper: String,
    strip: Vec<(String, String)>,
    notes: Vec<String>,
    caption: Option<&'a str>,
    credit: &'a str,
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

    fn open(
        &self,
        puzzle: &dyn AnyPuzzle,
        mode: &str,
        exhibit: Option<&Exhibit>,
        mut data: Data,
    ) -> Result<String, Problem> {
        let (mut moves, mut controls, mut marks) = Default::default();
        if let Some(exhibit) = exhibit {
            (moves, marks) = (exhibit.moves.join(" "), exhibit.marks.clone());
            let planted = exhibit.table()?.save_controls();
            controls = if mode == "play" && planted != puzzle.table(&[], None)?.save_controls() {
                planted
            } else {
                String::new()
            };
        }
        let cells: Vec<_> =
            marks.iter().map(|at: &crate::kit::Cell| format!("{},{}", at.row, at.col)).collect();
        let view = play::open(mode, puzzle.table(&[], None)?, &moves, &controls, marks).view();
        let given = [("moves", moves), ("controls", controls), ("marks", cells.join(","))];
        data.extend(given.into_iter().filter(|(_, value)| !value.is_empty()));
        Ok(self.player(&view, mode, data))
    }

    /// A page's own board, with its paper form for printing. With `roams`, it has New board.
    pub fn hero(&self, puzzle: &Verified, roams: bool, data: Data) -> Result<String, Problem> {
        let board = self.open(puzzle.puzzle(), if roams { "roam" } else { "play" }, None, data)?;
        Ok(board + &self.paper(puzzle))
    }

    /// Empty for a board that has no paper form, which then prints as it looks.
    fn paper(&self, puzzle: &Verified) -> String {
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

    /// A puzzle's solved board, with what its key says in words.
    pub fn answer(&self, puzzle: &Verified) -> Result<String, Problem> {
        let scene = puzzle.table(&puzzle.moves(), None)?.draw();
        let mut figure = self.still(puzzle.puzzle(), &scene);
        if self.explain(&mut figure, puzzle)? {
            // It ends with the solved board.
            figure.body.clear();
            figure.strip = self.strip(puzzle.puzzle(), &puzzle.moves())?;
        }
        Ok(html(figure))
    }

    /// Adds the key's words, and says whether its moves are worth a strip.
    fn explain(&self, figure: &mut Figure, puzzle: &Verified) -> Result<bool, Problem> {
        let checked = puzzle.key(Ink::Colour)?;
        figure.notes.extend(checked.key.notes.iter().map(|note| self.words.say(note)));
        let moves =
            checked.key.moves.map(|lead| format!("{} {}", self.words.say(&lead), checked.moves));
        figure.notes.extend(moves);
        Ok(checked.key.strip)
    }

    fn still(&self, puzzle: &dyn AnyPuzzle, scene: &Scene) -> Figure<'_> {
        let game = puzzle.game().name();
        Figure {
            game,
            code: Some(puzzle.code()),
            width: cells(scene),
            body: self.svg(scene, Some(&self.label(game))),
            paper: String::new(),
            strip: Vec::new(),
            notes: Vec::new(),
            caption: None,
            credit: self.words.of(game, "credit"),
        }
    }

    fn strip(
        &self,
        puzzle: &dyn AnyPuzzle,
        moves: &[String],
    ) -> Result<Vec<(String, String)>, Problem> {
        let stills = puzzle.strip(moves, STRIP_LENGTH, Ink::Colour)?.into_iter();
        Ok(stills
            .map(|still| (self.svg(&still.scene, None), moves[still.moves].join(" ")))
            .collect())
    }

    pub fn exhibit(&self, exhibit: &Exhibit) -> Result<String, Problem> {
        let puzzle = exhibit.puzzle();
        let mut figure = self.still(puzzle, &exhibit.scene()?);
        figure.caption = exhibit.caption.as_deref();
        match (exhibit.show, exhibit.verified()) {
            (Show::Play, verified) => {
                (figure.code, figure.body) =
                    (None, self.open(puzzle, "play", Some(exhibit), Data::new())?);
                figure.paper = verified
                    .filter(|_| exhibit.moves.is_empty())
                    .map(|it| self.paper(it))
                    .unwrap_or_default();
            }
            (Show::Replay, _) => {
                (figure.code, figure.body) =
                    (None, self.open(puzzle, "replay", Some(exhibit), Data::new())?);
                figure.strip = self.strip(puzzle, &exhibit.moves)?;
            }
            (Show::Answer, Some(verified)) => _ = self.explain(&mut figure, verified)?,
            _ => {}
        }
        Ok(html(figure))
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
fn cells(scene: &Scene) -> i32 {
    (scene.width + CELL / 2) / CELL
}
