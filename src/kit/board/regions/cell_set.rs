//! A set of cells as bits, so that a solver can ask about a whole row or region at once.

use crate::kit::Size;
use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

const WORDS: usize = 4;

/// Some cells of a board, by their indices. `a & b` is the cells in both, `a | b` those in either,
/// and `a - b` those in `a` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// The area of the largest board.
    pub const CAPACITY: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub fn only(cell: usize) -> Self {
        let part = |word| u64::from(word == cell / 64) << (cell % 64);
        Self([part(0), part(1), part(2), part(3)])
    }

    /// Every cell of a board.
    pub fn all(size: Size) -> Self {
        Self(array::from_fn(|word| match size.area().saturating_sub(64 * word) {
            cells @ 0..64 => (1 << cells) - 1,
            _ => u64::MAX,
        }))
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |bits, word| bits | word) == 0
    }

    /// Whether it shares a cell with `other`.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether it has two cells or more. This is quicker than counting them.
    #[inline]
    pub fn has_several(self) -> bool {
        // Two cells are either the same bit of two words, or two bits once the words are merged.
        let (merged, twice) = self
            .0
            .iter()
            .fold((0, 0), |(merged, twice), word| (merged | word, twice | merged & word));
        twice | merged & merged.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cell that comes first, row by row.
    #[inline]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    /// Its one cell, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    /// Its cells, row by row.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::only(cell))
    }
}

macro_rules! word_by_word {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl $Op for CellSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let (combine, a, b): (fn(u64, u64) -> u64, _, _) = ($combine, self.0, other.0);
                Self([
                    combine(a[0], b[0]),
                    combine(a[1], b[1]),
                    combine(a[2], b[2]),
                    combine(a[3], b[3]),
                ])
            }
        }

        impl $Assign for CellSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Rng, size};
    use std::collections::BTreeSet;

    #[test]
    fn it_agrees_with_a_plain_set() {
        let mut rng = Rng::new(1);
        for round in 0..2000 {
            // Few different bits, so that cells often share one in different words.
            let mut draw =
                || (0..round % 5).map(|_| rng.below(4) * 64 + rng.below(4) * 21).collect();
            let (a, b): (BTreeSet<usize>, BTreeSet<usize>) = (draw(), draw());
            let [x, y]: [CellSet; 2] = [&a, &b].map(|cells| cells.iter().copied().collect());
            assert!((x & y).iter().eq(&a & &b) && (x | y).iter().eq(&a | &b));
            assert!((x - y).iter().eq(&a - &b));
            assert_eq!((x.count(), x.first()), (a.len(), a.first().copied()));
            assert_eq!(x.last(), a.last().copied());
            assert_eq!((x.has_several(), x.is_within(y)), (a.len() > 1, a.is_subset(&b)));
        }
        assert!(CellSet::all(size(9, 9)).iter().eq(0..81));
        assert_eq!(CellSet::all(size(16, 16)).count(), CellSet::CAPACITY);
    }
}
