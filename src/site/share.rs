//! The pictures that stand for a game or a guide when a link to it is shared.

use super::{Site, address};
use crate::catalog::gallery_of;
use crate::kit::AnyGame;
use crate::problem::Problem;
use crate::scene::{Group, Paint, Palette, Path, Point, Scene, png, point};

/// The size that the networks ask for.
const WIDTH: i32 = 1200;
const HEIGHT: i32 = 630;

#[derive(Clone, Copy)]
pub enum Subject {
    Game(&'static dyn AnyGame),
    /// The first board of the article with this index.
    Article(usize),
}

impl Site {
    /// Every share picture, with its address.
    pub(super) fn shared(&self) -> impl Iterator<Item = (String, Subject)> {
        let games = self.played.iter().map(|&game| Subject::Game(game));
        let subjects = games.chain((0..self.content.articles.len()).map(Subject::Article));
        subjects.filter_map(|subject| Some((self.share_address(subject)?, subject)))
    }

    /// `None` for an article with no board, or with a picture of its own.
    pub(super) fn share_address(&self, subject: Subject) -> Option<String> {
        let shown = match subject {
            Subject::Game(game) => self.front(game).ok()?.code(),
            Subject::Article(index) => {
                let article = &self.content.articles[index];
                let first =
                    article.exhibits().first().filter(|_| article.matter().image.is_none())?;
                let pin = article.embeds[0].pin.as_ref().map(|(name, _)| name);
                format!("{} {:?} {:?} {pin:?}", first.puzzle().code(), first.moves, first.marks)
            }
        };
        // The same board is drawn the same way for as long as the release is the same.
        let digest = address::digest((shown + env!("CARGO_PKG_VERSION")).as_bytes());
        Some(format!("assets/share-{digest}.png"))
    }

    pub(super) fn share_picture(&self, subject: Subject) -> Result<Vec<u8>, Problem> {
        let (game, board) = match subject {
            Subject::Game(game) => (game, self.front(game)?.table(&[], None)?.draw()),
            Subject::Article(index) => {
                let first = &self.content.articles[index].exhibits()[0];
                (first.puzzle().game(), first.scene()?)
            }
        };
        let gallery = gallery_of([&board], self.catalog.own_pictures())?;
        png::file(card(board), WIDTH as u32, Palette::Light(game.accent()), &gallery)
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
