//! Tells whether the themes of a table with no header run along its rows or down its columns.

use super::sheet::{Cell, Row, Style};
use super::{Wanted, folded};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Rows,
    Columns,
}

/// The direction that a title such as `Groups in columns` states.
pub fn stated(title: &str) -> Option<Direction> {
    let title = folded(title);
    let ends_with = |endings: [&str; 4]| endings.iter().any(|ending| title.ends_with(ending));
    if ends_with(["in columns", "en columnas", "en colonnes", "in spalten"]) {
        Some(Direction::Columns)
    } else {
        ends_with(["in rows", "en filas", "en lignes", "in zeilen"]).then_some(Direction::Rows)
    }
}

/// `None` where nothing tells, or the signs disagree.
pub fn guess(rows: &[Row], columns: &[Row], wanted: Wanted) -> Option<Direction> {
    let favoured = |is_better: &dyn Fn(&[Row], &[Row]) -> bool| {
        if is_better(rows, columns) {
            Some(Direction::Rows)
        } else {
            is_better(columns, rows).then_some(Direction::Columns)
        }
    };
    let are_usual = |themes: &[Row]| themes.iter().all(|row| Some(row.len() - 1) == wanted.usual);
    let are_long = |themes: &[Row]| themes.iter().any(|row| row.len() > wanted.fewest);
    let signs = [favoured(&has_likelier_names), favoured(&has_closer_words), favoured(&is_fuller)];
    let has_sign = |direction| signs.contains(&Some(direction));
    let by_length = favoured(&|these, those| are_long(these) && !are_long(those));
    match (has_sign(Direction::Rows), has_sign(Direction::Columns)) {
        (true, false) => Some(Direction::Rows),
        (false, true) if by_length != Some(Direction::Rows) => Some(Direction::Columns),
        (true, true) if are_usual(rows) => Some(Direction::Rows),
        _ if by_length.is_some() => by_length,
        (false, false)
            if are_usual(rows) && !are_usual(columns) && !has_plural_names(columns, rows) =>
        {
            Some(Direction::Rows)
        }
        _ => None,
    }
}

/// Whether the only capitals that every row has are at its end.
pub fn has_names_last(rows: &[Row]) -> bool {
    let is_capitalised = |cell: &Cell| cell.style() == Style::Capitalised;
    let at_the_start = rows.iter().filter(|row| is_capitalised(&row[0])).count();
    2 * at_the_start < rows.len() && rows.iter().all(|row| is_capitalised(&row[row.len() - 1]))
}

/// The first cell of each theme but the first, whose name is the corner in either direction.
fn names(themes: &[Row]) -> impl Iterator<Item = &Cell> {
    themes.iter().skip(1).map(|theme| &theme[0])
}

/// The percentage of the names that pass a test.
fn share(themes: &[Row], test: impl Fn(&Cell) -> bool) -> usize {
    100 * names(themes).filter(|name| test(name)).count() / names(themes).count().max(1)
}

/// The corner is a name either way, and the other names are written as it is.
fn has_likelier_names(these: &[Row], those: &[Row]) -> bool {
    let corner = these[0][0].style();
    let alike = |themes| share(themes, |name| name.style() == corner);
    matches!(corner, Style::Capitalised | Style::Capitals) && alike(these) >= alike(those) + 70
}

/// `Planets,Organs,Gases` are more likely names than a theme's words. This only raises a doubt.
fn has_plural_names(these: &[Row], those: &[Row]) -> bool {
    let plural = |themes| share(themes, |name| name.text.ends_with(['s', 'S']));
    plural(these) >= 75 && plural(those) <= 50
}

/// A theme's words are written alike: all numbers, all proper names, all pictures.
fn has_closer_words(these: &[Row], those: &[Row]) -> bool {
    let odd_words = |themes: &[Row]| -> usize {
        let odd = |theme: &Row| {
            let mut counts = BTreeMap::<Style, usize>::new();
            theme[1..].iter().for_each(|word| *counts.entry(word.style()).or_default() += 1);
            theme.len() - 1 - counts.into_values().max().unwrap_or_default()
        };
        themes.iter().map(odd).sum()
    };
    3 * odd_words(these) + 3 <= odd_words(those)
}

/// Themes of different lengths leave gaps across them, and none along them.
fn is_fuller(these: &[Row], those: &[Row]) -> bool {
    // Counted among the lines that hold anything, so that an empty row is no gap.
    let has_gaps = |themes: &[Row], across: &[Row]| {
        themes.iter().any(|theme| theme[theme.len() - 1].column != across[theme.len() - 1][0].row)
    };
    !has_gaps(these, those) && has_gaps(those, these)
}
