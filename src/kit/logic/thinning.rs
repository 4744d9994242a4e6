//! Takes clues from a puzzle for as long as it can do without them.

/// What a solver knows of a board that is given its clues a few at a time.
pub trait Clued: Clone {
    type Clue: Copy;

    /// Takes in some clues, and reasons as far as it can.
    fn give(&mut self, clues: &[Self::Clue]);

    /// Whether all that a clue could say is known.
    fn has_outgrown(&self, clue: Self::Clue) -> bool;
}

/// Those of `clues` that `known` cannot be solved without.
///
/// Each half is thinned with the other half given: the first with all of the second, and the second
/// with what is left of the first. So whatever follows from the clues outside a half is worked out
/// once for that half, and not once for each of its clues.
pub fn needed_clues<K: Clued>(mut known: K, clues: &[K::Clue]) -> Vec<K::Clue> {
    let mut clues = clues.to_vec();
    clues.retain(|&clue| !known.has_outgrown(clue));
    if clues.len() < 2 {
        return clues;
    }
    let (first, second) = clues.split_at(clues.len() / 2);
    let mut with_second = known.clone();
    with_second.give(second);
    let mut needed = needed_clues(with_second, first);
    if !needed.is_empty() {
        known.give(&needed);
    }
    needed.extend(needed_clues(known, second));
    needed
}
