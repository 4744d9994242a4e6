//! A board as text: rows of four labels between bars, the move limit, and an author's groups, each
//! a name and four labels. Built-in groups are known from their tiles, and so stay unsaid.

use super::record::{BoardRecord, GroupRecord};
use crate::games::quartets::group::is_picture_name;
use crate::games::quartets::library;
use crate::games::quartets::press::choose::choose;
use crate::games::quartets::rules::{Board, MOST_ROWS};
use crate::kit::typed;
use crate::problem::{Problem, excerpt};
use crate::project::list::folded;
use std::{collections::BTreeSet, fmt::Write};

/// Stands after a label, for an author's tile that is a word though a built-in one is spelt alike.
const NO_PICTURE: &str = "word";

pub fn write(board: &Board) -> String {
    let record = BoardRecord::of(board);
    let labels: Vec<String> = record.tiles.iter().map(|label| escaped(label)).collect();
    let width = |col| labels.iter().skip(col).step_by(4).map(|label| label.chars().count()).max();
    let [a, b, c] = [0, 1, 2].map(|col| width(col).unwrap_or_default());
    let mut text = String::new();
    for row in labels.chunks(4) {
        _ = writeln!(text, "{:a$} | {:b$} | {:c$} | {}", row[0], row[1], row[2], row[3]);
    }
    _ = writeln!(text, "limit {}", board.limit);
    let numbers: Option<BTreeSet<usize>> = board.groups.iter().map(|group| group.number).collect();
    if numbers.is_some() && numbers == built_in_groups(&record.tiles).map(BTreeSet::from_iter) {
        return text;
    }
    for group in &record.groups {
        text += &escaped(&group.name);
        for (slot, label) in group.tiles.iter().enumerate() {
            _ = write!(text, " | {}", escaped(label));
            if let Some(picture) = group.pictures.get(slot) {
                _ = write!(text, " <{}>", picture.as_deref().unwrap_or(NO_PICTURE));
            }
        }
        text.push('\n');
    }
    text
}

fn escaped(label: &str) -> String {
    label.replace('\\', "\\\\").replace('|', "\\|").replace('<', "\\<")
}

/// A label, and what stands in angle brackets after it.
#[derive(Default)]
struct Field {
    label: String,
    picture: Option<String>,
}

fn fields(line: &str) -> Vec<Field> {
    let (mut fields, mut field, mut rest) = (Vec::new(), Field::default(), line.chars());
    while let Some(letter) = rest.next() {
        let bracketed = || rest.as_str().split_once('>');
        match letter {
            '|' => fields.push(std::mem::take(&mut field)),
            '\\' => field.label.extend(rest.next()),
            '<' if let Some((name, after)) = bracketed()
                && (name == NO_PICTURE || is_picture_name(name)) =>
            {
                (field.picture, rest) = (Some(name.to_owned()), after.chars());
            }
            _ => field.label.push(letter),
        }
    }
    fields.push(field);
    // A row may have bars at its ends too, as in a Markdown table.
    fields.retain(|field| !field.label.trim().is_empty());
    fields
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (mut tiles, mut groups, mut limit) = (Vec::new(), Vec::new(), None);
    for line in typed::lines(text) {
        let fields = fields(line);
        let mut labels = fields.iter().map(|field| field.label.trim().to_owned());
        match fields.len() {
            4 => tiles.extend(labels),
            5 => {
                let pictures = fields[1..].iter().map(|field| &field.picture);
                let said = pictures.clone().any(Option::is_some);
                let pictures = pictures.map(|name| name.clone().filter(|name| name != NO_PICTURE));
                groups.push(GroupRecord {
                    name: labels.next().unwrap_or_default(),
                    tiles: labels.collect(),
                    pictures: pictures.filter(|_| said).collect(),
                });
            }
            _ => limit = Some(read_limit(line)?),
        }
        if tiles.len() > 4 * MOST_ROWS || groups.len() > MOST_ROWS {
            return Err(Problem::new(format!(
                "this board has more than {MOST_ROWS} rows or groups"
            ))
            .hint("a row has four fields, and a group five"));
        }
    }
    if groups.is_empty() {
        let numbers = built_in_groups(&tiles).ok_or_else(|| not_built_in(&tiles))?;
        groups = numbers.iter().map(|&number| GroupRecord::of(&library::all()[number])).collect();
    }
    BoardRecord { tiles, groups, head_starts: Vec::new(), needed: 0, limit }.read()
}

/// The labels of each line that is neither a group nor the limit.
pub fn rows_of_tiles(text: &str) -> impl Iterator<Item = Vec<String>> {
    let rows = typed::lines(text).filter(|line| read_limit(line).is_err()).map(fields);
    let label = |field: Field| field.label.trim().to_owned();
    rows.filter(|row| row.len() <= 4).map(move |row| row.into_iter().map(label).collect())
}

fn read_limit(line: &str) -> Result<u32, Problem> {
    let lower = line.to_lowercase();
    let number = lower.strip_prefix("limit").map(|rest| rest.trim_start_matches([' ', ':', '=']));
    number.and_then(|number| number.parse().ok()).ok_or_else(|| {
        Problem::new(format!("cannot read the line \"{}\"", excerpt(line))).hint(
            "write a row as `a | b | c | d`, a group as `Name | a | b | c | d`, or `limit 12`",
        )
    })
}

/// The built-in groups that these tiles make up.
fn built_in_groups(tiles: &[String]) -> Option<Vec<usize>> {
    let (all, tiles) = (library::all(), tiles.iter().map(|tile| folded(tile)));
    let tiles: BTreeSet<String> = tiles.collect();
    let is_here = |number: &usize| {
        all[*number].faces.iter().all(|face| tiles.contains(&face.label.to_ascii_lowercase()))
    };
    let apart = |a: usize, b: usize| !all[a].faces.iter().any(|face| all[b].faces.contains(face));
    let whole: Vec<usize> = (0..all.len()).filter(is_here).collect();
    choose(&whole, tiles.len().div_ceil(4), &|chosen, next| {
        chosen.iter().all(|&other| apart(next, other))
    })
}

fn not_built_in(tiles: &[String]) -> Problem {
    let faces = || library::all().iter().flat_map(|group| &group.faces);
    let known = |tile: &&String| faces().any(|face| face.label.eq_ignore_ascii_case(tile));
    let message = match tiles.iter().find(|tile| !known(tile)) {
        Some(tile) => format!("\"{}\" is not a built-in tile", excerpt(tile)),
        None => "these tiles do not make up whole built-in groups".to_owned(),
    };
    Problem::new(message).hint("list the groups under the board, each as `Name | a | b | c | d`")
}
