//! Records: a puzzle and its answer as one line of JSON. Each game fills in `board` and `answer`.

use super::steps::StepRecord;
use crate::kit::{AnyGame, AnyPuzzle, Publish, Puzzle, game_named};
use crate::problem::Problem;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::borrow::Cow;

#[derive(Serialize)]
struct Written<'a, B, A> {
    code: String,
    game: &'a str,
    difficulty: Option<&'a str>,
    board: B,
    answer: Option<A>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepRecord>>,
}

impl<G: Publish> Puzzle<G> {
    /// The puzzle's line of JSON.
    pub(super) fn record(
        &self,
        answer: Option<&[G::Move]>,
        solutions: Option<u8>,
        steps: Option<Vec<StepRecord>>,
    ) -> String {
        // Most records fit, and so are never copied as they grow.
        let mut line = Vec::with_capacity(512);
        serde_json::to_writer(
            &mut line,
            &Written {
                code: self.code(),
                game: G::NAME,
                difficulty: self.level().map(|level| level.name),
                board: G::write_board(&self.board),
                answer: answer.map(|answer| G::write_answer(&self.board, answer)),
                par: self.par.filter(|_| answer.is_some()),
                solutions: solutions.filter(|_| G::UNIQUE),
                steps,
            },
        )
        .expect("records have only string keys");
        String::from_utf8(line).expect("JSON is UTF-8")
    }
}

/// The parts of a record that are read. Two wait until the game is known.
#[derive(Deserialize)]
struct Given<'a> {
    #[serde(borrow)]
    game: Cow<'a, str>,
    difficulty: Option<String>,
    board: &'a RawValue,
    answer: Option<&'a RawValue>,
}

/// A record's puzzle, and its answer if it has one.
pub(super) fn read<'a>(
    games: &[&'static dyn AnyGame],
    line: &'a str,
) -> Result<(Box<dyn AnyPuzzle>, Option<&'a RawValue>), Problem> {
    let record: Given = serde_json::from_str(line).map_err(|error| problem("record", &error))?;
    let game = game_named(games, &record.game)?;
    let level = record.difficulty.map(|name| game.level_named(&name)).transpose()?;
    Ok((game.read_board(record.board, level)?, record.answer))
}

/// Reads `board` or `answer`.
pub(super) fn field<T: DeserializeOwned>(name: &str, json: &RawValue) -> Result<T, Problem> {
    serde_json::from_str(json.get()).map_err(|error| problem(name, &error))
}

fn problem(what: &str, error: &serde_json::Error) -> Problem {
    // The parser's position counts from the start of the field, and would mislead.
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
    Problem::new(format!("cannot read this {what}: {cause}"))
        .hint("a record is one line of JSON, as `generate --format json` prints it")
}
