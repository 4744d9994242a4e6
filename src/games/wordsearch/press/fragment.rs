//! Any letters as a figure, with a dot for an empty cell. The words listed under them are ringed.

use super::notation;
use super::record::{too_short, wrong_count};
use crate::games::wordsearch::board::{Board, Found, MOST_WORDS, Word, is_showable};
use crate::games::wordsearch::draw;
use crate::kit::Fragment;
use crate::problem::{Problem, excerpt};

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let record = notation::read_record(text);
    let size = Fragment::checked(record.size()?)?;
    let texts = [&record.letters[..], &record.bank, std::slice::from_ref(&record.title)].concat();
    if let Some(text) = texts.iter().find(|text| !is_showable(text)) {
        return Err(Problem::new(format!("\"{}\" cannot be shown in a figure", excerpt(text)))
            .hint("shorten it, and use ordinary letters"));
    }
    let words = record.bank.into_iter().zip(record.words).filter(|(_, spelt)| !spelt.is_empty());
    let mut board = Board {
        size,
        letters: record.letters.concat().replace('.', " ").chars().collect(),
        title: record.title,
        words: words.map(|(shown, spelt)| Word::new(shown, spelt.chars().collect())).collect(),
    };
    if let Some(word) = board.words.iter().find(|word| word.spelt.len() < 2) {
        return Err(too_short(&word.shown));
    }
    if board.words.len() > MOST_WORDS {
        return Err(wrong_count(board.words.len()));
    }
    board.find_words();
    let found = Found(board.words.iter().map(|word| word.places.first().copied()).collect());
    Ok(Fragment { scene: draw::screen(&board, &found, None), layout: draw::layout(&board) })
}
