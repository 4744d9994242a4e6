//! Reads a puzzle from one line: a code, a record, or another program's ID.

use super::record;
use crate::kit::{AnyGame, AnyPuzzle, Extent, Game, Puzzle, Verified};
use crate::problem::{Problem, excerpt};

impl<G: Game> Puzzle<G> {
    /// Reads a code, or says what is wrong with it.
    pub(crate) fn read_code(code: &str) -> Result<Self, Problem> {
        Self::decode(code).ok_or_else(|| match code.as_bytes().get(2) {
            Some(version) if version.is_ascii_digit() && *version - b'0' > G::CODE_VERSION => {
                Problem::new("this code is of a newer format").hint("upgrade puzzlefolio")
            }
            _ => Problem::new(format!("the {} code \"{}\" is damaged", G::NAME, excerpt(code)))
                .hint("copy it again, whole and with its capitals"),
        })
    }
}

/// Reads a code of any game, alone or after the `#` of a `play.html` address.
pub fn read_code(
    games: &[&'static dyn AnyGame],
    text: &str,
) -> Result<Box<dyn AnyPuzzle>, Problem> {
    let code = text.trim().rsplit('#').next().unwrap_or_default();
    let versioned = code.as_bytes().get(2).is_some_and(u8::is_ascii_digit);
    match games.iter().find(|game| versioned && code.starts_with(game.tag())) {
        Some(game) => game.read_code(code),
        None => Err(Problem::new(format!("\"{}\" is not a puzzle code", excerpt(text.trim())))
            .hint("`generate --format code` prints codes; `solve --game NAME` reads drawn boards")),
    }
}

/// Reads a code, a record or a foreign ID. Any answer in it is ignored.
pub fn read_line(
    games: &[&'static dyn AnyGame],
    line: &str,
) -> Result<Box<dyn AnyPuzzle>, Problem> {
    let line = line.trim();
    if line.starts_with('{') {
        return Ok(record::read(games, line)?.0);
    }
    games
        .iter()
        .find_map(|game| game.read_foreign(line, Extent::Line))
        .unwrap_or_else(|| read_code(games, line))
}

/// Reads a record, and replays its answer through the win condition.
pub fn verify_record(games: &[&'static dyn AnyGame], line: &str) -> Result<Verified, Problem> {
    let (puzzle, answer) = record::read(games, line)?;
    let missing = || Problem::new("this record has no answer").hint("`solve` finds one");
    puzzle.verify(answer.ok_or_else(missing)?)
}
