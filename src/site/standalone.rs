//! One puzzle as one playable file, which needs no other.

use super::board::{Boards, Data, Pictures};
use super::{assets, layout::html, styles};
use crate::catalog::gallery_of;
use crate::kit::Verified;
use crate::problem::Problem;
use crate::project::{Language, Theme};
use crate::scene::Gallery;
use askama::Template;
use serde_json::{Value, json};

#[derive(Template)]
#[template(path = "standalone.html")]
struct Standalone<'a> {
    language: &'a str,
    game: &'a str,
    title: &'a str,
    level: &'a str,
    style: String,
    board: String,
    rules: String,
    scripts: String,
}

/// A page with the puzzle, its player, its styles and its pictures inside it. `own` holds any of
/// the author's pictures that it shows.
pub fn standalone(
    puzzle: &Verified,
    language: &Language,
    own: &Gallery,
) -> Result<String, Problem> {
    let (game, words) = (puzzle.game(), &*language.words);
    let lesson = game.read_code(game.lesson().code)?.table(&[], None)?.draw();
    let gallery = gallery_of([&puzzle.table(&[], None)?.draw(), &lesson], own)?;
    let title = words.of(game.name(), "name");
    let data = json!({
        "words": assets::player_words(words, &[game.name()]),
        "lessons": assets::lessons(&[game]),
        "parcels": {},
        "pictures": gallery.iter().map(|(name, _)| (name, gallery.data_url(name))).collect::<Value>(),
        "daily": null,
    });
    let parcels =
        assets::parcel("site", &data) + &assets::parcel(game.name(), &assets::module(game.name()));
    let boards = Boards { words, pictures: Pictures::Inline(&gallery) };
    Ok(html(Standalone {
        language: &language.tag,
        game: game.name(),
        title,
        level: puzzle.level().map_or("", |level| words.of("level", level.name)),
        style: styles::sheet(&Theme::default()),
        board: boards.hero(puzzle, false, Data::new())?,
        rules: boards.rules(game),
        scripts: parcels.replace('\n', ";\n") + assets::shell(),
    }))
}
