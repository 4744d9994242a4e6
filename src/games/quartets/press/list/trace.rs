//! Finds a locked group again in a list that has since been sorted, added to or mended.

use crate::games::quartets::group::Group;
use crate::games::quartets::press::wording::folded;
use xxhash_rust::xxh3::xxh3_64;

/// A short hash of the label in each of a group's slots.
pub type Prints = [u16; 4];

/// One tile in common may be a word that two groups happen to share, or a clash of hashes.
const ENOUGH_TO_MOVE: usize = 2;

pub fn prints(group: &Group) -> Prints {
    group.faces.each_ref().map(|face| xxh3_64(folded(&face.label).as_bytes()) as u16)
}

/// What the lock keeps of one group.
pub struct Trace {
    /// Its place in the list when it was dealt.
    pub number: usize,
    pub prints: Prints,
}

impl Trace {
    /// How many of its tiles a group has.
    pub fn shared(&self, group: &Prints) -> usize {
        self.prints.iter().filter(|print| group.contains(print)).count()
    }

    /// Its place in a list now: that of the group with most of its tiles. The old place wins a tie,
    /// and stands if no group is much like it, so that a group can be rewritten where it is.
    pub fn find(&self, list: impl Iterator<Item = Prints>) -> usize {
        let shares = list.map(|group| self.shared(&group)).enumerate();
        let likely = shares.filter(|&(_, shared)| shared >= ENOUGH_TO_MOVE);
        let best = likely.max_by_key(|&(number, shared)| (shared, number == self.number));
        best.map_or(self.number, |(number, _)| number)
    }

    /// For each of its slots, that tile's slot in `group`. Mended tiles take what is left, in order.
    pub fn slots(&self, group: &Prints) -> [usize; 4] {
        let mut free = vec![0, 1, 2, 3];
        let mut claim = |print| free.extract_if(.., |slot| group[*slot] == print).next();
        let known = self.prints.map(&mut claim);
        known.map(|slot| slot.unwrap_or_else(|| free.remove(0)))
    }
}
