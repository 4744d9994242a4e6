//! Reads a puzzle from one line: a code, a record, or another program's ID.

use super::{ALL, AnyPuzzle, Verified, named};
use crate::problem::{Problem, excerpt};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Record<'a> {
    game: String,
    difficulty: Option<String>,
    #[serde(borrow)]
    board: &'a RawValue,
    answer: Option<&'a RawValue>,
}

impl<'a> Record<'a> {
    fn read(line: &'a str) -> Result<(Box<dyn AnyPuzzle>, Option<&'a RawValue>), Problem> {
        let record: Self = serde_json::from_str(line).map_err(|error| problem("record", &error))?;
        let game = named(&record.game)?;
        let level = record.difficulty.map(|name| game.level_named(&name)).transpose()?;
        Ok((game.read_board(record.board, level)?, record.answer))
    }
}

pub(super) fn problem(what: &str, error: &serde_json::Error) -> Problem {
    // The parser's position counts from the start of the field, and would mislead.
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
    Problem::new(format!("cannot read this {what}: {cause}"))
        .hint("a record is one line of JSON, as `generate --format json` prints it")
}

/// Reads a code of any game, alone or after the `#` of a `play.html` address.
pub fn read_code(text: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
    let code = text.trim().rsplit('#').next().unwrap_or_default();
    let versioned = code.as_bytes().get(2).is_some_and(u8::is_ascii_digit);
    match ALL.iter().find(|game| versioned && code.starts_with(game.tag())) {
        Some(game) => game.read_code(code),
        None => Err(Problem::new(format!("\"{}\" is not a puzzle code", excerpt(text.trim())))
            .hint("`generate --format code` prints codes")),
    }
}

/// Reads a code, a record or a foreign ID. Any answer in it is ignored.
pub fn read_line(line: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
    let line = line.trim();
    if line.starts_with('{') {
        return Ok(Record::read(line)?.0);
    }
    ALL.iter().find_map(|game| game.read_foreign(line)).unwrap_or_else(|| read_code(line))
}

/// Reads a record, and replays its answer through the win condition.
pub fn verify_record(line: &str) -> Result<Verified, Problem> {
    let (puzzle, answer) = Record::read(line)?;
    let missing = || Problem::new("this record has no answer").hint("`solve` finds one");
    puzzle.verify(answer.ok_or_else(missing)?)
}
