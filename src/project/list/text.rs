//! Splits a text file into cells: at commas, semicolons, tabs or bars, as `Name: word, word`, or
//! not at all where it has a word to a line.

use super::Wanted;
use super::direction::Direction;
use super::sheet::{Cell, Sheet};
use crate::problem::{Place, Problem, Source};

pub fn sheet(source: &Source, wanted: Wanted) -> Result<Sheet, Problem> {
    if has_colons(source) {
        let mut sheet = split_lines(source, |line| {
            let (name, words) = line.split_once(':').unwrap_or((line, ""));
            // A spreadsheet saves an empty row as its separators.
            let name = name.trim_matches([',', ';']);
            [name].into_iter().chain(words.split([',', ';'])).collect()
        })?;
        sheet.direction = Some(Direction::Rows);
        return Ok(sheet);
    }
    match separator(source, wanted) {
        Some(separator) => split_records(source, separator),
        None => split_lines(source, |line| vec![unquoted(line)]),
    }
}

/// Whether most lines with several words are like `Fruit: apple, pear`.
fn has_colons(source: &Source) -> bool {
    // In a spreadsheet's file, `Week 1: fruit,apple,pear` starts with a name.
    let is_saved =
        source.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    let is_named = |line: &&str| {
        let first = line.split([',', ';', '\t', '|', '"']).next().unwrap_or_default();
        let has_name =
            first.split_once(':').is_some_and(|(_, rest)| rest.starts_with(char::is_whitespace));
        let mut words = line.split([',', ';']).skip(1);
        has_name && (!is_saved || words.all(|word| word.starts_with(' ')))
    };
    let lines = source.data_lines().map(|(line, _)| line);
    let lists: Vec<_> =
        lines.filter(|line| line.trim_matches([',', ';']).contains([',', ';'])).collect();
    2 * lists.iter().copied().filter(is_named).count() > lists.len()
}

/// `None` if the lines are single words, of which a few may hold a comma.
fn separator(source: &Source, wanted: Wanted) -> Option<u8> {
    const SAMPLE: usize = 200;
    let widths = |separator| {
        let records = records(source, separator).filter(|record| !record[0].starts_with("# "));
        records.take(SAMPLE).map(|record| record.len()).collect::<Vec<_>>()
    };
    let rows_split = |separator| widths(separator).iter().filter(|&&width| width > 1).count();
    // Words hold commas far more often than any of the others.
    let rarer = [b'|', b';', b'\t'].into_iter().max_by_key(|&separator| rows_split(separator))?;
    // But one of those in a row does not outweigh commas that give every row a whole theme.
    let is_stray = widths(rarer).iter().all(|&width| width <= 2)
        && widths(b',').iter().all(|&width| width > wanted.fewest.max(4));
    let is_common = 3 * rows_split(rarer) > 2 * rows_split(b',');
    let separator = if is_common && !is_stray { rarer } else { b',' };
    let widths = widths(separator);
    let is_table = 2 * rows_split(separator) > widths.len()
        || widths.iter().any(|&width| width > wanted.fewest);
    is_table.then_some(separator)
}

fn records(source: &Source, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // The text is UTF-8 and rows may be of any length, so no record fails.
    builder.from_reader(source.text().as_bytes()).into_records().flatten()
}

fn split_records(source: &Source, separator: u8) -> Result<Sheet, Problem> {
    let (text, mut sheet) = (source.text(), Sheet::default());
    let mut row = 0;
    for record in records(source, separator) {
        let after_last = record.position().map_or(0, |position| position.byte() as usize);
        let rest = text[after_last..].trim_start_matches('\n');
        let start = text.len() - rest.len();
        let place = source.place(start..start + rest.find('\n').unwrap_or(rest.len()));
        row += 1 + (start - after_last);
        if record.iter().any(|cell| cell.contains('\n') && cell.contains(char::from(separator)))
            && text[start..].matches('"').count() % 2 == 1
        {
            let problem = Problem::new("a quotation mark opens on this line and is never closed");
            return Err(problem.hint("close it, or remove it").at(&place));
        }
        if !is_markup(&record) {
            push_row(&mut sheet, row, record.iter().map(unquoted_after_space), &place)?;
        }
    }
    Ok(sheet)
}

/// Excel's `sep=;`, or the rule under a Markdown table's header.
fn is_markup(record: &csv::StringRecord) -> bool {
    let all = record.as_slice();
    all.starts_with("sep=") || (all.contains("---") && all.chars().all(|c| "-: ".contains(c)))
}

fn split_lines(source: &Source, split: impl Fn(&str) -> Vec<&str>) -> Result<Sheet, Problem> {
    let (mut sheet, mut start) = (Sheet::default(), 0);
    for (row, line) in source.text().split('\n').enumerate() {
        push_row(&mut sheet, row, split(line), &source.place(start..start + line.len()))?;
        start += line.len() + 1;
    }
    Ok(sheet)
}

fn push_row<'a>(
    sheet: &mut Sheet,
    row: usize,
    texts: impl IntoIterator<Item = &'a str>,
    place: &Place,
) -> Result<(), Problem> {
    // A list that is pasted from a chat keeps the fences of its block.
    for (column, text) in texts.into_iter().enumerate().filter(|(_, text)| !text.starts_with("```"))
    {
        let (text, place) = (text.to_owned(), place.clone());
        sheet.push(Cell { row, column, text, reformatted: false, place })?;
    }
    Ok(())
}

/// The parser leaves the quotes on a cell that was typed with a space before them.
fn unquoted_after_space(cell: &str) -> &str {
    if cell.starts_with(' ') { unquoted(cell) } else { cell }
}

fn unquoted(text: &str) -> &str {
    text.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}
