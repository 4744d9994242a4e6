//! Puzzles in a spreadsheet's column that is headed `Code`, perhaps beside one headed `Date`.

use super::codes::{Listed, undated};
use crate::games;
use crate::parallel;
use crate::problem::{Place, Problems, Source};
use crate::project::list::dates::{self, TypedDate};

/// How far down the header is looked for, under a title and a few lines about the file.
const MOST_ROWS_ABOVE: usize = 10;

struct Header {
    separator: u8,
    code: usize,
    date: Option<usize>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        // `Title: Secrets, codes` is a line of a drawn board.
        if line.contains(':') {
            return None;
        }
        let separator = line.bytes().find(|byte| b",;\t".contains(byte))?;
        let headings = cells(&line.to_lowercase(), separator);
        let column = |names: [&str; 2]| headings.iter().position(|name| names.contains(&&**name));
        Some(Self { separator, code: column(["code", "codes"])?, date: column(["date", "day"]) })
    }

    /// A row's code and date, unless it is empty.
    fn read(&self, place: Place) -> Option<(String, Option<TypedDate>, Place)> {
        let cells = cells(whole_line(&place), self.separator);
        let cell = |column: usize| cells.get(column).filter(|text| !text.is_empty()).cloned();
        if cells.iter().all(String::is_empty) {
            return None;
        }
        if let [code] = &cells[..] {
            return Some((code.clone(), None, place));
        }
        let date = self.date.and_then(cell).map(|text| TypedDate { text, place: place.clone() });
        Some((cell(self.code).unwrap_or_default(), date, place))
    }
}

/// `None` if the file has no such header.
pub fn read(source: &Source) -> Option<Result<Vec<Listed>, Problems>> {
    let mut lines = source.data_lines().filter(|(line, _)| !line.starts_with("```"));
    let mut first_lines = lines.by_ref().take(MOST_ROWS_ABOVE);
    let header = first_lines.find_map(|(_, place)| Header::of(whole_line(&place)))?;
    let rows: Vec<_> = lines.filter_map(|(_, place)| header.read(place)).collect();
    let typed: Vec<_> = rows.iter().map(|(_, date, _)| date.as_ref()).collect();
    Some(dates::read_column(&typed).and_then(|dates| {
        let read =
            parallel::map(&rows, |(code, _, at)| undated(games::read_line(code), at.clone()));
        let listed = Problems::gather(read)?.into_iter().zip(dates);
        Ok(listed.map(|(listed, date)| Listed { date, ..listed }).collect())
    }))
}

/// A trimmed line with its start put back, since a tab there stands for an empty cell.
fn whole_line(place: &Place) -> &str {
    let (text, span) = (place.source.text(), place.span.clone().unwrap_or_default());
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    &text[start..span.end]
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).buffer_capacity(line.len() + 1);
    let record = builder.from_reader(line.as_bytes()).into_records().flatten().next();
    record.iter().flatten().map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}
