//! Boards as figures: an article's embeds, and the answer on a puzzle's answer page.

use super::board::{Boards, cells};
use super::{Site, article::Article, layout::html};
use crate::catalog::Exhibit;
use crate::kit::{AnyPuzzle, Ink, Verified};
use crate::play::{self, BETWEEN_NOTES};
use crate::problem::Problem;
use crate::project::{Board, Embed, Show};
use crate::scene::Scene;
use askama::Template;

/// The most pictures in the strip that stands in for a replay.
const STRIP_LENGTH: usize = 12;
/// The most pictures that stand in for a walkthrough, and the most cells in all of them.
const MOST_STAGES: usize = 64;
const MOST_STAGED_CELLS: usize = 8000;
/// The widths in cells that the style sheet has a size for.
const WIDTHS: [i32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24];

#[derive(Template, Default)]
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
    stages: Vec<Stage>,
    notes: Vec<String>,
    /// A walkthrough that opens on request, after the words that offer it.
    offer: Option<(&'a str, String)>,
    caption: Option<&'a str>,
    credit: &'a str,
}

/// One picture of a walkthrough.
struct Stage {
    svg: String,
    /// That of its first step, unless it is the solved board.
    number: Option<usize>,
    says: Vec<String>,
}

impl Site {
    /// The HTML of each of an article's embeds.
    pub(super) fn figures(&self, article: &Article) -> Result<Vec<String>, Problem> {
        let (boards, mut exhibits) = (self.boards(&article.address), article.exhibits().iter());
        let figure = |embed: &Embed| match &embed.board {
            Board::Daily { game, name } => {
                let run = self.project.config.daily_named(name)?;
                let body = self.todays_board(&article.address, run)?;
                let caption = embed.caption.as_deref();
                Ok(html(Figure {
                    game: game.name(),
                    width: 10,
                    body,
                    caption,
                    ..Figure::default()
                }))
            }
            Board::Fragment(game, fragment) => {
                let figure = boards.picture(game.name(), &embed.draw(fragment)?);
                let credit = if fragment.scene.pictures().is_empty() { "" } else { figure.credit };
                Ok(html(Figure { caption: embed.caption.as_deref(), credit, ..figure }))
            }
            _ => exhibits.next().map_or(Ok(String::new()), |exhibit| boards.exhibit(exhibit)),
        };
        article.embeds.iter().map(figure).collect()
    }
}

impl Boards<'_> {
    /// A puzzle's solved board, with what its key says in words, and the offer of its walkthrough.
    pub fn answer(&self, puzzle: &Verified) -> Result<String, Problem> {
        let scene = puzzle.table(&puzzle.moves(), None)?.draw();
        let mut figure = self.still(puzzle.puzzle(), &scene);
        if self.explain(&mut figure, puzzle)? {
            // It ends with the solved board.
            figure.body.clear();
            figure.strip = self.strip(puzzle.puzzle(), &puzzle.moves())?;
        }
        let mut view =
            play::open("walkthrough", puzzle.table(&[], None)?, "", "", Vec::new()).view();
        // The player draws the board when it is opened, so every answer page is spared its bytes.
        view.scene.items.clear();
        let board = self.player(&view, "walkthrough", Vec::new());
        figure.offer = Some((self.words.get("prose.walkthrough"), board));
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
        Figure { code: Some(puzzle.code()), ..self.picture(puzzle.game().name(), scene) }
    }

    fn picture(&self, game: &'static str, scene: &Scene) -> Figure<'_> {
        let widest = WIDTHS[WIDTHS.len() - 1];
        Figure {
            game,
            width: WIDTHS.into_iter().find(|&width| width >= cells(scene)).unwrap_or(widest),
            body: self.svg(scene, Some(&self.label(game))),
            credit: self.words.of(game, "credit"),
            ..Figure::default()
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

    fn stages(&self, exhibit: &Exhibit) -> Result<Vec<Stage>, Problem> {
        let most = (MOST_STAGED_CELLS / exhibit.puzzle().size().area()).min(MOST_STAGES);
        let stages = exhibit.walkthrough(most)?.into_iter().map(|stage| Stage {
            svg: self.svg(&stage.scene, None),
            number: stage.number,
            says: stage.says.iter().map(|say| self.words.say(say)).collect(),
        });
        Ok(stages.collect())
    }

    pub fn exhibit(&self, exhibit: &Exhibit) -> Result<String, Problem> {
        let puzzle = exhibit.puzzle();
        let mut figure = self.still(puzzle, &exhibit.scene()?);
        figure.caption = exhibit.caption.as_deref();
        match (exhibit.show, exhibit.verified()) {
            (Show::Play, verified) => {
                (figure.code, figure.body) = (None, self.open(exhibit, "play")?);
                // The paper form is of the board as it starts, with nothing drawn on it.
                let is_bare = exhibit.moves.is_empty() && exhibit.annotations.items.is_empty();
                let paper = verified.filter(|_| is_bare).map(|puzzle| self.paper(puzzle));
                figure.paper = paper.unwrap_or_default();
            }
            (Show::Replay, _) => {
                (figure.code, figure.body) = (None, self.open(exhibit, "replay")?);
                figure.strip = self.strip(puzzle, &exhibit.moves)?;
            }
            (Show::Walkthrough, _) => {
                (figure.code, figure.body) = (None, self.open(exhibit, "walkthrough")?);
                figure.stages = self.stages(exhibit)?;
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
        let controls = match exhibit.show {
            Show::Play if planted != start.save_controls() => planted,
            _ => exhibit.notes.join(&BETWEEN_NOTES.to_string()),
        };
        let view = play::open(mode, start, &moves, &controls, exhibit.marks.clone()).view();
        let marks: Vec<_> =
            exhibit.marks.iter().map(|cell| format!("{},{}", cell.row, cell.col)).collect();
        let mut data = vec![("moves", moves), ("controls", controls), ("marks", marks.join(","))];
        data.retain(|(_, value)| !value.is_empty());
        let board = self.player(&view, mode, data);
        if exhibit.annotations.items.is_empty() {
            return Ok(board);
        }
        // Arrows and labels lie over the stage, where the player's own drawing leaves them alone.
        let overlay = Scene { items: exhibit.annotations.items.clone(), ..view.scene };
        const STAGE: &str = "<div class=\"stage\">";
        Ok(board.replacen(
            STAGE,
            &format!("{STAGE}<div class=\"overlay\">{}</div>", self.svg(&overlay, None)),
            1,
        ))
    }
}
