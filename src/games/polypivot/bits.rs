//! Sets of small numbers as bits, and a tally of how many sets hold each number.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, PartialEq)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(numbers: impl Iterator<Item = usize>) -> Self {
        let mut bits = Self::NONE;
        for number in numbers {
            bits.0[number / 64] |= 1 << (number % 64);
        }
        bits
    }

    /// Every number below `end`.
    pub fn below(end: usize) -> Self {
        Self(from_fn(|word| ((1u128 << end.saturating_sub(64 * word).min(64)) - 1) as u64))
    }

    /// Every number with `by` added. Those that the new set cannot hold are lost.
    #[must_use]
    pub fn shifted<const NEW: usize>(&self, by: isize) -> Bits<NEW> {
        let word = |index: isize| u128::from(self.0.get(index as usize).copied().unwrap_or(0));
        Bits(from_fn(|index| {
            let from = index as isize - (by >> 6);
            ((word(from) << 64 | word(from - 1)) << (by & 63) >> 64) as u64
        }))
    }

    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[cfg(feature = "press")]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let words = self.0.into_iter().enumerate();
        words.flat_map(|(index, word)| {
            crate::kit::logic::members(word).map(move |bit| 64 * index + bit)
        })
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// A counter for every number at once: each binary digit of the counts is a set of its own.
pub struct Tally<const WORDS: usize> {
    /// Ones, twos and fours.
    digits: [Bits<WORDS>; 3],
    /// The numbers counted eight times or more.
    many: Bits<WORDS>,
}

impl<const WORDS: usize> Tally<WORDS> {
    pub fn of<T>(items: &[T], set: impl Fn(&T) -> Bits<WORDS>) -> Self {
        let (pairs, odd) = items.as_chunks();
        let [mut twos, mut fours, mut many] = [Bits::NONE; 3];
        let mut ones = odd.first().map_or(Bits::NONE, &set);
        // Adding two sets at once carries into the twos only once.
        for [a, b] in pairs {
            let (a, b) = (set(a), set(b));
            let carry = (a & b) | ((a ^ b) & ones);
            many = many | (fours & twos & carry);
            (ones, twos, fours) = (ones ^ a ^ b, twos ^ carry, fours ^ (twos & carry));
        }
        Self { digits: [ones, twos, fours], many }
    }

    /// The least count `among` some numbers, with those that have it. Counts stop at eight.
    pub fn rarest(&self, among: Bits<WORDS>) -> (u32, Bits<WORDS>) {
        let (mut count, mut rarest) = (0, among & !self.many);
        if rarest.is_empty() {
            return (8, among);
        }
        for &digit in self.digits.iter().rev() {
            let lower = rarest & !digit;
            (count, rarest) =
                if lower.is_empty() { (2 * count + 1, rarest) } else { (2 * count, lower) };
        }
        (count, rarest)
    }
}
