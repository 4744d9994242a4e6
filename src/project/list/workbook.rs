//! A list as an Excel workbook. Each cell is taken as the spreadsheet shows it.

use super::sheet::{Cell, Sheet};
use super::{Found, Wanted};
use crate::problem::{Problem, Problems, Source, read_bytes, shown};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

/// The text of each cell, by row and column, and whether it is [reformatted](Cell::reformatted).
type Values = BTreeMap<u32, BTreeMap<u32, (String, bool)>>;

/// The last row that Excel has.
const LAST_ROW: u32 = 1 << 20;

/// The themes of every sheet that is not hidden.
pub fn themes(path: &Path, wanted: Wanted) -> Result<Found, Problems> {
    let tabs = values(read_bytes(path)?).map_err(|error| {
        Problem::new(format!("cannot read {} as a workbook: {error}", shown(path)))
            .hint("save it again as an Excel workbook with no password, or as CSV")
    })?;
    let is_alone = tabs.len() == 1;
    let mut sheets = Vec::new();
    for (tab, values) in tabs {
        let label = if is_alone { shown(path) } else { format!("{} [{tab}]", shown(path)) };
        sheets.push((tab, sheet(&label, values)?));
    }
    let has_table = sheets.iter().any(|(_, sheet)| sheet.is_table());
    let mut all = Found::default();
    for (tab, sheet) in sheets {
        // Beside a table, a sheet of single lines is a cover or a page of notes.
        if has_table && !sheet.is_table() {
            all.remarks.push(format!("sheet \"{tab}\" not used"));
            continue;
        }
        let mut found = sheet.themes(wanted)?;
        for theme in found.themes.iter_mut().filter(|_| !is_alone) {
            theme.name.get_or_insert_with(|| tab.clone());
            // Each sheet may count its sets from 1.
            theme.set = theme.set.take().map(|set| format!("{tab} {set}"));
        }
        all.themes.append(&mut found.themes);
        found.remarks.retain(|remark| !all.remarks.contains(remark));
        all.remarks.append(&mut found.remarks);
    }
    Ok(all)
}

/// The name and the cells of each visible sheet that has any.
fn values(bytes: Vec<u8>) -> Result<Vec<(String, Values)>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut tabs = Vec::new();
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.visible != SheetVisible::Visible || tab.typ != SheetType::WorkSheet {
            continue;
        }
        let (mut cells, mut values) = (workbook.worksheet_cells_reader(&tab.name)?, Values::new());
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            let ((row, column), value) = (cell.get_position(), as_shown(cell.get_value(), format));
            if !value.0.is_empty() {
                values.entry(row.min(LAST_ROW)).or_default().insert(column, value);
            }
        }
        if !values.is_empty() {
            tabs.push((tab.name, values));
        }
    }
    Ok(tabs)
}

fn as_shown(value: &DataRef, format: &str) -> (String, bool) {
    let number = |number: f64| match formatted(number, format) {
        Some(text) => (text, false),
        None => (number.to_string(), true),
    };
    match value {
        DataRef::Empty => (String::new(), false),
        DataRef::String(text) => (text.clone(), false),
        DataRef::SharedString(text) => ((*text).to_owned(), false),
        DataRef::Bool(flag) => (flag.to_string().to_uppercase(), false),
        DataRef::Int(whole) => number(*whole as f64),
        DataRef::Float(fraction) => number(*fraction),
        DataRef::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            (format!("{year}-{month:02}-{day:02}"), true)
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.clone(), true),
        DataRef::Error(error) => (error.to_string(), true),
    }
}

/// A number in one of the plain formats: `General`, `000`, `0.00` or `0%`.
fn formatted(number: f64, format: &str) -> Option<String> {
    if format.eq_ignore_ascii_case("general") || format == "@" {
        // A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
        return format!("{number:.14e}").parse::<f64>().ok().map(|rounded| rounded.to_string());
    }
    if let Some(digits) = format.strip_suffix('%') {
        return formatted(number * 100.0, digits).map(|text| text + "%");
    }
    let is_plain =
        !format.is_empty() && format.len() < 30 && format.chars().all(|c| "0.".contains(c));
    let (width, places) = (format.len(), format.split_once('.').map_or(0, |(_, rest)| rest.len()));
    is_plain.then(|| format!("{number:0width$.places$}"))
}

/// Messages quote a row as a line of text, under the row's own number.
fn sheet(label: &str, values: Values) -> Result<Sheet, Problem> {
    let (mut text, mut spans, mut line) = (String::new(), Vec::new(), 0);
    for (&row, cells) in &values {
        text += &"\n".repeat((row - line) as usize);
        line = row;
        for (value, _) in cells.values() {
            let start = text.len();
            text += &value.replace(['\n', '\r', '\u{feff}'], " ");
            spans.push(start..text.len());
            text += " | ";
        }
        text.truncate(text.len() - " | ".len());
    }
    let (source, mut sheet) = (Source::new(label, text), Sheet::default());
    let cells = values.into_iter().flat_map(|(row, cells)| {
        cells.into_iter().map(move |(column, value)| (row as usize, column as usize, value))
    });
    for ((row, column, (text, reformatted)), span) in cells.zip(spans) {
        sheet.push(Cell { row, column, text, reformatted, place: source.place(span) })?;
    }
    Ok(sheet)
}
