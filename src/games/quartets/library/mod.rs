//! The built-in groups and their pictures, and how a fair set of them is chosen for a board.

mod groups;
#[cfg(feature = "press")]
pub mod pictures;
mod tiles;

use super::choose::choose;
use super::group::{Face, Group};
use crate::kit::Rng;
use std::sync::{Arc, LazyLock};

/// How hard a group is to spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rating {
    /// A kind of thing: fruit.
    Plain,
    /// A theme: a birthday party.
    Tricky,
    /// As hard as `Tricky`, and lost in black ink.
    Colour,
    /// A feature or a play on words: things with keys.
    Sly,
}

/// Every built-in group, by number.
pub fn all() -> &'static [Arc<Group>] {
    static ALL: LazyLock<Vec<Arc<Group>>> = LazyLock::new(|| {
        let names: Vec<&str> = tiles::NAMES.split('\n').collect();
        let face = |tile: tiles::Tile| Face {
            label: names[tile as usize].chars().map(|c| if c == '_' { ' ' } else { c }).collect(),
            picture: Some(picture_name(tile as u32)),
        };
        let group = |(number, (name, tiles)): (usize, (&str, &[_; 4]))| {
            Arc::new(Group { name: name.to_owned(), faces: tiles.map(face), number: Some(number) })
        };
        groups::NAMES.split('\n').zip(groups::TILES).enumerate().map(group).collect()
    });
    &ALL
}

fn picture_name(tile: u32) -> String {
    tile.to_string() + ".svg"
}

pub fn rating(number: usize) -> Rating {
    groups::RATINGS[number]
}

/// Whether a tile of either group fits the other.
pub fn overlap(a: usize, b: usize) -> bool {
    let claims = |group: usize, other: usize| {
        let fits =
            |tile| groups::TILES[group].contains(tile) || groups::OVERLAPS[group].contains(tile);
        groups::TILES[other].iter().any(fits)
    };
    claims(a, b) || claims(b, a)
}

/// Groups for a board, no two of which overlap. Each step of `slyness` makes one of eight groups
/// harder: at 0 all are plain, and sly ones come in from 5.
pub fn pick(rows: usize, slyness: usize, colour: bool, rng: &mut Rng) -> Option<Vec<Arc<Group>>> {
    let rank = |number| match rating(number) {
        Rating::Plain => 0,
        Rating::Tricky | Rating::Colour => 1,
        Rating::Sly => 2,
    };
    let wanted = |row: usize| ((slyness + 7 - row * 8 / rows) / 4).saturating_sub(1).min(2);
    // The slyest go first: they overlap most, and would seldom fit round the others.
    let mut order = Vec::new();
    for each in (0..3).rev() {
        let start = order.len();
        let usable = |&number: &usize| colour || rating(number) != Rating::Colour;
        order.extend((0..all().len()).filter(|&number| rank(number) == each).filter(usable));
        rng.shuffle(&mut order[start..]);
    }
    let chosen = choose(&order, rows, &|chosen, next| {
        rank(next) == wanted(chosen.len()) && !chosen.iter().any(|&other| overlap(next, other))
    })?;
    Some(chosen.iter().map(|&number| all()[number].clone()).collect())
}
