//! Cells in rows and columns, from a text file or a workbook.

use super::direction::Direction;
use super::{Found, Wanted, Word, lines, table};
use crate::problem::{Place, Problem, Problems, excerpt};
use std::collections::BTreeMap;

/// Far more than a publisher's whole stock of words.
const MOST_CELLS: usize = 500_000;

/// A cell that is not empty.
#[derive(Clone)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
    pub text: String,
    /// Whether a spreadsheet shows it otherwise than as `text`: a date, a fraction, a price.
    pub reformatted: bool,
    pub place: Place,
}

/// The cells of a row, from the left. There is at least one.
pub type Row = Vec<Cell>;

#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    /// The way that its themes run, if the form of the file tells.
    pub direction: Option<Direction>,
    cells: usize,
}

/// How a text is written. The words of a theme tend to be alike in this, and so do the names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Lower,
    Capitalised,
    Capitals,
    Number,
    /// A script without capitals, a sign, or a file's name.
    Other,
}

impl Cell {
    pub fn style(&self) -> Style {
        let first = self.text.chars().next().unwrap_or_default();
        let is_file = self.text.rsplit_once('.').is_some_and(|(_, ending)| {
            (3..=4).contains(&ending.len()) && ending.bytes().all(|b| b.is_ascii_alphabetic())
        });
        if is_file {
            Style::Other
        } else if first.is_numeric() {
            Style::Number
        } else if first.is_lowercase() {
            Style::Lower
        } else if !first.is_uppercase() {
            Style::Other
        } else if self.text.chars().count() > 1 && !self.text.contains(char::is_lowercase) {
            Style::Capitals
        } else {
            Style::Capitalised
        }
    }

    /// Its text, if that is what the author sees.
    pub fn as_typed(&self) -> Result<String, Problem> {
        if !self.reformatted {
            return Ok(self.text.clone());
        }
        let value = excerpt(&self.text);
        Err(Problem::new(format!("the spreadsheet keeps this cell as {value}, not as it is shown"))
            .hint("format the cell as Text and type it again, or save the list as CSV")
            .at(&self.place))
    }

    pub fn word(&self) -> Result<Word, Problem> {
        Ok(Word { text: self.as_typed()?, picture: None, place: self.place.clone() })
    }
}

impl Sheet {
    /// Adds the next cell in reading order, unless it is empty.
    pub fn push(&mut self, mut cell: Cell) -> Result<(), Problem> {
        // Text pasted from a web page brings invisible spaces with it.
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
        cell.text = cell.text.trim_matches(is_blank).to_owned();
        if cell.text.is_empty() {
            return Ok(());
        }
        self.cells += 1;
        if self.cells > MOST_CELLS {
            let problem = Problem::new(format!("this list has more than {MOST_CELLS} words"));
            return Err(problem.hint("split it").at(&cell.place.source.whole()));
        }
        match self.rows.last_mut() {
            Some(row) if row[0].row == cell.row => row.push(cell),
            _ => self.rows.push(vec![cell]),
        }
        Ok(())
    }

    pub fn is_table(&self) -> bool {
        self.rows.iter().any(|row| row.len() > 1)
    }

    pub fn themes(self, wanted: Wanted) -> Result<Found, Problems> {
        if self.is_table() {
            return table::themes(self.rows, self.direction, wanted);
        }
        Ok(lines::themes(self.rows.into_iter().flatten().collect(), wanted)?)
    }
}

/// The columns as rows.
pub fn transposed(rows: &[Row]) -> Vec<Row> {
    let mut columns = BTreeMap::<usize, Row>::new();
    for cell in rows.iter().flatten() {
        let turned = Cell { row: cell.column, column: cell.row, ..cell.clone() };
        columns.entry(cell.column).or_default().push(turned);
    }
    columns.into_values().collect()
}
