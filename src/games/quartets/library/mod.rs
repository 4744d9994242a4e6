//! The built-in groups and their pictures.

mod families;
pub(super) mod groups;
pub mod pick;
pub(super) mod tiles;

use super::group::{Face, Group};
use std::sync::{Arc, LazyLock};

/// The words that carry the names to the browser, one a line in the order of their numbers.
pub const TILE_NAMES: &str = "library.tiles";
pub const GROUP_NAMES: &str = "library.groups";
/// A word that the browser has only where plays on English words work.
pub const HAS_PUNS: &str = "library.puns";

/// Every built-in group, by number. At build time they are named as records name them, and in the
/// browser in the page's words.
pub fn all() -> &'static [Arc<Group>] {
    static ALL: LazyLock<Vec<Arc<Group>>> =
        LazyLock::new(|| named(word(TILE_NAMES), word(GROUP_NAMES)));
    &ALL
}

pub fn has_puns() -> bool {
    !word(HAS_PUNS).is_empty()
}

#[cfg(not(feature = "press"))]
fn word(key: &str) -> &'static str {
    crate::words::of_page().find(key).unwrap_or_default()
}

#[cfg(feature = "press")]
fn word(key: &str) -> &'static str {
    static LABELS: LazyLock<String> = LazyLock::new(|| tiles::NAMES.replace('_', " "));
    match key {
        TILE_NAMES => &LABELS,
        GROUP_NAMES => groups::NAMES,
        _ => "yes",
    }
}

fn named(tile_names: &str, group_names: &str) -> Vec<Arc<Group>> {
    let (labels, mut names) = (Vec::from_iter(tile_names.split('\n')), group_names.split('\n'));
    let face = |tile: tiles::Tile| Face {
        label: labels.get(tile as usize).copied().unwrap_or_default().to_owned(),
        picture: Some(picture_name(tile as u32)),
    };
    let group = |(number, tiles): (usize, &[_; 4])| {
        let name = names.next().unwrap_or_default().to_owned();
        Arc::new(Group { name, faces: tiles.map(face), number: Some(number) })
    };
    groups::TILES.iter().enumerate().map(group).collect()
}

pub fn picture_name(tile: u32) -> String {
    tile.to_string() + ".svg"
}
