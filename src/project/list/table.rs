//! The themes of a table: under a header or none, in rows or in columns.

use super::dates::TypedDate;
use super::direction::{self, Direction};
use super::header::{self, FirstRow, Header};
use super::headings;
use super::sheet::{Cell, Row, Style, transposed};
use super::{Found, Theme, Wanted, Word, folded};
use crate::problem::{Problem, Problems, excerpt};
use std::collections::{HashMap, HashSet};

/// How far down a header is looked for, under a title and a few lines about the list.
const MOST_ROWS_ABOVE: usize = 10;

pub fn themes(
    mut rows: Vec<Row>,
    known: Option<Direction>,
    wanted: Wanted,
) -> Result<Found, Problems> {
    let titles = rows.iter().take_while(|row| row.len() == 1);
    let stated = titles.filter_map(|title| direction::stated(&title[0].text)).last().or(known);
    rows.retain(|row| !is_note(row));
    let titles = rows.iter().take_while(|row| row.len() == 1).count();
    let rows = &rows[titles..];
    if rows.is_empty() {
        return Ok(Found::default());
    }
    let columns = transposed(rows);
    if stated != Some(Direction::Columns)
        && let Some((header, body)) = find_header(rows, wanted)
    {
        return read(&body, &header, Direction::Rows, wanted);
    }
    // Down a first column, a name that repeats or counts is more likely a name than a heading.
    if let FirstRow::Header(header) = header::judge(&columns[0], &columns[1..])
        && headings::is_over_words(&columns[0][columns[0].len() - 1].text)
    {
        return read(&columns[1..], &header, Direction::Columns, wanted);
    }
    let unheaded = |themes: &[Row]| {
        let name = themes.iter().map(|theme| theme[0].column).min().unwrap_or_default();
        Header { name, ..Header::default() }
    };
    let direction = match stated {
        Some(direction) => direction,
        None if is_word_by_word(rows) => Direction::Rows,
        None => unstated_direction(rows, &columns, wanted)?,
    };
    let themes = if direction == Direction::Rows { rows } else { &columns };
    read(themes, &unheaded(themes), direction, wanted)
}

fn is_note(row: &Row) -> bool {
    row.len() < 4 && row[0].text.starts_with('#') && row[0].text != "#"
}

/// The header, and the rows under it, less any that repeat it.
fn find_header(rows: &[Row], wanted: Wanted) -> Option<(Header, Vec<Row>)> {
    for (index, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE) {
        let below = &rows[index + 1..];
        if let FirstRow::Header(header) = header::judge(row, below) {
            let texts = |row: &'_ Row| row.iter().map(|cell| cell.text.clone()).collect::<Vec<_>>();
            let headings = texts(row);
            let body = below.iter().filter(|other| texts(other) != headings);
            return Some((header, body.cloned().collect()));
        }
        if row.len() > wanted.fewest {
            break;
        }
    }
    None
}

/// Whether each row is a name and one word, with the names repeated.
fn is_word_by_word(rows: &[Row]) -> bool {
    let names: HashSet<&str> = rows.iter().map(|row| row[0].text.as_str()).collect();
    rows.iter().all(|row| row.len() == 2) && 2 * names.len() <= rows.len()
}

