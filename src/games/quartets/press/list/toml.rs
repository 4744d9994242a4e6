//! A list as TOML: a `[[group]]` table for each group.

use super::{Row, Typed};
use crate::problem::{Problem, Source};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, alias = "groups")]
    group: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    name: String,
    tiles: Spanned<Vec<Spanned<Tile>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a tile is text, or { name = \"…\", picture = \"…\" }")]
enum Tile {
    Text(String),
    Number(#[expect(dead_code, reason = "it is shown as it was typed")] f64),
    Named { name: String, picture: String },
}

pub fn rows(source: &Source) -> Result<Vec<Row>, Problem> {
    let file: File = toml::from_str(source.text()).map_err(|error| {
        Problem::new(error.message().trim())
            .hint("write each group as `[[group]]`, `name = \"…\"` and `tiles = [\"…\", …]`")
            .at(&error.span().map_or_else(|| source.whole(), |span| source.place(span)))
    })?;
    let typed = |tile: Spanned<Tile>| match (tile.span(), tile.into_inner()) {
        (_, Tile::Text(text)) => Typed::Plain(text),
        (span, Tile::Number(_)) => Typed::Plain(source.text()[span].to_owned()),
        (_, Tile::Named { name, picture }) => Typed::Named { name, picture },
    };
    let row = |group: Group| Row {
        name: group.name,
        place: source.place(group.tiles.span()),
        tiles: group.tiles.into_inner().into_iter().map(typed).collect(),
    };
    Ok(file.group.into_iter().map(row).collect())
}
