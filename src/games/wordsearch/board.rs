//! The grid and its words, where each word lies, and which have been found.

use super::run::{DIRECTIONS, Run, onward};
use crate::kit::{Cell, Size};
use crate::words::Phrase;
use std::ops::RangeInclusive;

/// The lengths that a board's sides may have. Those under 6 are only for boards written by hand.
pub const SIDES: RangeInclusive<i32> = 2..=30;
pub const MOST_WORDS: usize = 120;
/// The most characters in a title, or in a word as it is shown.
pub const LONGEST_TEXT: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    /// Row by row.
    pub letters: Vec<char>,
    /// It may be empty.
    pub title: String,
    /// In the order of the bank.
    pub words: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// As the author typed it, for the bank.
    pub shown: String,
    /// As the grid has it.
    pub spelt: Vec<char>,
    /// Where it may be found. A generated board has one place for each word.
    pub places: Vec<Run>,
}

impl Word {
    pub const fn new(shown: String, spelt: Vec<char>) -> Self {
        Self { shown, spelt, places: Vec::new() }
    }

    fn is_palindrome(&self) -> bool {
        self.spelt.iter().eq(self.spelt.iter().rev())
    }

    /// Whether it is the same as another word, read either way.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.spelt == other.spelt || self.spelt.iter().eq(other.spelt.iter().rev())
    }
}

/// Why a grid and some words are not a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Size,
    Count,
    /// A title, a word or a letter is too long, or is not something that can be shown.
    Text,
    /// The word at this place has fewer than two letters.
    Short(usize),
    Twins(usize, usize),
}

pub fn is_showable(text: &str) -> bool {
    text.chars().count() <= LONGEST_TEXT
        && !text.contains(|letter: char| {
            letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
        })
}

const OPENINGS: usize = 32 * 32;
const _: () = assert!(MOST_WORDS <= u128::BITS as usize);

/// A number below [`OPENINGS`] for two letters. Few pairs of one alphabet share theirs.
const fn opening(first: char, second: char) -> usize {
    first as usize % 32 * 32 + second as usize % 32
}

impl Board {
    /// Checks all that it is given, and finds the words.
    pub fn new(
        size: Size,
        letters: Vec<char>,
        title: String,
        words: Vec<Word>,
    ) -> Result<Self, Flaw> {
        if !size.is_within(&SIDES) || letters.len() != size.area() {
            return Err(Flaw::Size);
        }
        if !(1..=MOST_WORDS).contains(&words.len()) {
            return Err(Flaw::Count);
        }
        let is_letter =
            |letter: &char| *letter > ' ' && is_showable(letter.encode_utf8(&mut [0; 4]));
        if !is_showable(&title) || !letters.iter().all(is_letter) {
            return Err(Flaw::Text);
        }
        for (index, word) in words.iter().enumerate() {
            if word.spelt.len() < 2 {
                return Err(Flaw::Short(index));
            }
            if word.shown.is_empty() || word.spelt.len() > LONGEST_TEXT || !is_showable(&word.shown)
            {
                return Err(Flaw::Text);
            }
            if let Some(twin) = words[..index].iter().position(|other| other.is_twin_of(word)) {
                return Err(Flaw::Twins(twin, index));
            }
        }
        let mut board = Self { size, letters, title, words };
        board.find_words();
        Ok(board)
    }

    pub fn letter(&self, at: Cell) -> char {
        self.letters[self.size.index(at)]
    }

    /// Gives each word its places. One inside a longer word counts only if it has no other.
    pub fn find_words(&mut self) {
        let runs = self.runs();
        for (word, own) in self.words.iter_mut().zip(&runs) {
            let is_hidden = |run: Run| {
                runs.iter()
                    .flatten()
                    .any(|&other| other.length() > run.length() && run.is_within(other))
            };
            word.places.clone_from(own);
            if own.len() > 1 && !own.iter().all(|&run| is_hidden(run)) {
                word.places.retain(|&run| !is_hidden(run));
            }
        }
    }

    /// For each word, every run that spells it. A palindrome is read only one way.
    fn runs(&self) -> Vec<Vec<Run>> {
        // Words are looked up by their first two letters, so that the grid is read once for all.
        let mut by_opening = [0_u128; OPENINGS];
        for (index, word) in self.words.iter().enumerate() {
            by_opening[opening(word.spelt[0], word.spelt[1])] |= 1 << index;
        }
        let mut runs = vec![Vec::new(); self.words.len()];
        for from in self.size.cells() {
            for (way, &direction) in DIRECTIONS.iter().enumerate() {
                let second = onward(from, direction, 1);
                if !self.size.contains(second) {
                    continue;
                }
                let mut likely = by_opening[opening(self.letter(from), self.letter(second))];
                while likely != 0 {
                    let index = likely.trailing_zeros() as usize;
                    likely -= 1 << index;
                    let word = &self.words[index];
                    let run = Run::new(from, direction, word.spelt.len());
                    if self.size.contains(run.to)
                        && self.spells(run, word)
                        && (way < 4 || !word.is_palindrome())
                    {
                        runs[index].push(run);
                    }
                }
            }
        }
        runs
    }

    fn spells(&self, run: Run, word: &Word) -> bool {
        run.cells().map(|at| self.letter(at)).eq(word.spelt.iter().copied())
    }
}

/// For each word of the bank, where it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Found(pub Vec<Option<Run>>);

impl Found {
    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The words that are still to be found.
    pub fn missing<'a>(&self, board: &'a Board) -> impl Iterator<Item = &'a Word> {
        board.words.iter().zip(&self.0).filter(|(_, run)| run.is_none()).map(|(word, _)| word)
    }

    /// Takes a run that spells a word of the bank, from either end.
    pub fn add(&mut self, board: &Board, run: Run) -> Result<(), Phrase> {
        if !board.size.contains(run.from) || !board.size.contains(run.to) || !run.is_straight() {
            return Err(Phrase::key("wordsearch.not-straight"));
        }
        for (word, found) in board.words.iter().zip(&mut self.0) {
            let place = word.places.iter().find(|&&place| place == run || place == run.reversed());
            let refusal = match place {
                Some(_) if found.is_some() => "wordsearch.found-already",
                Some(&place) => {
                    *found = Some(place);
                    return Ok(());
                }
                None if board.spells(run, word) || board.spells(run.reversed(), word) => {
                    "wordsearch.inside"
                }
                None => continue,
            };
            return Err(Phrase::key(refusal).with(word.shown.clone()));
        }
        Err(Phrase::key("wordsearch.not-listed"))
    }
}
