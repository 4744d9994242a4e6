//! A word search as bits: its size, its title, the letters that it uses, its grid and its words.

use super::board::{Board, LONGEST_TEXT, MOST_WORDS, Word};
use crate::kit::code::{Reader, Writer};
use crate::kit::size;

const SIDE_BITS: u32 = 5;
/// Most words are shown as they are spelt, with this many capitals, and need no text of their own.
const CAPITALS: [usize; 3] = [0, 1, LONGEST_TEXT];

fn with_capitals(spelt: &[char], capitals: usize) -> String {
    let case = |(place, letter): (usize, &char)| {
        if place < capitals { *letter } else { letter.to_ascii_lowercase() }
    };
    spelt.iter().enumerate().map(case).collect()
}

fn put_text(text: &str, out: &mut Writer) {
    out.put_number(text.chars().count() as u32);
    for letter in text.chars() {
        out.put(letter.is_ascii().into(), 1);
        out.put(letter.into(), if letter.is_ascii() { 7 } else { 21 });
    }
}

fn take_text(bits: &mut Reader) -> Option<String> {
    let mut text = String::new();
    for _ in 0..bits.take_number()? {
        let width = if bits.take(1)? == 1 { 7 } else { 21 };
        text.push(char::from_u32(bits.take(width)?)?);
    }
    Some(text)
}

pub fn encode(board: &Board, out: &mut Writer) {
    out.put(board.size.cols as u32, SIDE_BITS);
    out.put(board.size.rows as u32, SIDE_BITS);
    put_text(&board.title, out);
    let mut alphabet = Vec::new();
    for letter in board.letters.iter().chain(board.words.iter().flat_map(|word| &word.spelt)) {
        if let Err(place) = alphabet.binary_search(letter) {
            alphabet.insert(place, *letter);
        }
    }
    put_text(&alphabet.iter().collect::<String>(), out);
    let put_letters = |letters: &[char], out: &mut Writer| {
        for letter in letters {
            out.put_below(alphabet.partition_point(|known| known < letter), alphabet.len());
        }
    };
    put_letters(&board.letters, out);
    out.put_below(board.words.len(), MOST_WORDS + 1);
    for word in &board.words {
        out.put_below(word.spelt.len(), LONGEST_TEXT + 1);
        put_letters(&word.spelt, out);
        let style = CAPITALS
            .iter()
            .position(|&capitals| with_capitals(&word.spelt, capitals) == word.shown);
        out.put(style.unwrap_or(CAPITALS.len()) as u32, 2);
        if style.is_none() {
            put_text(&word.shown, out);
        }
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let size = size(bits.take(SIDE_BITS)? as i32, bits.take(SIDE_BITS)? as i32);
    let title = take_text(bits)?;
    let alphabet: Vec<_> = take_text(bits)?.chars().collect();
    let take_letters = |count, bits: &mut Reader| -> Option<Vec<char>> {
        (0..count).map(|_| Some(alphabet[bits.take_below(alphabet.len())?])).collect()
    };
    let (letters, mut words) = (take_letters(size.area(), bits)?, Vec::new());
    for _ in 0..bits.take_below(MOST_WORDS + 1)? {
        let spelt = take_letters(bits.take_below(LONGEST_TEXT + 1)?, bits)?;
        let shown = match CAPITALS.get(bits.take(2)? as usize) {
            Some(&capitals) => with_capitals(&spelt, capitals),
            None => take_text(bits)?,
        };
        words.push(Word::new(shown, spelt));
    }
    Board::new(size, letters, title, words).ok()
}
