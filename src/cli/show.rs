//! Boards and answers for a person at a terminal.

use puzzlefolio::kit::{AnyPuzzle, Ink, Verified};
use puzzlefolio::problem::Problem;
use puzzlefolio::words::Words;
use std::io::{self, IsTerminal};

/// The value of `--format` that asks for these.
pub const DIAGRAM: &str = "diagram";

/// The format that was asked for. With none, a person gets diagrams, and a program `for_programs`.
pub fn format(asked: Option<&str>, for_programs: &str) -> String {
    let usual = if io::stdout().is_terminal() { DIAGRAM } else { for_programs };
    asked.unwrap_or(usual).to_ascii_lowercase()
}

/// A puzzle, under what it is and over its code.
pub fn board(puzzle: &Verified, words: &Words) -> String {
    let diagram = puzzle.in_words(words).diagram();
    format!("{}\n{diagram}{}\n", heading(puzzle.puzzle(), words), puzzle.code())
}

/// A puzzle with its answer drawn in, and whatever its printed key says besides.
pub fn answer(solved: &Verified, words: &Words) -> Result<String, Problem> {
    let solved = solved.in_words(words);
    let diagram = solved.solved_diagram();
    let mut text = format!("{}\n{diagram}", heading(solved.puzzle(), words));
    text.extend(solved.key(Ink::Black)?.key.notes.iter().map(|note| words.say(note) + "\n"));
    // Where the diagram cannot show an answer, the answer is its moves.
    if diagram == solved.diagram() {
        text += &format!("{}\n", solved.moves().join(" "));
    }
    Ok(text)
}

/// The steps of a solve, numbered, each with its reason.
pub fn steps(solved: &Verified, words: &Words) -> Result<String, Problem> {
    let steps = (1..).zip(solved.in_words(words).steps()?);
    Ok(steps.map(|(number, step)| format!("{number:>3}. {}\n", words.say(&step.say))).collect())
}

/// `Killer Sudoku, Hard, 9x9`.
fn heading(puzzle: &dyn AnyPuzzle, words: &Words) -> String {
    let variant = puzzle.variant().map(|variant| variant.name);
    let mut parts = vec![words.of_variant(puzzle.game().name(), variant, "name").to_owned()];
    parts.extend(puzzle.level().map(|level| words.of("level", level.name).to_owned()));
    parts.push(puzzle.size().to_string());
    parts.join(", ")
}
