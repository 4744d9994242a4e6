//! A grid in a terminal. Its answer shows only the letters of the words.

use super::notation;
use super::record::spelt_by;
use crate::games::wordsearch::{board::Board, run::Run};
use crate::kit::diagram::BLANK;

pub fn draw(board: &Board, answer: &[Run]) -> String {
    if answer.is_empty() {
        return notation::write(board);
    }
    let mut letters = vec![BLANK.to_owned(); board.size.area()];
    for at in answer.iter().flat_map(|run| run.cells()) {
        letters[board.size.index(at)] = board.letter(at).to_string();
    }
    let mut lines: Vec<_> =
        letters.chunks(board.size.cols as usize).map(|row| row.join(" ")).collect();
    for run in answer {
        lines.push(format!("{} {}", spelt_by(board, *run), run.name()));
    }
    lines.join("\n") + "\n"
}
