//! Lines as a figure, each with its clue and what is known of it: `3 1: . # # . x . .`

use super::read_runs;
use crate::kit::board::{EDGE, add_cross};
use crate::kit::{Fragment, Layout, Size, cell, size, typed};
use crate::problem::{Problem, excerpt};
use crate::scene::{CELL, Paint, Path, Stroke, Text, point};

const HINT: &str = "write a line's clue, a colon and its cells, such as \"3 1: . # # . x . .\"";
const CLUE_TYPE: i32 = CELL * 22 / 35;
/// The room that each number of a clue has.
const CLUE_PITCH: i32 = CELL * 4 / 5;

/// A clue, and a sign for each cell.
type Row = (Vec<u32>, Vec<char>);

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let mut rows = Vec::new();
    for line in typed::lines(text) {
        rows.extend(read_line(line).map_err(|problem| problem.hint(HINT))?);
    }
    let shape = fill_out(&mut rows)?;
    let most_runs = rows.iter().map(|(runs, _)| runs.len()).max().unwrap_or(0) as i32;
    let origin = point(EDGE + most_runs * CLUE_PITCH, EDGE);
    let layout = Layout { origin, ..Layout::bare(shape) };
    let (mut scene, mut filled, mut crosses) = (layout.scene(), Path::new(), Path::new());
    for (row, (runs, signs)) in (0..).zip(&rows) {
        for (back, run) in (0..).zip(runs.iter().rev()) {
            let x = origin.x - back * CLUE_PITCH - CLUE_PITCH / 2;
            let centre = point(x, layout.centre(cell(row, 0)).y);
            scene.add(Text::centred(run.to_string(), centre, CLUE_TYPE, Paint::Ink).bold());
        }
        for (col, sign) in (0..).zip(signs) {
            match sign {
                '#' => _ = filled.add_rect(layout.corner(cell(row, col)), CELL, CELL, 0),
                'x' => add_cross(&mut crosses, layout.centre(cell(row, col)), CELL / 5),
                _ => {}
            }
        }
    }
    scene.add(layout.outline().filled(Paint::Paper));
    scene.add(filled.filled(Paint::Accent));
    scene.add(crosses.stroked(Stroke::new(Paint::Muted, 3)));
    layout.add_grid(&mut scene);
    Ok(Fragment { scene, layout })
}

/// One row; or, after a heading such as `rows:`, a row with no cells yet for each clue.
fn read_line(line: &str) -> Result<Vec<Row>, Problem> {
    let (before, after) = line.split_once([':', '|']).unwrap_or(("", line));
    if before.starts_with(char::is_alphabetic) {
        return after.split('/').map(|clue| Ok((read_runs(clue)?, Vec::new()))).collect();
    }
    let signs: Vec<_> = after.to_lowercase().split_whitespace().flat_map(str::chars).collect();
    if signs.iter().any(|sign| !"#x.".contains(*sign)) {
        return Err(Problem::new(format!("\"{}\" is not a line of cells", excerpt(after.trim()))));
    }
    Ok(vec![(read_runs(before)?, signs)])
}

/// Gives the rows that have no cells as many as the others have, or as the longest clue needs.
fn fill_out(rows: &mut [Row]) -> Result<Size, Problem> {
    let room = |(runs, _): &Row| runs.iter().map(|&run| run as usize + 1).sum::<usize>().max(2) - 1;
    let typed = rows.iter().map(|(_, signs)| signs.len()).find(|&length| length > 0);
    let length = typed.or(rows.iter().map(room).max()).unwrap_or(0);
    Fragment::checked(size(length.try_into().unwrap_or(i32::MAX), rows.len() as i32))?;
    let mut shape = size(0, 0);
    for (_, signs) in rows {
        if signs.is_empty() {
            signs.resize(length, '.');
        }
        shape = typed::with_row(shape, signs.len(), "cell")?;
    }
    Ok(shape)
}
