//! Boards and answers as JSON, and what to say of those that are not well formed.

use crate::games::wordsearch::WordSearch;
use crate::games::wordsearch::board::{Board, Flaw, LONGEST_TEXT, MOST_WORDS, SIDES, Word};
use crate::games::wordsearch::run::Run;
use crate::kit::refusal::wrong_size;
use crate::kit::{Cell, Size, size, typed};
use crate::problem::{Problem, excerpt};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    #[serde(default)]
    pub title: String,
    /// A string a row.
    pub letters: Vec<String>,
    /// As they are spelt in the grid.
    pub words: Vec<String>,
    /// The same words as the bank shows them, if that differs.
    #[serde(default)]
    pub bank: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    lines: Vec<LineRecord>,
}

#[derive(Serialize, Deserialize)]
struct LineRecord {
    word: String,
    from: Cell,
    to: Cell,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        Self {
            title: board.title.clone(),
            letters: board
                .letters
                .chunks(board.size.cols as usize)
                .map(String::from_iter)
                .collect(),
            words: board.words.iter().map(|word| word.spelt.iter().collect()).collect(),
            bank: board.words.iter().map(|word| word.shown.clone()).collect(),
        }
    }

    /// The columns and rows of its letters.
    pub fn size(&self) -> Result<Size, Problem> {
        let mut size = size(0, 0);
        for row in &self.letters {
            size = typed::with_row(size, row.chars().count(), "letter")?;
        }
        Ok(size)
    }

    pub fn read(self) -> Result<Board, Problem> {
        let size = self.size()?;
        let bank = if self.bank.is_empty() { &self.words } else { &self.bank };
        if bank.len() != self.words.len() {
            return Err(Problem::new("`bank` and `words` are of different lengths"));
        }
        let words = bank
            .iter()
            .zip(&self.words)
            .map(|(shown, spelt)| Word::new(shown.clone(), spelt.chars().collect()));
        let letters = self.letters.concat().chars().collect();
        Board::new(size, letters, self.title, words.collect()).map_err(|flaw| match flaw {
            Flaw::Size => wrong_size::<WordSearch>(size, SIDES),
            Flaw::Count => wrong_count(bank.len()),
            Flaw::Text => Problem::new("the title, a word or a letter cannot be shown")
                .hint(format!("use at most {LONGEST_TEXT} characters, with no control characters and no spaces in the grid")),
            Flaw::Short(word) => too_short(&bank[word]),
            Flaw::Twins(first, second) => twins(&bank[first], &bank[second]),
        })
    }
}

pub fn wrong_count(words: usize) -> Problem {
    Problem::new(format!("a word search has from 1 to {MOST_WORDS} words, not {words}"))
}

pub fn too_short(word: &str) -> Problem {
    Problem::new(format!("\"{}\" has fewer than two letters", excerpt(word))).hint("take it out")
}

pub fn twins(first: &str, second: &str) -> Problem {
    let (first, second) = (excerpt(first), excerpt(second));
    Problem::new(format!(
        "\"{first}\" and \"{second}\" are the same letters, forwards or backwards"
    ))
    .hint("take one out, since finding either would find both")
}

pub fn spelt_by(board: &Board, run: Run) -> String {
    run.cells().map(|at| board.letter(at)).collect()
}

impl AnswerRecord {
    pub fn of(board: &Board, answer: &[Run]) -> Self {
        let line =
            |&run: &Run| LineRecord { word: spelt_by(board, run), from: run.from, to: run.to };
        Self { lines: answer.iter().map(line).collect() }
    }

    pub fn read(self, board: &Board) -> Result<Vec<Run>, Problem> {
        let read = |LineRecord { word, from, to }| {
            let run = Run { from, to };
            let is_line = board.size.contains(from) && board.size.contains(to) && run.is_straight();
            if is_line && spelt_by(board, run) == word {
                Ok(run)
            } else {
                Err(Problem::new(format!(
                    "the line given for \"{}\" does not spell it",
                    excerpt(&word)
                )))
            }
        };
        self.lines.into_iter().map(read).collect()
    }
}
