//! Other programs' boards: the game IDs of Simon Tatham's Pattern, and `.non` files.

use super::{check_size, checked_board, read_runs};
use crate::games::nonogram::rules::Board;
use crate::kit::{Extent, Foreign, Size, size};
use crate::problem::{Problem, counted};

pub const PATTERN: Foreign<Board> = Foreign {
    name: "pattern",
    extent: Extent::Line,
    claims: is_pattern,
    read: read_pattern,
    write: None,
};

pub const NON: Foreign<Board> =
    Foreign { name: "non", extent: Extent::File, claims: is_non, read: read_non, write: None };

/// Of Tatham's IDs, only Pattern's have slashes.
fn is_pattern(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(size, clues)| size.parse::<Size>().is_ok() && clues.contains('/'))
}

/// `5x5:`, then the columns' clues and the rows', with `/` between clues and `.` between runs.
fn read_pattern(line: &str) -> Result<Board, Problem> {
    const HINT: &str = "in Pattern, copy the ID from Game > Specific";
    let (size, clues) = line.split_once(':').unwrap_or_default();
    let size = check_size(size.parse()?)?;
    if clues.contains(',') {
        return Err(Problem::new("this Pattern ID has cells that are given")
            .hint("a nonogram has only its clues; remove the comma and all that follows"));
    }
    let clues = clues.split('/').map(read_runs).collect::<Result<Vec<_>, _>>();
    let (clues, wanted) = (clues.map_err(|problem| problem.hint(HINT))?, size.cols + size.rows);
    if clues.len() != wanted as usize {
        let fact =
            format!("a {size} board has {wanted} clues, but this Pattern ID has {}", clues.len());
        return Err(Problem::new(fact).hint(HINT));
    }
    let (cols, rows) = clues.split_at(size.cols as usize);
    checked_board(rows, cols)
}

/// Each line's first word in lower case, if that is all letters, and the rest of it.
fn keyed_lines(text: &str) -> impl Iterator<Item = (String, &str)> {
    text.trim_start_matches('\u{feff}').lines().map(str::trim).map(|line| {
        let rest = line.trim_start_matches(char::is_alphabetic);
        let is_word = rest.is_empty() || rest.starts_with([' ', '\t']);
        let key = if is_word { &line[..line.len() - rest.len()] } else { "" };
        (key.to_lowercase(), rest.trim())
    })
}

fn is_non(text: &str) -> bool {
    keyed_lines(text).any(|(key, _)| key == "width" || key == "height")
}

fn read_non(text: &str) -> Result<Board, Problem> {
    const HINT: &str =
        "give width and height, then rows and columns, each with a line for every clue";
    let refusal = |fault: String| Problem::new(format!("this .non file {fault}")).hint(HINT);
    let find = |wanted| keyed_lines(text).enumerate().find(|(_, (key, _))| key == wanted);
    let needed = |key| find(key).ok_or_else(|| refusal(format!("has no {key}")));
    if find("color").is_some() {
        return Err(Problem::new("this .non file has a color, and nonograms are black and white")
            .hint("use a puzzle without colours"));
    }
    let side = |key| {
        let (_, (_, value)) = needed(key)?;
        value.parse().map_err(|_| refusal(format!("has a {key} that is not a number")))
    };
    let size = check_size(size(side("width")?, side("height")?))?;
    let clues = |key, count: i32| {
        let lines = (1..).zip(text.lines().map(str::trim)).skip(needed(key)?.0 + 1);
        let mut clues = Vec::new();
        for (number, line) in lines.take_while(|(_, line)| !line.starts_with(char::is_alphabetic)) {
            if clues.len() < count as usize || !line.is_empty() {
                clues.push(
                    read_runs(line)
                        .map_err(|problem| problem.within(format!("line {number}")).hint(HINT))?,
                );
            }
        }
        if clues.len() != count as usize {
            return Err(refusal(format!("has {} for {count} {key}", counted(clues.len(), "clue"))));
        }
        Ok(clues)
    };
    checked_board(&clues("rows", size.rows)?, &clues("columns", size.cols)?)
}
