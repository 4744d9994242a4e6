//! A list as a spreadsheet saves it: with commas, semicolons or tabs, and perhaps with a title, a
//! header, empty rows and empty columns.

use super::{MOST_GROUPS, Row, Typed};
use crate::games::quartets::wording::folded;
use crate::problem::{Place, Problem, Source};
use std::collections::BTreeMap;

/// What the column of names is headed, in the built-in languages and without accents.
const NAME_HEADINGS: [&str; 18] = [
    "name",
    "group",
    "groupname",
    "category",
    "theme",
    "topic",
    "nombre",
    "grupo",
    "categoria",
    "tema",
    "nom",
    "groupe",
    "categorie",
    "gruppe",
    "gruppenname",
    "kategorie",
    "thema",
    "title",
];

/// A row of the sheet that is not empty.
struct Line {
    /// The cells that are not empty, each with its column.
    cells: Vec<(usize, String)>,
    place: Place,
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
    let header = lines.get(first_full).and_then(Header::of);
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

/// What a header says of the columns.
struct Header {
    name: usize,
    /// The numbered columns of tiles, in the order of their numbers.
    tiles: Vec<usize>,
    /// Headed columns that hold neither the name nor a tile, such as notes.
    others: Vec<usize>,
}

impl Header {
    /// A header starts with a known word over the names, or has one word over all the tiles.
    fn of(line: &Line) -> Option<Self> {
        let tiles = tile_columns(line);
        let rest = line.cells.iter().filter(|(at, _)| !tiles.contains(at));
        let known = rest.clone().find(|(_, cell)| NAME_HEADINGS.contains(&letters(cell).as_str()));
        if tiles.is_empty() {
            let (name, _) = known.filter(|&heading| *heading == line.cells[0])?;
            return Some(Self { name: *name, tiles, others: Vec::new() });
        }
        let name = known.or(rest.clone().next())?.0;
        let others = rest.map(|(at, _)| *at).filter(|&at| at != name).collect();
        Some(Self { name, tiles, others })
    }
}

fn letters(cell: &str) -> String {
    folded(cell).chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// The columns headed `Tile 1` to `Tile 4`, or `Word` four times, or the like.
fn tile_columns(line: &Line) -> Vec<usize> {
    let mut by_word = BTreeMap::<String, Vec<_>>::new();
    for heading in &line.cells {
        by_word.entry(letters(&heading.1)).or_default().push(heading);
    }
    let repeated = by_word.into_iter().find(|(word, cells)| !word.is_empty() && cells.len() >= 4);
    let mut headings = repeated.unwrap_or_default().1;
    headings.sort_by_key(|(_, cell)| cell.chars().last());
    // Tiles such as `1 kg` or `3 x 4` repeat a word too, but do not end in 1, 2, 3 and 4.
    let mut numbered = headings.iter().zip('1'..='9');
    let is_header =
        numbered.all(|((_, cell), n)| cell.ends_with(n) || !cell.contains(char::is_numeric));
    headings.iter().map(|(at, _)| *at).filter(|_| is_header).collect()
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
