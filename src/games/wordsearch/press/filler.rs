//! The letters that fill a grid's spare cells.

use super::spelling::base_language;
use crate::games::wordsearch::board::Word;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ";

/// About how often each of those letters comes in a thousand, once accents are folded.
const FREQUENCIES: [(&str, [u8; 27]); 4] = [
    (
        "en",
        [
            82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10,
            24, 2, 20, 1, 0,
        ],
    ),
    (
        "de",
        [
            69, 19, 27, 51, 174, 17, 30, 46, 66, 3, 14, 34, 25, 98, 30, 7, 1, 70, 79, 62, 49, 8,
            19, 1, 1, 11, 0,
        ],
    ),
    (
        "es",
        [
            120, 22, 40, 50, 126, 7, 18, 7, 70, 5, 1, 50, 32, 67, 95, 25, 9, 69, 80, 46, 41, 11, 1,
            2, 10, 5, 3,
        ],
    ),
    (
        "fr",
        [
            82, 9, 33, 37, 167, 11, 9, 9, 76, 8, 1, 55, 30, 71, 58, 25, 14, 67, 79, 72, 64, 18, 1,
            4, 7, 3, 0,
        ],
    ),
];

/// Letters, each as often as it should come up.
pub type Bag = Vec<char>;

/// The bag of a language whose frequencies are known.
pub fn of_language(language: &str) -> Option<Bag> {
    let (_, counts) = FREQUENCIES.iter().find(|(known, _)| *known == base_language(language))?;
    let copies = |(letter, &count): (char, &u8)| std::iter::repeat_n(letter, count.into());
    Some(ALPHABET.chars().zip(counts).flat_map(copies).collect())
}

pub fn of_words<'a>(words: impl IntoIterator<Item = &'a Word>) -> Bag {
    words.into_iter().flat_map(|word| &word.spelt).copied().collect()
}

/// Whether the words would hide among a language's letters. Greek ones, or digits, would not.
pub fn are_latin(words: &[Word]) -> bool {
    words
        .iter()
        .flat_map(|word| &word.spelt)
        .all(|&letter| letter.is_ascii_uppercase() || letter == 'Ñ')
}
