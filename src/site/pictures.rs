//! Which pictures a site publishes for its boards. An author's go out only with a board that shows
//! them, since a list may hold more than is meant to be seen yet.

use super::Site;
use crate::catalog::{find_picture, gallery_of};
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle};
use crate::problem::Problem;
use crate::project::Embed;
use crate::scene::{Gallery, Scene};
use rayon::prelude::*;

/// The codes of a game's lessons, each under its name to the shell: `sudoku`, `sudoku/killer`.
pub fn lessons(game: &dyn AnyGame) -> impl Iterator<Item = (String, &'static str)> {
    let variants = game.variants().iter();
    let variants =
        variants.map(|kind| (format!("{}/{}", game.name(), kind.name), kind.lesson.code));
    [(game.name().to_owned(), game.lesson().code)].into_iter().chain(variants)
}

/// The pictures of these puzzles, and of their games' lessons. `own` holds the author's.
pub fn shown_by(
    puzzles: &[&dyn AnyPuzzle],
    games: &[&'static dyn AnyGame],
    own: &Gallery,
) -> Result<Gallery, Problem> {
    let start =
        |puzzle: &dyn AnyPuzzle| -> Result<Scene, Problem> { Ok(puzzle.table(&[], None)?.draw()) };
    let shown = puzzles.par_iter().map(|&puzzle| gallery_of([&start(puzzle)?], own));
    let mut gallery = shown.try_reduce(Gallery::default, |mut all, more| {
        all.extend(more);
        Ok(all)
    })?;
    for game in games {
        for (_, code) in lessons(*game) {
            gallery.extend(gallery_of([&start(&*game.read_code(code)?)?], own)?);
        }
    }
    Ok(gallery)
}

/// All of a game's built-in pictures, and the notices that go with them.
pub fn built_in(game: &dyn AnyGame) -> Gallery {
    let mut gallery = Gallery::default();
    for name in game.picture_names() {
        if let Some(bytes) = game.picture(&name) {
            gallery.add(&name, bytes);
        }
    }
    gallery
}

/// The notices that must go wherever these pictures do.
pub fn notices(gallery: &Gallery) -> Result<Gallery, Problem> {
    let mut notices = Gallery::default();
    for game in games::ALL {
        let names = game.picture_names();
        if names.iter().any(|name| gallery.get(name).is_some()) {
            for name in names.iter().filter(|name| name.ends_with(".txt")) {
                notices.add(name, find_picture(name, &Gallery::default())?);
            }
        }
    }
    Ok(notices)
}

impl Site {
    /// Whether any board of a game may turn up: from its campaign, from New board or from a book's
    /// QR code. If not, the site has only the pictures of its own boards.
    fn has_any_board(&self, game: &'static dyn AnyGame) -> bool {
        let config = &self.project.config;
        let mut chapters = self.project.books.iter().flat_map(|book| &book.chapters);
        config.campaign
            || game.deals()
            || config.base_url.is_some() && chapters.any(|chapter| chapter.game() == Some(game))
    }

    /// Every picture that the site's boards need.
    pub(super) fn needed_pictures(&self) -> Result<Gallery, Problem> {
        let (config, catalog) = (&self.project.config, &self.catalog);
        let own = catalog.own_pictures();
        let has_pictures =
            |game: &dyn AnyGame| game.picture_names().iter().any(|name| !name.ends_with(".txt"));
        let (trimmed, whole): (Vec<_>, Vec<_>) = self
            .played
            .iter()
            .copied()
            .partition(|&game| has_pictures(game) && !self.has_any_board(game));
        let has_own = own.iter().next().is_some();
        let collected = config.collections.iter().flat_map(|each| catalog.puzzles(&each.order));
        let dailies = config
            .dailies
            .iter()
            .flat_map(|run| self.uploaded(run).iter().map(move |&date| catalog.day(run, date)));
        let fronts = self.lineups.iter().map(|lineup| &lineup.front);
        let exhibits = self.content.articles.iter().flat_map(|article| article.exhibits());
        let verified = collected.chain(dailies).chain(fronts).map(|puzzle| puzzle.puzzle());
        let mut puzzles: Vec<_> =
            verified.chain(exhibits.map(|exhibit| exhibit.puzzle())).collect();
        // Drawing a board to see its pictures is only worth it where some may be left out.
        puzzles.retain(|puzzle| has_own || trimmed.contains(&puzzle.game()));
        let mut gallery = shown_by(&puzzles, &trimmed, own)?;
        let embeds = self.content.articles.iter().flat_map(|article| &article.embeds);
        gallery.extend(gallery_of(embeds.filter_map(Embed::fragment), own)?);
        gallery.extend(notices(&gallery)?);
        for game in whole {
            gallery.extend(built_in(game));
        }
        Ok(gallery)
    }
}
