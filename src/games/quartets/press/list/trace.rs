//! Finds a locked group again in a list that has since been sorted, added to or mended, and never
//! takes another for one that has gone.

use super::entry::Entry;
use crate::games::quartets::group::Group;
use crate::project::list::folded;
use std::fmt;
use xxhash_rust::xxh3::xxh3_64;

/// The [likeness](Trace::likeness) of an entry with the name and all four tiles.
const SAME: usize = 5;

/// A short hash of a name or a label.
pub fn print(text: &str) -> u16 {
    xxh3_64(folded(text).as_bytes()) as u16
}

fn sum(prints: impl Iterator<Item = u16>) -> u16 {
    prints.fold(0, u16::wrapping_add)
}

/// What the lock keeps of one group.
pub struct Trace {
    /// Its place in the list when it was dealt.
    pub number: usize,
    /// The print of the label in each of its slots.
    pub tiles: [u16; 4],
    /// The first locks lack this.
    context: Option<Context>,
}

#[derive(Clone, Copy)]
struct Context {
    name: u16,
    /// The sum of the prints of its theme's other tiles.
    spares: u16,
    /// The likeness of the most similar other theme. One that is no more alike may be that theme.
    rival: usize,
}

impl Trace {
    /// The trace of a group that was dealt from `entry`, as yet without rivals.
    pub fn new(number: usize, entry: &Entry, group: &Group) -> Self {
        let tiles = group.faces.each_ref().map(|face| print(&face.label));
        let spares = sum(entry.prints.iter().copied()).wrapping_sub(sum(tiles.into_iter()));
        Self {
            number,
            tiles,
            context: Some(Context { name: print(&group.name), spares, rival: 0 }),
        }
    }

    pub fn note_rivals<'a>(&mut self, entries: impl Iterator<Item = &'a Entry>) {
        let rival = entries.map(|entry| self.likeness(entry)).filter(|&alike| alike < SAME).max();
        if let Some(context) = &mut self.context {
            context.rival = rival.unwrap_or_default();
        }
    }

    fn has_name_of(&self, entry: &Entry) -> bool {
        self.context.is_some_and(|context| context.name == print(&entry.name))
    }

    /// One for each of its tiles that `entry` has, and one for its name.
    pub fn likeness(&self, entry: &Entry) -> usize {
        let shared = self.tiles.iter().filter(|tile| entry.prints.contains(tile)).count();
        shared + usize::from(self.has_name_of(entry))
    }

    /// If the entry at `number` is this group, the place in it of each slot's tile.
    pub fn recognise(&self, number: usize, entry: &Entry) -> Option<[usize; 4]> {
        let (likeness, has_stayed) = (self.likeness(entry), number == self.number);
        let is_like_enough = match self.context {
            None => likeness + usize::from(has_stayed) >= 3,
            Some(Context { rival, .. }) => {
                likeness > rival
                    && likeness + usize::from(has_stayed || self.has_name_of(entry)) >= 4
            }
        };
        if is_like_enough { self.places(entry) } else { None }
    }

    /// Mended tiles take what is left, in order. In a longer theme, what is left may also be a tile
    /// that was never dealt, and that must not stand in for one that was deleted.
    fn places(&self, entry: &Entry) -> Option<[usize; 4]> {
        let mut left: Vec<usize> = (0..entry.prints.len()).collect();
        let known = self.tiles.map(|tile| {
            let found = left.iter().position(|&place| entry.prints[place] == tile)?;
            Some(left.remove(found))
        });
        let missing = known.iter().filter(|place| place.is_none()).count();
        let spares = self.context.map_or(0, |context| context.spares);
        let all_left = sum(left.iter().map(|&place| entry.prints[place]));
        if missing == 1 {
            left.retain(|&place| all_left.wrapping_sub(entry.prints[place]) == spares);
        } else if missing > 1 && spares != 0 {
            return None;
        }
        if missing > 0 && left.len() != missing {
            return None;
        }
        Some(known.map(|place| place.unwrap_or_else(|| left.remove(0))))
    }

    pub fn read(text: &str) -> Option<Self> {
        let (number, digits) = text.split_once('_')?;
        let four =
            |index: usize| u16::from_str_radix(digits.get(4 * index..4 * index + 4)?, 16).ok();
        let context = match digits.len() {
            16 => None,
            25 => {
                let rival = digits.get(24..)?.parse().ok()?;
                Some(Context { name: four(4)?, spares: four(5)?, rival })
            }
            _ => return None,
        };
        let tiles = [four(0)?, four(1)?, four(2)?, four(3)?];
        Some(Self { number: number.parse::<u16>().ok()?.into(), tiles, context })
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}_", self.number)?;
        self.tiles.iter().try_for_each(|tile| write!(out, "{tile:04x}"))?;
        match self.context {
            Some(Context { name, spares, rival }) => write!(out, "{name:04x}{spares:04x}{rival}"),
            None => Ok(()),
        }
    }
}