fn unstated_direction(rows: &[Row], columns: &[Row], wanted: Wanted) -> Result<Direction, Problem> {
    let (theme, word) = (wanted.theme, wanted.word);
    let (theme_heading, word_heading) = (capitalised(theme), capitalised(word));
    let headings = (1..=4).map(|number| format!(",{word_heading} {number}"));
    let header = theme_heading.clone() + &headings.collect::<String>();
    let first = &rows[0][0];
    let name = excerpt(&first.text);
    if let FirstRow::Either = header::judge(&rows[0], &rows[1..]) {
        let problem =
            Problem::new(format!("this row could be a header, or a {theme} called \"{name}\""));
        let hint = format!("start the list with the header {header}");
        return Err(problem.hint(hint).at(&first.place));
    }
    let is_numbered = |row: &Row| {
        let is_figure =
            !row[0].text.contains(char::is_alphabetic) && row[0].style() == Style::Number;
        is_figure && Some(row.len() - 1) != wanted.usual
    };
    if rows.iter().all(is_numbered) {
        return Err(Problem::new(
            "the first column holds numbers or dates, and nothing says of what",
        )
        .hint(format!("add a header such as Set,{header}: the first may be Set, Date or Number"))
        .at(&first.place));
    }
    if rows.iter().all(|row| row.len() == 2 && row[1].text.contains(',')) {
        return Ok(Direction::Rows);
    }
    let direction = direction::guess(rows, columns, wanted);
    if direction != Some(Direction::Columns) && direction::has_names_last(rows) {
        return Err(Problem::new(format!("the {theme}s' names could be first or last in their rows"))
            .hint(format!("add a header, with {theme_heading} over the names and {word_heading} 1, {word_heading} 2 and so on over the rest"))
            .at(&first.place));
    }
    direction.ok_or_else(|| {
        let second = |themes: &[Row]| themes[0].get(1).map(|cell| excerpt(&cell.text));
        let (across, down) = (second(rows).unwrap_or_default(), second(columns).unwrap_or_default());
        Problem::new(format!(
            "the {theme}s could be in rows or in columns: \"{name}\" could go with \"{across}\" or \
             with \"{down}\""
        ))
        .hint(format!(
            "add a first line that says \"{theme_heading}s in rows\" or \"{theme_heading}s in columns\""
        ))
        .at(&first.place)
    })
}

fn capitalised(noun: &str) -> String {
    noun[..1].to_uppercase() + &noun[1..]
}

fn read(
    rows: &[Row],
    header: &Header,
    direction: Direction,
    wanted: Wanted,
) -> Result<Found, Problems> {
    let mut themes = Problems::gather(rows.iter().map(|row| theme(row, header)))?;
    if themes.iter().all(|theme| theme.words.len() <= 1) {
        themes = regrouped(themes);
    }
    let nameless = themes.iter().filter(|theme| theme.name.is_none()).map(|theme| {
        Problem::new(format!("this {} has no name", wanted.theme))
            .hint("fill it in")
            .at(&theme.place)
    });
    Problems(nameless.collect()).or(())?;
    let mut remarks =
        vec![if direction == Direction::Rows { "in rows" } else { "in columns" }.to_owned()];
    remarks
        .extend(header.unused.iter().map(|cell| format!("\"{}\" not used", excerpt(&cell.text))));
    Ok(Found { themes, remarks })
}

fn theme(row: &Row, header: &Header) -> Result<Theme, Problem> {
    let mut theme = Theme::new(None, &row[0].place);
    let mut words: Vec<&Cell> = Vec::new();
    for cell in row {
        let column = Some(cell.column);
        if cell.column == header.name {
            theme.name = Some(cell.as_typed()?);
        } else if column == header.set {
            theme.set = Some(cell.text.clone());
        } else if column == header.date {
            theme.date = Some(TypedDate { text: cell.text.clone(), place: cell.place.clone() });
        } else if header.unused.iter().all(|heading| heading.column != cell.column) {
            words.push(cell);
        }
    }
    let rank = |cell: &&Cell| header.words.iter().position(|&column| column == cell.column);
    words.sort_by_cached_key(|cell| rank(cell).unwrap_or(usize::MAX));
    theme.words = words.into_iter().map(Cell::word).collect::<Result<_, _>>()?;
    Ok(theme)
}

/// The themes of a table with one column of words. Either a cell holds all of a theme's words, or
/// each word has a row, with the theme's name beside every one or beside the first.
fn regrouped(rows: Vec<Theme>) -> Vec<Theme> {
    let mut themes: Vec<Theme> = Vec::new();
    let (mut known, mut current) = (HashMap::new(), None);
    for row in rows {
        if let Some(name) = &row.name {
            let date = row.date.as_ref().map(|date| date.text.clone());
            current =
                Some(*known.entry((folded(name), row.set.clone(), date)).or_insert(themes.len()));
        }
        match current.and_then(|index| themes.get_mut(index)) {
            Some(theme) => theme.words.extend(row.words),
            None => themes.push(row),
        }
    }
    for theme in &mut themes {
        if let [cell] = &theme.words[..] {
            let texts =
                cell.text.split([',', ';', '\n']).map(str::trim).filter(|text| !text.is_empty());
            let word = |text: &str| Word {
                text: text.to_owned(),
                picture: None,
                place: cell.place.clone(),
            };
            theme.words = texts.map(word).collect();
        }
    }
    themes
}
