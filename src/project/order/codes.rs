//! Files of puzzles: a code, a record or another program's ID a line, one puzzle to the whole
//! file, or boards in their game's own notation.

use super::{Given, MAX_COUNT, spreadsheet};
use crate::games;
use crate::kit::{AnyGame, AnyPuzzle};
use crate::parallel;
use crate::problem::{Place, Problem, Problems, Source, counted};
use crate::project::{Fields, fields};
use jiff::civil::Date;
use std::ops::Range;

/// More paragraphs than any game's notation of one board has.
const MOST_PARAGRAPHS: usize = 16;

/// What a spreadsheet puts round and between its cells.
const PADDING: [char; 5] = [' ', '\t', ',', ';', '"'];

/// One puzzle of a file.
pub struct Listed {
    /// The date that its line starts with.
    pub date: Option<Date>,
    /// The puzzle.
    pub given: Given,
}

/// Reads every puzzle of a file. Only with a `game` can it hold that game's notation.
pub fn read_puzzles(
    source: &Source,
    game: Option<&'static dyn AnyGame>,
) -> Result<Vec<Listed>, Problems> {
    if let Some(whole) = games::read_file(source.text()) {
        return Ok(vec![undated(whole, source.whole())?]);
    }
    if let Some(table) = spreadsheet::read(source) {
        return table;
    }
    let cells = source.data_lines().map(|(line, place)| (line.trim_matches(PADDING), place));
    let lines: Vec<_> = cells
        .filter(|(line, _)| !line.is_empty() && !line.starts_with("```"))
        .skip_while(|(line, _)| is_header(line))
        .collect();
    let has_lines = || lines.iter().take(8).any(|(line, at)| read_line(line, at).is_ok());
    let read_lines = || Problems::gather(parallel::map(&lines, |(line, at)| read_line(line, at)));
    match game {
        Some(game) if !has_lines() => read_drawings(source, game).map_err(|problem| {
            // A long word is no part of a drawing, so it was meant as a code.
            let has_code =
                |line: &str| line.split(PADDING).any(|word| word.len() > 16 && word.is_ascii());
            let as_lines = lines.first().filter(|(line, _)| has_code(line));
            as_lines.and_then(|_| read_lines().err()).unwrap_or(problem.into())
        }),
        _ => read_lines(),
    }
}

/// Whether a line is what a spreadsheet puts above its rows.
fn is_header(line: &str) -> bool {
    let first = line.split(PADDING).next().unwrap_or_default().to_lowercase();
    ["date", "code", "codes", "sep="].contains(&first.as_str())
}

pub(super) fn undated(
    puzzle: Result<Box<dyn AnyPuzzle>, Problem>,
    place: Place,
) -> Result<Listed, Problem> {
    let puzzle = puzzle.map_err(|problem| problem.at(&place))?.into();
    Ok(Listed { date: None, given: Given { puzzle, place } })
}

fn read_line(line: &str, place: &Place) -> Result<Listed, Problem> {
    let (date, puzzle) = split_date(line);
    let date = date.map(fields::date).transpose().map_err(|problem| problem.at(place))?;
    Ok(Listed { date, ..undated(games::read_line(puzzle), place.clone())? })
}

/// What looks like a date at the start of a line, and the rest.
fn split_date(line: &str) -> (Option<&str>, &str) {
    let is_gap = |letter: char| PADDING.contains(&letter) || letter == ':';
    let (first, rest) = line.split_once(is_gap).unwrap_or((line, ""));
    let is_number = |part: &str| part.len() <= 4 && part.parse::<u16>().is_ok();
    let parts: Vec<_> = first.splitn(4, ['-', '/', '.']).collect();
    match parts.len() == 3 && parts.into_iter().all(is_number) {
        true => (Some(first), rest.trim_start_matches(is_gap)),
        false => (None, line),
    }
}

/// Reads boards with blank lines between them. A board may have blank lines of its own, so it ends
/// at the first one that leaves it whole and has another board, or nothing, after it.
fn read_drawings(source: &Source, game: &dyn AnyGame) -> Result<Vec<Listed>, Problem> {
    let drawn = paragraphs(source.text());
    let span = |first: usize, last: usize| drawn[first].start..drawn[last].end;
    let read = |first, last| game.read_notation(&source.text()[span(first, last)]);
    let boards_from = |first: usize| {
        let lasts = (first..drawn.len()).take(MOST_PARAGRAPHS);
        lasts.filter_map(move |last| Some((last, read(first, last).ok()?)))
    };
    let (mut listed, mut first) = (Vec::new(), 0);
    while first < drawn.len() {
        let is_followed =
            |last: usize| last + 1 == drawn.len() || boards_from(last + 1).any(|_| true);
        let found = boards_from(first).find(|(last, _)| is_followed(*last));
        let (last, board) = match found.or_else(|| boards_from(first).next()) {
            Some((last, board)) => (last, Ok(board)),
            None => {
                let usual = paragraphs(&game.read_code(game.lesson().code)?.notation()).len();
                let last = (first + usual).min(drawn.len()) - 1;
                (last, read(first, last))
            }
        };
        listed.push(undated(board, source.place(span(first, last)))?);
        first = last + 1;
    }
    Ok(listed)
}

/// The runs of lines that are not blank.
fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        match found.last_mut() {
            _ if line.trim().is_empty() => {}
            Some(last) if last.end == start => last.end = end,
            _ => found.push(start..end),
        }
        start = end;
    }
    found
}

/// Reads the file that a table's `codes` names. Its puzzles are all of one game, which is `game` if
/// the table names one. With a `count`, it gives just that many.
pub(in crate::project) fn read_codes(
    fields: &mut Fields,
    game: Option<&'static dyn AnyGame>,
    count: Option<usize>,
) -> Option<Vec<Listed>> {
    let path = fields.file("codes")?;
    let source = fields.keep(Source::read(&path))?;
    let mut listed = fields.keep(read_puzzles(&source, game))?;
    listed.truncate(count.unwrap_or(usize::MAX));
    let fault = match listed.len() {
        found if found > MAX_COUNT => Some(format!("more than {MAX_COUNT} puzzles")),
        found if found < count.unwrap_or(1) => Some(format!("only {}", counted(found, "puzzle"))),
        _ => None,
    };
    if let Some(fault) = fault {
        fields.report(Problem::new(format!("{} has {fault}", source.name())).about("codes"));
        return None;
    }
    fields.keep(one_game(&listed, game.unwrap_or(listed[0].given.puzzle.game())))?;
    Some(listed)
}

/// A problem for each puzzle that is not of `game`.
pub fn one_game(listed: &[Listed], game: &dyn AnyGame) -> Result<(), Problems> {
    let stranger = |Listed { given, .. }: &Listed| {
        let (wanted, found) = (game.name(), given.puzzle.game().name());
        (wanted != found).then(|| {
            Problem::new(format!("a {found} puzzle among {wanted} ones"))
                .hint("give each game a file of its own")
                .at(&given.place)
        })
    };
    Problems(listed.iter().filter_map(stranger).collect()).or(())
}
