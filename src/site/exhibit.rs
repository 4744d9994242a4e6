//! Boards as figures: an article's embeds, and the answer on a puzzle's answer page.

use super::board::{Boards, cells};
use super::layout::html;
use crate::catalog::Exhibit;
use crate::kit::{AnyPuzzle, Ink, Verified};
use crate::play;
use crate::problem::Problem;
use crate::project::Show;
use crate::scene::Scene;
use askama::Template;

/// The most pictures in the strip that stands in for a replay.
const STRIP_LENGTH: usize = 12;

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

impl Boards<'_> {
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
                (figure.code, figure.body) = (None, self.open(exhibit, "play")?);
                figure.paper = verified
                    .filter(|_| exhibit.moves.is_empty())
                    .map(|it| self.paper(it))
                    .unwrap_or_default();
            }
            (Show::Replay, _) => {
                (figure.code, figure.body) = (None, self.open(exhibit, "replay")?);
                figure.strip = self.strip(puzzle, &exhibit.moves)?;
            }
            (Show::Answer, Some(verified)) => _ = self.explain(&mut figure, verified)?,
            _ => {}
        }
        Ok(html(figure))
    }

    /// The player, opened on an exhibit's position.
    fn open(&self, exhibit: &Exhibit, mode: &str) -> Result<String, Problem> {
        let start = exhibit.puzzle().table(&[], None)?;
        let moves = exhibit.moves.join(" ");
        let planted = exhibit.table()?.save_controls();
        let is_planted = mode == "play" && planted != start.save_controls();
        let controls = if is_planted { planted } else { String::new() };
        let view = play::open(mode, start, &moves, &controls, exhibit.marks.clone()).view();
        let marks: Vec<_> =
            exhibit.marks.iter().map(|cell| format!("{},{}", cell.row, cell.col)).collect();
        let mut data = vec![("moves", moves), ("controls", controls), ("marks", marks.join(","))];
        data.retain(|(_, value)| !value.is_empty());
        Ok(self.player(&view, mode, data))
    }
}
