//! A word search as text: `Title:` if it has one, the rows of letters, and each word after a dash.

use super::record::BoardRecord;
use super::spelling::Spelling;
use crate::games::wordsearch::board::Board;
use crate::kit::typed;
use crate::problem::Problem;
use unicode_normalization::UnicodeNormalization;

/// Follows a word that the grid does not spell as English would.
const SPELT: &str = " = ";

fn usual_spelling(word: &str) -> String {
    Spelling::of("en").spell(word).into_iter().collect()
}

pub fn write(board: &Board) -> String {
    let BoardRecord { title, letters, words, bank } = BoardRecord::of(board);
    let mut lines = Vec::from_iter((!title.is_empty()).then(|| format!("Title: {title}")));
    lines.extend(
        letters.iter().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" ")),
    );
    for (shown, spelt) in bank.iter().zip(&words) {
        let is_plain = usual_spelling(shown) == *spelt && !shown.contains(SPELT);
        lines.push(if is_plain {
            format!("- {shown}")
        } else {
            format!("- {shown}{SPELT}{spelt}")
        });
    }
    lines.join("\n") + "\n"
}

/// All that the text gives, unchecked.
pub fn read_record(text: &str) -> BoardRecord {
    let mut record = BoardRecord {
        title: String::new(),
        letters: Vec::new(),
        words: Vec::new(),
        bank: Vec::new(),
    };
    let text: String = text.nfc().collect();
    for line in typed::lines(&text) {
        if let Some(word) = line.strip_prefix('-') {
            let (shown, spelt) = match word.rsplit_once(SPELT) {
                Some((shown, spelt)) => (shown, spelt.trim().to_uppercase()),
                None => (word, usual_spelling(word)),
            };
            record.bank.push(shown.trim().to_owned());
            record.words.push(spelt);
        } else if let Some((_, title)) =
            line.split_once(':').filter(|(key, _)| key.eq_ignore_ascii_case("title"))
        {
            record.title = title.trim().to_owned();
        } else {
            record.letters.push(line.split_whitespace().collect::<String>().to_uppercase());
        }
    }
    record
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let record = read_record(text);
    if record.words.is_empty() {
        return Err(Problem::new("this word search has no words")
            .hint("under the grid, write each word on a line that starts with a dash"));
    }
    record.read()
}
