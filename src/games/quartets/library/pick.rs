//! Chooses a fair set of built-in groups for a board.

use super::groups::{FAMILIES, OVERLAPS, RATINGS, TILES};
use super::tiles::{self, Tile};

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

/// The groups that have been chosen for a board.
struct Chosen {
    numbers: Vec<usize>,
    /// By tile: whether one of them shows it, and whether it fits one of them.
    is_shown: [bool; tiles::COUNT],
    is_claimed: [bool; tiles::COUNT],
}

impl Chosen {
    const NONE: Self = Self {
        numbers: Vec::new(),
        is_shown: [false; tiles::COUNT],
        is_claimed: [false; tiles::COUNT],
    };

    fn add(&mut self, group: usize) {
        self.numbers.push(group);
        TILES[group].iter().for_each(|&tile| self.is_shown[tile as usize] = true);
        claims(group).for_each(|&tile| self.is_claimed[tile as usize] = true);
    }

    /// Whether a tile of `group` fits one of them, or a tile of theirs fits it.
    fn overlap(&self, group: usize) -> bool {
        TILES[group].iter().any(|&tile| self.is_claimed[tile as usize])
            || claims(group).any(|&tile| self.is_shown[tile as usize])
    }
}

/// Every tile that fits a group, its own four first.
pub fn claims(group: usize) -> impl Iterator<Item = &'static Tile> {
    let kin = FAMILIES[group].iter().flat_map(|family| family.tiles());
    TILES[group].iter().chain(OVERLAPS[group]).chain(kin)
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
    let mut chosen = Chosen::NONE;
    // The slyest go first: they overlap most, and would seldom fit round the others.
    for row in 0..rows {
        let wanted = ((slyness + 7 - row * 8 / rows) / 4).saturating_sub(1).min(HARDNESSES - 1);
        let fits = |&number: &usize| !chosen.overlap(number);
        // Where the last fresh groups all overlap, one a little harder or easier beats a repeat.
        let stand_in = || {
            fresh(wanted).find(|number| !chosen.numbers.contains(number))?;
            let mut nearest = (0..HARDNESSES).filter(|hardness| hardness.abs_diff(wanted) == 1);
            nearest.find_map(|hardness| fresh(hardness).find(fits))
        };
        let next = fresh(wanted)
            .find(fits)
            .or_else(stand_in)
            .or_else(|| in_order(wanted).find(fits))
            .or_else(|| (0..HARDNESSES).find_map(|hardness| in_order(hardness).find(fits)));
        if let Some(number) = next {
            chosen.add(number);
        }
    }
    chosen.numbers
}
