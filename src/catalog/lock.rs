//! `puzzlefolio.lock`: every puzzle published so far, a line each.

use crate::problem::{Place, Problem, Source, read_within};
use jiff::civil::Date;
use std::{cmp::Ordering, collections::BTreeMap, fmt::Write, path::Path};

/// The format that this release writes. It reads this one and every earlier one.
const FORMAT: u32 = 1;
const HEADER: &str = "\
# Every puzzle published so far: name, number or date, recipe, code.
# Commit this file. Change it only with `puzzlefolio lock`.
";
/// The last line, without which a file that was cut short would pass for a whole one.
const END: &str = "end";
/// Room for over ten million ordinary puzzles.
const MAX_BYTES: u64 = 1 << 30;
/// In place of a recipe: the puzzle stays, whatever is now asked for.
pub const KEPT: &str = "kept";
/// Before a recipe: the daily has been taken off the site on purpose.
const WITHDRAWN: &str = "withdrawn:";
/// After the game in a recipe: the board is the author's own.
pub const GIVEN: &str = "given";
/// The slot of a line that holds no puzzle, but a chapter's first date or a loose book's file.
pub const FACT: &str = "from";

/// A puzzle's number or date within its name. Numbers sort by value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(pub String);

impl Ord for Slot {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for Slot {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// One locked puzzle.
#[derive(Clone, Debug)]
pub struct Line {
    /// What was asked for, with a digest of the seed.
    pub recipe: String,
    /// The puzzle, as its game locks it.
    pub word: String,
    /// Where it stands, if it was read from a file.
    pub place: Option<Place>,
    /// Whether it is a daily that the author has taken off the site.
    pub withdrawn: bool,
}

impl Line {
    /// A line that is new to the lock.
    pub fn new(recipe: impl Into<String>, word: String) -> Self {
        Self { recipe: recipe.into(), word, place: None, withdrawn: false }
    }

    /// Whether it holds a board that the author gave.
    pub fn is_given(&self) -> bool {
        self.recipe.split(',').nth(1) == Some(GIVEN)
    }
}

/// The name of the game that a recipe asks for.
pub fn game_of(recipe: &str) -> &str {
    recipe.split(',').next().unwrap_or_default()
}

/// The date that a daily's slot is.
pub fn day_of(slot: &str) -> Option<Date> {
    if slot.contains('-') { slot.parse().ok() } else { None }
}

/// The contents of a lock file.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    /// The seed that was drawn, for a project that sets none.
    pub seed: Option<String>,
    /// Puzzles by name and slot.
    pub entries: BTreeMap<String, BTreeMap<Slot, Line>>,
}

impl Lock {
    /// Reads a lock file. One that does not exist is empty.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        match path.try_exists() {
            Ok(false) => Ok(Self::default()),
            _ => Self::parse(&Source::decode(path, read_within(path, MAX_BYTES)?, 1)?),
        }
    }

    /// Reads a lock's text, and refuses one that is newer or damaged.
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let damaged = |cause: &str, place: &Place| {
            Problem::new(format!("the lock is damaged: {cause}"))
                .hint("restore it from a backup or version control; after a merge, keep both sides' lines")
                .at(place)
        };
        let mut lines = source.data_lines();
        let (first, place) = lines.next().unwrap_or(("", source.whole()));
        match first.strip_prefix("format ").and_then(|number| number.parse::<u32>().ok()) {
            Some(1..=FORMAT) => {}
            Some(newer @ 1..) => {
                let message = format!("the lock has format {newer}, which is newer than {FORMAT}");
                return Err(Problem::new(message).hint("upgrade puzzlefolio").at(&place));
            }
            _ => return Err(damaged("it does not start with its format", &place)),
        }
        let mut lock = Self::default();
        while let Some((line, place)) = lines.next() {
            match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                [END] => match lines.next() {
                    Some((_, place)) => return Err(damaged("there is more after its end", &place)),
                    None => return Ok(lock),
                },
                ["seed", seed] if lock.seed.is_none() => lock.seed = Some(seed.to_owned()),
                [name, slot, recipe, word] if name.contains('/') => {
                    let line = Line {
                        place: Some(place.clone()),
                        withdrawn: recipe.starts_with(WITHDRAWN),
                        ..Line::new(recipe.trim_start_matches(WITHDRAWN), word.to_owned())
                    };
                    // A merge may well keep one line twice.
                    if lock.put(name, slot, line).is_some_and(|first| first.word != word) {
                        let problem = damaged(&format!("{name} {slot} has two puzzles"), &place);
                        return Err(
                            problem.hint("delete the line of the one that was never published")
                        );
                    }
                }
                _ => return Err(damaged("this line is not a puzzle", &place)),
            }
        }
        Err(damaged("it is cut short", &source.whole()))
    }

    /// The puzzle locked under `name` and `slot`.
    pub fn get(&self, name: &str, slot: &str) -> Option<&Line> {
        self.entries.get(name)?.get(&Slot(slot.to_owned()))
    }

    /// Locks a puzzle, and gives back any that it replaces.
    pub fn put(&mut self, name: &str, slot: &str, line: Line) -> Option<Line> {
        self.entries.entry(name.to_owned()).or_default().insert(Slot(slot.to_owned()), line)
    }

    /// Drops a puzzle.
    pub fn remove(&mut self, name: &str, slot: &str) {
        self.entries.get_mut(name).and_then(|lines| lines.remove(&Slot(slot.to_owned())));
    }

    /// Every line that holds a puzzle, with its name and slot.
    pub fn puzzles(&self) -> impl Iterator<Item = (&str, &str, &Line)> {
        let named = self.entries.iter().flat_map(|(name, lines)| {
            lines.iter().map(move |(slot, line)| (name.as_str(), slot.0.as_str(), line))
        });
        named.filter(|(_, slot, _)| *slot != FACT)
    }

    /// Keeps the lines that `keep` accepts, and counts the others.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &str, &mut Line) -> bool) -> usize {
        let mut dropped = 0;
        self.entries.retain(|name, lines| {
            let before = lines.len();
            lines.retain(|slot, line| keep(name, &slot.0, line));
            dropped += before - lines.len();
            !lines.is_empty()
        });
        dropped
    }

    /// The file's text, unless it would be too long to read back.
    pub fn readable_text(&self) -> Result<String, Problem> {
        let text = self.text();
        if text.len() as u64 > MAX_BYTES {
            return Err(Problem::new(format!(
                "the lock would be larger than {} MB",
                MAX_BYTES >> 20
            ))
            .hint("ask for fewer puzzles, or run `puzzlefolio lock prune`"));
        }
        Ok(text)
    }

    /// The file's text.
    pub fn text(&self) -> String {
        let mut text = format!("{HEADER}format {FORMAT}\n");
        if let Some(seed) = &self.seed {
            _ = writeln!(text, "seed {seed}");
        }
        for (name, lines) in &self.entries {
            text.push('\n');
            for (slot, line) in lines {
                let mark = if line.withdrawn { WITHDRAWN } else { "" };
                _ = writeln!(text, "{name} {} {mark}{} {}", slot.0, line.recipe, line.word);
            }
        }
        text + "\n" + END + "\n"
    }
}
