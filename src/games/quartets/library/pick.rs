//! Chooses a fair set of built-in groups for a board.

use super::groups::{FAMILIES, OVERLAPS, RATINGS, TILES};

/// How hard a group is to spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rating {
    /// A kind of thing: fruit.
    Plain,
    /// A theme: a birthday party.
    Tricky,
    /// As hard as `Tricky`, and lost in black ink.
    Colour,
    /// A feature: things that melt.
    Sly,
    /// As hard as `Sly`, and lost in translation: things with keys.
    Pun,
}

impl Rating {
    fn hardness(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Tricky | Self::Colour => 1,
            Self::Sly | Self::Pun => 2,
        }
    }
}

pub fn rating(number: usize) -> Rating {
    RATINGS[number]
}

/// The groups that work with or without colour, and in English or in another language.
pub fn usable(in_colour: bool, in_english: bool) -> Vec<usize> {
    let works = |&number: &usize| match rating(number) {
        Rating::Colour => in_colour,
        Rating::Pun => in_english,
        _ => true,
    };
    (0..RATINGS.len()).filter(works).collect()
}

/// Whether a tile of either group fits the other.
pub fn overlap(a: usize, b: usize) -> bool {
    let claims = |group: usize, other: usize| {
        let fits = |tile| {
            TILES[group].contains(tile)
                || OVERLAPS[group].contains(tile)
                || FAMILIES[group].iter().any(|family| family.tiles().contains(tile))
        };
        TILES[other].iter().any(fits)
    };
    claims(a, b) || claims(b, a)
}

/// The earliest groups of `order` that make a board, no two of which overlap. Each step of
/// `slyness` makes one of eight groups harder: at 0 all are plain, and sly ones come in from 5.
pub fn groups(
    order: &[usize],
    rows: usize,
    slyness: usize,
    is_fresh: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    let mut chosen = Vec::new();
    // The slyest go first: they overlap most, and would seldom fit round the others.
    for row in 0..rows {
        let wanted = ((slyness + 7 - row * 8 / rows) / 4).saturating_sub(1).min(2);
        let off_by = |number: usize| rating(number).hardness().abs_diff(wanted);
        let fits = |number: usize| !chosen.iter().any(|&other| overlap(number, other));
        let first =
            |test: &dyn Fn(usize) -> bool| order.iter().copied().find(|&number| test(number));
        let is_ideal = |number| off_by(number) == 0 && is_fresh(number);
        // Where the last fresh groups all overlap, one a little harder or easier beats a repeat.
        let stand_in = || {
            first(&|number| is_ideal(number) && !chosen.contains(&number))?;
            first(&|number| off_by(number) == 1 && is_fresh(number) && fits(number))
        };
        let next = first(&|number| is_ideal(number) && fits(number))
            .or_else(stand_in)
            .or_else(|| first(&|number| off_by(number) == 0 && fits(number)))
            .or_else(|| first(&fits));
        chosen.extend(next);
    }
    chosen
}
