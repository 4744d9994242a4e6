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

/// Plain, tricky and sly.
pub const HARDNESSES: usize = 3;

impl Rating {
    fn hardness(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Tricky | Self::Colour => 1,
            Self::Sly | Self::Pun => 2,
        }
    }
}

#[cfg(feature = "press")]
pub fn rating(number: usize) -> Rating {
    RATINGS[number]
}

/// The groups of each hardness that work with or without colour, and in or outside English.
pub fn usable(in_colour: bool, in_english: bool) -> [Vec<usize>; HARDNESSES] {
    let mut usable: [Vec<usize>; HARDNESSES] = Default::default();
    for (number, &rating) in RATINGS.iter().enumerate() {
        if (in_colour || rating != Rating::Colour) && (in_english || rating != Rating::Pun) {
            usable[rating.hardness()].push(number);
        }
    }
    usable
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

/// The earliest groups that make a board, no two of which overlap. `in_order` gives the groups of a
/// hardness, with the fresh ones first. Each step of `slyness` makes one of eight groups harder: at
/// 0 all are plain, and sly ones come in from 5.
pub fn groups<Order: Iterator<Item = usize>>(
    in_order: impl Fn(usize) -> Order,
    is_fresh: impl Fn(usize) -> bool,
    rows: usize,
    slyness: usize,
) -> Vec<usize> {
    let fresh = |hardness| in_order(hardness).take_while(|&number| is_fresh(number));
    let mut chosen = Vec::new();
    // The slyest go first: they overlap most, and would seldom fit round the others.
    for row in 0..rows {
        let wanted = ((slyness + 7 - row * 8 / rows) / 4).saturating_sub(1).min(HARDNESSES - 1);
        let fits = |&number: &usize| !chosen.iter().any(|&other| overlap(number, other));
        // Where the last fresh groups all overlap, one a little harder or easier beats a repeat.
        let stand_in = || {
            fresh(wanted).find(|number| !chosen.contains(number))?;
            let mut nearest = (0..HARDNESSES).filter(|hardness| hardness.abs_diff(wanted) == 1);
            nearest.find_map(|hardness| fresh(hardness).find(fits))
        };
        let next = fresh(wanted)
            .find(fits)
            .or_else(stand_in)
            .or_else(|| in_order(wanted).find(fits))
            .or_else(|| (0..HARDNESSES).find_map(|hardness| in_order(hardness).find(fits)));
        chosen.extend(next);
    }
    chosen
}
