//! A list as a spreadsheet saves it: with commas, semicolons or tabs, and perhaps with a title, a
//! header, empty rows and empty columns.

use super::header::Header;
use super::{MOST_GROUPS, Row, Typed};
use crate::problem::{Place, Problem, Source};

/// A row of the sheet that is not empty.
pub struct Line {
    /// The cells that are not empty, each with its column.
    pub cells: Vec<(usize, String)>,
    pub place: Place,
}

pub fn rows(source: &Source) -> Result<Vec<Row>, Problem> {
    // The separator is the one that gives the most rows of a name and four tiles.
    let score = |lines: &Vec<Line>| {
        let with = |least| lines.iter().filter(|line| line.cells.len() >= least).count();
        (with(5), with(2))
    };
    let readings = [b'|', b'\t', b';', b','].map(|separator| lines(source, separator));
    let lines = readings.into_iter().max_by_key(score).unwrap_or_default();
    let first_full = lines.iter().position(|line| line.cells.len() >= 5).unwrap_or_default();
    let header = lines.get(first_full).map_or(Ok(None), Header::of)?;
    // Without a header, a short row at the top may be a group that lacks a tile.
    let titles = lines.iter().take_while(|line| line.cells.len() == 1).count();
    let body = &lines[if header.is_some() { first_full + 1 } else { titles }..];
    let is_comment = |line: &Line| line.cells.len() < 4 && line.cells[0].1.starts_with('#');
    let is_header = |line: &Line| header.is_some() && line.cells == lines[first_full].cells;
    let groups = body.iter().filter(|line| !is_comment(line) && !is_header(line));
    groups.map(|line| row(line, header.as_ref())).collect()
}

fn lines(source: &Source, separator: u8) -> Vec<Line> {
    let text = source.text();
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let line = |record: csv::StringRecord| {
        let cells = record.iter().map(unquoted).enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = cells.map(|(column, cell)| (column, cell.to_owned())).collect();
        let rest = text.get(record.position()?.byte() as usize..)?.trim_start_matches('\n');
        let start = text.len() - rest.len();
        let place = source.place(start..start + rest.find('\n').unwrap_or(rest.len()));
        (!cells.is_empty()).then_some(Line { cells, place })
    };
    // The text is UTF-8 and rows may be of any length, so no record fails.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter_map(line).take(2 * MOST_GROUPS).collect()
}

/// The parser leaves the quotes on a cell that was typed with a space before them.
fn unquoted(cell: &str) -> &str {
    let inner =
        cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    inner.unwrap_or(cell).trim()
}

fn row(line: &Line, header: Option<&Header>) -> Result<Row, Problem> {
    let unheaded = Header { name: line.cells[0].0, tiles: Vec::new(), others: Vec::new() };
    let header = header.unwrap_or(&unheaded);
    let mut cells = line.cells.clone();
    let name = cells
        .extract_if(.., |(at, _)| *at == header.name)
        .next()
        .ok_or_else(|| Problem::new("this group has no name").hint("fill it in").at(&line.place))?;
    cells.retain(|(at, _)| !header.others.contains(at));
    cells.sort_by_key(|(at, _)| header.tiles.iter().position(|tile| tile == at));
    let tiles = cells.into_iter().map(|(_, cell)| Typed::Plain(cell)).collect();
    Ok(Row { name: name.1, tiles, place: line.place.clone() })
}
