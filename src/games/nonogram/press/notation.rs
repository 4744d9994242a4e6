//! A board as text: a line `rows:` and a line `columns:`, with `/` between their clues. An author
//! may draw the answer instead, in `#` and `.`.

use super::{check_size, checked_board, read_runs};
use crate::games::nonogram::line::Clue;
use crate::games::nonogram::rules::{Board, Grid};
use crate::kit::{size, typed};
use crate::problem::{Problem, excerpt};

const HINT: &str =
    "write \"rows: 1 1 / 3\" and \"columns: 2 / 1 / 2\", or draw the answer in # and .";

pub fn write(board: &Board) -> String {
    let clue = |clue: &Clue| clue.numbers().iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let clues: Vec<_> = board.clues.iter().map(clue).collect();
    let (rows, cols) = clues.split_at(board.size.rows as usize);
    format!("rows: {}\ncolumns: {}\n", rows.join(" / "), cols.join(" / "))
}

pub fn read(text: &str) -> Result<Board, Problem> {
    if text.contains('#') {
        return read_drawing(text);
    }
    let (mut rows, mut cols) = (None, None);
    for line in typed::lines(text) {
        let (heading, clues) = line.split_once(':').unwrap_or_default();
        let lines = match heading.trim().to_lowercase().as_str() {
            "rows" => &mut rows,
            "columns" | "cols" => &mut cols,
            _ => {
                return Err(
                    Problem::new(format!("\"{}\" gives no clues", excerpt(line))).hint(HINT)
                );
            }
        };
        let clues = clues.split('/').map(read_runs).collect::<Result<Vec<_>, _>>();
        lines.get_or_insert_with(Vec::new).extend(clues.map_err(|problem| problem.hint(HINT))?);
    }
    let missing = || Problem::new("this board lacks its rows or its columns").hint(HINT);
    checked_board(&rows.ok_or_else(missing)?, &cols.ok_or_else(missing)?)
}

fn read_drawing(text: &str) -> Result<Board, Problem> {
    let (mut cells, mut shape) = (Vec::new(), size(0, 0));
    for line in typed::lines(text) {
        let signs: Vec<_> = line.chars().filter(|sign| !sign.is_whitespace()).collect();
        shape = typed::with_row(shape, signs.len(), "cell")?;
        if let Some(sign) = signs.iter().find(|sign| !matches!(sign, '#' | '.')) {
            return Err(
                Problem::new(format!("\"{sign}\" in row {} is not a cell", shape.rows)).hint(HINT)
            );
        }
        cells.extend(signs);
    }
    let clues = Grid::of(check_size(shape)?, |index| cells[index] == '#').clues();
    Ok(Board { size: shape, clues, picture: None })
}
