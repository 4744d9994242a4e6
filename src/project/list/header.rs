//! Tells a table's header from its first theme, and what the header says of the columns.

use super::headings::{self, letters};
use super::sheet::{Cell, Row, Style};
use std::collections::BTreeMap;

/// Which column holds what. A column with no heading holds words.
#[derive(Default)]
pub struct Header {
    pub name: usize,
    /// The headed columns of words, in the order of their numbers.
    pub words: Vec<usize>,
    pub set: Option<usize>,
    pub date: Option<usize>,
    /// Headings over anything else, such as notes.
    pub unused: Vec<Cell>,
}

/// What a table's first row is.
pub enum FirstRow {
    Header(Header),
    Theme,
    /// `Name,Tom,Dick,Harry`, or `Channels,BBC 1,BBC 2,BBC 3`.
    Either,
}

/// Judges `row`, given the rows under it.
pub fn judge(row: &Row, below: &[Row]) -> FirstRow {
    let Some(series) = series(row).or_else(|| counted_in_words(row)).or_else(|| plain_words(row))
    else {
        let is_heading = row.len() > 1 && headings::is_over_names(&row[0].text);
        return if is_heading { FirstRow::Either } else { FirstRow::Theme };
    };
    let is_in_series = |cell: &&Cell| series.iter().any(|other| other.column == cell.column);
    let rest: Vec<&Cell> = row.iter().filter(|cell| !is_in_series(cell)).collect();
    let is_known =
        |cell: &&Cell| headings::is_over_names(&cell.text) || headings::is_over_sets(&cell.text);
    let is_repeated = series.len() > 1 && series[0].text == series[1].text;
    let over_words = series.iter().all(|cell| headings::is_over_words(&cell.text));
    // `Group 1,word1,word2` is a theme of a list that someone is trying out.
    let is_numbered_name = matches!(rest[..], [name] if name.text.contains(char::is_numeric));
    let is_sure = rest.iter().any(is_known) || is_repeated || over_words || rest.is_empty();
    if is_sure && !is_numbered_name {
        return columns(&series, rest, below).map_or(FirstRow::Theme, FirstRow::Header);
    }
    let is_like_the_next = below.first().is_some_and(|next| self::series(next).is_some());
    // `a` and `a1` are too short and too small for headings.
    let is_code = series[0].text.len() <= 2 && series[0].style() == Style::Lower;
    let counts_by_nature = headings::is_a_thing_that_counts(&rest[0].text);
    if is_numbered_name || is_like_the_next || is_code || counts_by_nature {
        FirstRow::Theme
    } else {
        FirstRow::Either
    }
}

/// Cells like `Tile 1`, `Tile 2` and `Tile 3`, in that order, or one word several times.
fn series(row: &Row) -> Option<Vec<&Cell>> {
    let mut by_letters = BTreeMap::<String, Vec<&Cell>>::new();
    for cell in row {
        by_letters.entry(letters(&cell.text)).or_default().push(cell);
    }
    let mut cells = by_letters.into_values().max_by_key(Vec::len)?;
    let fewest = if headings::is_over_words(&cells[0].text) { 2 } else { 3 };
    // `1 kg` and `2 kg` share their letters too, but do not end in their numbers.
    let number = |cell: &Cell| {
        let digits = cell.text.rsplit(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse::<usize>().ok()
    };
    cells.sort_by_key(|cell| number(cell));
    let counts_up = cells.iter().zip(1..).all(|(cell, place)| number(cell) == Some(place));
    let repeats = cells.iter().all(|cell| cell.text == cells[0].text);
    (cells.len() >= fewest && (counts_up || repeats)).then_some(cells)
}

/// The cells from `First`, `Second` and `Third` on.
fn counted_in_words(row: &Row) -> Option<Vec<&Cell>> {
    let counts = |cells: &[Cell]| (0..3).all(|index| headings::counts(&cells[index].text, index));
    let start = row.windows(3).take(5).position(counts)?;
    let is_other = |cell: &&Cell| {
        let text = &cell.text;
        let is_note = headings::is_over_notes(text) && !letters(text).is_empty();
        is_note
            || headings::is_over_names(text)
            || headings::is_over_sets(text)
            || headings::is_over_dates(text)
    };
    Some(row[start..].iter().take_while(|cell| !is_other(cell)).collect())
}

/// The cell `Words`, beside a heading for the names.
fn plain_words(row: &Row) -> Option<Vec<&Cell>> {
    let is_name = |cell: &Cell| headings::is_over_names(&cell.text);
    let name = row.iter().find(|cell| is_name(cell) || headings::is_over_sets(&cell.text))?;
    let is_words = |cell: &&Cell| cell.column != name.column && headings::is_over_words(&cell.text);
    let cells: Vec<_> = row.iter().filter(is_words).collect();
    (!cells.is_empty()).then_some(cells)
}

/// `None` if no column is left for the names.
fn columns(series: &[&Cell], mut rest: Vec<&Cell>, below: &[Row]) -> Option<Header> {
    let words: Vec<usize> = series.iter().map(|cell| cell.column).collect();
    let mut take = |is_wanted: &dyn Fn(&str) -> bool| {
        let found = rest.iter().position(|cell| is_wanted(&cell.text))?;
        Some(rest.remove(found).column)
    };
    let date = take(&headings::is_over_dates);
    let mut set = take(&headings::is_over_sets);
    let name = take(&headings::is_over_names)
        .or_else(|| take(&|text| !headings::is_over_notes(text)))
        .or_else(|| set.take());
    // The corner over the names is often left empty.
    let unheaded = || {
        let column = below.first()?[0].column;
        (!words.contains(&column) && Some(column) != date).then_some(column)
    };
    let name = name.or_else(unheaded)?;
    let unused = rest.into_iter().filter(|cell| cell.column != name).cloned().collect();
    Some(Header { name, words, set, date, unused })
}
