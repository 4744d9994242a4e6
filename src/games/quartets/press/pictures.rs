//! The built-in tiles' pictures as SVG files: `12.svg` in colour, and `12-black.svg` for black ink.

use crate::games::quartets::library::{picture_name, tiles};
use crate::kit::board::small_number;
use std::sync::{Arc, LazyLock};

const BLACK: &str = "-black.svg";
/// Their licence asks for its notice to go with every copy.
const NOTICE: &str = "LICENSE.txt";

/// A line for each tile, as `scripts/tiles.js` writes them: its name and its two drawings.
static LINES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../library/pictures.tsv").lines().collect());

/// The files that a site publishes: the pictures in colour, and their licence.
pub fn names() -> Vec<String> {
    in_colour().chain([NOTICE.to_owned()]).collect()
}

fn in_colour() -> impl Iterator<Item = String> {
    (0..).zip(tiles::NAMES.lines()).map(|(tile, _)| picture_name(tile))
}

/// The name of a built-in picture's form for black ink.
pub fn in_black(name: &str) -> String {
    name.replace(".svg", BLACK)
}

pub fn file(name: &str) -> Option<Arc<[u8]>> {
    if name == NOTICE {
        return Some(include_bytes!("../library/LICENSE")[..].into());
    }
    let (tile, column) = match name.strip_suffix(BLACK) {
        Some(tile) => (tile, 2),
        None => (name.strip_suffix(".svg")?, 1),
    };
    let drawing = LINES.get(small_number(tile)? as usize)?.split('\t').nth(column)?;
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 32 32\">\
         <!-- Fluent Emoji, copyright Microsoft Corporation, MIT licence -->{drawing}</svg>\n"
    );
    Some(svg.into_bytes().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::picture::drawing;

    #[test]
    fn every_tile_has_its_own_picture_in_both_inks() {
        let drawn = LINES.iter().map(|line| line.split('\t').next().unwrap());
        assert!(drawn.eq(tiles::NAMES.lines()), "run `node scripts/tiles.js`");
        for name in in_colour().flat_map(|name| [in_black(&name), name]) {
            assert!(drawing(&file(&name).unwrap()).unwrap().root().has_children(), "{name}");
        }
    }

    #[test]
    fn the_licence_is_published_with_the_pictures() {
        let notice = file(&names().pop().unwrap()).unwrap();
        assert!(str::from_utf8(&notice).unwrap().contains("Copyright (c) Microsoft Corporation"));
    }
}
