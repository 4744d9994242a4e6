//! A board in a terminal, with the columns' runs above it and the rows' to its left.

use crate::games::nonogram::rules::Board;
use crate::kit::diagram::BLANK;
use crate::kit::logic::{Value, YES};

pub fn draw(board: &Board, entries: &[Value]) -> String {
    let runs: Vec<Vec<String>> =
        board.clues.iter().map(|clue| clue.numbers().iter().map(u8::to_string).collect()).collect();
    let (rows, columns) = runs.split_at(board.size.rows as usize);
    let margin = rows.iter().map(|runs| runs.join(" ").len()).max().unwrap_or_default();
    // Runs of two digits need a space between them.
    let width = if columns.iter().flatten().any(|run| run.len() > 1) { 3 } else { 2 };
    let mut text = String::new();
    let mut add_line = |left: &str, cells: Vec<&str>| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        text.extend([format!("{left:>margin$} {cells}").trim_end(), "\n"]);
    };
    for height in (0..columns.iter().map(Vec::len).max().unwrap_or_default()).rev() {
        let at_height = columns.iter().map(|runs| runs.iter().nth_back(height));
        add_line("", at_height.map(|run| run.map_or("", String::as_str)).collect());
    }
    let filled = "█".repeat(width);
    for (runs, row) in rows.iter().zip(entries.chunks(columns.len())) {
        let cells = row.iter().map(|&entry| if entry == YES { &filled } else { BLANK });
        add_line(&runs.join(" "), cells.collect());
    }
    text
}
