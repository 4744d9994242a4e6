//! The pictures that stand for a page when a link to it is shared.

use super::{Site, address, drawing, indexed, styles};
use crate::catalog::gallery_of;
use crate::kit::{AnyGame, Verified};
use crate::problem::Problem;
use crate::scene::{Gallery, Group, Paint, Palette, Path, Point, Scene, png, point};
use jiff::civil::Date;

/// The size that the networks ask for.
const WIDTH: i32 = 1200;
const HEIGHT: i32 = 630;

/// A daily has a picture of its own for so many days either side of the build.
pub const DAYS: i64 = 30;

#[derive(Clone, Copy)]
pub enum Subject {
    /// For any page that has nothing of its own to show: the first game, or else the site's icon.
    Site,
    Game(&'static dyn AnyGame),
    /// A day of the run of dailies with this index.
    Daily(usize, Date),
    /// The first board of the article with this index.
    Article(usize),
}

impl Site {
    /// Every share picture, with its address.
    pub(super) fn shared(&self) -> impl Iterator<Item = (String, Subject)> {
        let games = self.played.iter().map(|&game| Subject::Game(game));
        let runs = self.project.config.dailies.iter().enumerate();
        let dailies = runs.flat_map(|(index, run)| {
            self.uploaded(run).iter().map(move |&date| Subject::Daily(index, date))
        });
        let articles = (0..self.content.articles.len()).map(Subject::Article);
        let subjects = games.chain(dailies).chain(articles).chain([Subject::Site]);
        subjects.filter_map(|subject| Some((self.share_address(subject)?, subject)))
    }

    /// The puzzle whose start a subject shows, if it is of that kind.
    fn shared_puzzle(&self, subject: Subject) -> Option<&Verified> {
        let config = &self.project.config;
        match subject {
            Subject::Site => Some(&self.lineup(*config.games.first()?).front),
            Subject::Game(game) => Some(&self.lineup(game).front),
            Subject::Daily(index, date) => Some(self.catalog.day(&config.dailies[index], date)),
            Subject::Article(_) => None,
        }
    }

    /// `None` for a distant daily, and for an article with no board or with a picture of its own.
    pub(super) fn share_address(&self, subject: Subject) -> Option<String> {
        let shown = match subject {
            Subject::Daily(_, date)
                if date.duration_since(self.today).as_hours().abs() > DAYS * 24 =>
            {
                return None;
            }
            Subject::Article(index) => {
                let article = &self.content.articles[index];
                let first =
                    article.exhibits().first().filter(|_| article.matter().image.is_none())?;
                drawing::svg(&first.scene().ok()?, "", &str::to_owned)
            }
            _ => match self.shared_puzzle(subject) {
                Some(puzzle) => puzzle.code(),
                None => self.emblem.digest.clone(),
            },
        };
        // The same board is drawn the same way for as long as these are the same.
        let config = &self.project.config;
        let manner = (env!("CARGO_PKG_VERSION"), &config.theme.light, &config.language.tag);
        let digest = address::digest(format!("{shown} {manner:?}").as_bytes());
        Some(format!("assets/share-{digest}.png"))
    }

    pub(super) fn share_picture(&self, subject: Subject) -> Result<Vec<u8>, Problem> {
        let (game, board) = match (subject, self.shared_puzzle(subject)) {
            (_, Some(puzzle)) => (puzzle.game(), puzzle.table(&[], None)?.draw()),
            (Subject::Article(index), _) => {
                let first = &self.content.articles[index].exhibits()[0];
                (first.puzzle().game(), first.scene()?)
            }
            _ => {
                let (scene, gallery) = self.emblem.scene();
                return self.draw_card(scene, None, &gallery);
            }
        };
        let gallery = gallery_of([&board], self.catalog.own_pictures())?;
        self.draw_card(board, Some(game), &gallery)
    }

    fn draw_card(
        &self,
        board: Scene,
        game: Option<&dyn AnyGame>,
        gallery: &Gallery,
    ) -> Result<Vec<u8>, Problem> {
        let mut accent = game.map_or(styles::SITE_ACCENT, AnyGame::accent);
        let name = game.map_or(Paint::Accent.name(), AnyGame::name);
        accent.light = styles::chosen(&self.project.config.theme.light, name, accent.light);
        // An icon has no detail to lose at the least size that they show in full.
        let width = if game.is_some() { WIDTH } else { WIDTH / 2 };
        let pixels = png::pixels(card(board), width as u32, Palette::Light(accent), gallery)?;
        indexed::png(pixels.data(), pixels.width(), pixels.height())
    }
}

/// The board on a sheet of paper, in the middle of a field of its game's colour.
fn card(board: Scene) -> Scene {
    // In steps of 40 by 21, which is the picture's shape exactly.
    let steps = (board.height * 5 / 4 / 21).max(board.width * 5 / 4 / 40) + 1;
    let mut card = Scene::new(steps * (WIDTH / 30), steps * (HEIGHT / 30));
    let at = point((card.width - board.width) / 2, (card.height - board.height) / 2);
    let rim = card.height / 25;
    card.add(Path::rect(Point::default(), card.width, card.height, 0).filled(Paint::Accent));
    let paper =
        Path::rect(at - point(rim, rim), board.width + 2 * rim, board.height + 2 * rim, rim / 2);
    card.add(paper.filled(Paint::Paper));
    card.add(Group { items: board.items, ..Group::at(at) });
    card
}
