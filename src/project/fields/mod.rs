//! Settings read key by key, so that every fault in a file is found in one pass, with its line.
//!
//! Keys match in any letter case and with `-` for `_`. Every single value is kept as text, so a
//! number, date or seed means the same with quotes as without.

mod tables;
mod text;

pub use text::{date, one_line};
pub(super) use text::{same_key, truth};

use crate::paths;
use crate::problem::{Place, Problem, Problems, excerpt};
use std::{ops::RangeInclusive, path::PathBuf};

/// About as many keys as a page's front matter is asked for.
const USUAL_KEYS: usize = 64;

#[derive(Clone)]
pub(super) struct Entry {
    pub key: String,
    pub key_place: Place,
    pub value: Node,
}

#[derive(Clone)]
pub(super) struct Node {
    pub value: Value,
    pub place: Place,
}

#[derive(Clone)]
pub(super) enum Value {
    Single(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

/// A table that is being read. Each method gives `None` if its key is absent or faulty.
pub struct Fields {
    place: Place,
    entries: Vec<Entry>,
    /// The keys asked for so far, with where each was set.
    asked: Vec<(&'static str, Option<Place>)>,
    problems: Problems,
    /// The language of the puzzles that this table, and those within it, ask for.
    pub(super) language: String,
}

impl Fields {
    /// Runs `read` over a table. Any key that it does not ask for is a problem.
    pub(super) fn run<T>(
        place: Place,
        entries: Vec<Entry>,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, Problems> {
        let (asked, problems) = (Vec::with_capacity(USUAL_KEYS), Problems::default());
        let mut fields = Self { place, entries, asked, problems, language: "en".into() };
        let value = read(&mut fields);
        let problems = fields.finish();
        match value {
            Some(value) => problems.or(value),
            None => Err(problems),
        }
    }

    /// Its problems, with one for each key that is left, in the order of the file.
    fn finish(self) -> Problems {
        let mut problems = Problems::default();
        for entry in &self.entries {
            let known = self.asked.iter().map(|(key, _)| key);
            problems.add(match known.clone().find(|key| same_key(&entry.key, key)) {
                Some(key) => Problem::new(format!("`{key}` is set twice")).at(&entry.key_place),
                None => Problem::unknown("key", &entry.key, known).at(&entry.key_place),
            });
        }
        problems.add(self.problems);
        problems.0.sort_by_key(|problem| Some(problem.place.as_ref()?.span.as_ref()?.start));
        problems
    }

    fn take(&mut self, key: &'static str) -> Option<Node> {
        let found = self.entries.iter().position(|entry| same_key(&entry.key, key));
        let node = found.map(|index| self.entries.remove(index).value);
        self.asked.push((key, node.as_ref().map(|node| node.place.clone())));
        node
    }

    /// The table's own place.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Where `key` is set, or else the table's place.
    pub fn place_of(&self, key: &str) -> Place {
        self.find(key).unwrap_or(&self.place).clone()
    }

    /// Whether `key` is set, rightly or not.
    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Whether `key` is set to a table that has not been read yet.
    pub fn has_table(&self, key: &str) -> bool {
        matches!(self.waiting(key), Some(Node { value: Value::Table(_), .. }))
    }

    /// Whether `key` is set to a list that has not been read yet.
    pub fn has_list(&self, key: &str) -> bool {
        matches!(self.waiting(key), Some(Node { value: Value::List(_), .. }))
    }

    fn waiting(&self, key: &str) -> Option<&Node> {
        self.entries.iter().find(|entry| same_key(&entry.key, key)).map(|entry| &entry.value)
    }

    fn find(&self, key: &str) -> Option<&Place> {
        let taken =
            self.asked.iter().filter(|(asked, _)| *asked == key).find_map(|(_, at)| at.as_ref());
        taken.or_else(|| Some(&self.waiting(key)?.place))
    }

    /// Reports problems, each at the setting that it is [about](Problem::about).
    pub fn report(&mut self, problems: impl Into<Problems>) {
        for problem in problems.into().0 {
            let place = self.place_of(problem.setting.unwrap_or_default());
            self.problems.add(problem.at(&place));
        }
    }

    /// The value, or `None` once its problems are reported.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result.map_err(|problems| self.report(problems)).ok()
    }

    /// Reports `key` if it is not set. `example` is a value that it could have.
    pub fn require(&mut self, key: &'static str, example: &str) {
        if !self.has(key) {
            let missing = Problem::new(format!("`{key}` is missing"));
            self.report(missing.hint(format!("add a line such as: {key} = {example}")));
        }
    }

    /// Reports `key` if it is set.
    pub fn forbid(&mut self, key: &'static str, because: &str) {
        if self.take(key).is_some() {
            let problem = Problem::new(format!("`{key}` has no use {because}"));
            self.report(problem.hint("remove it").about(key));
        }
    }

    fn parse<T>(
        &mut self,
        key: &str,
        node: Node,
        parse: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let parsed = match &node.value {
            Value::Single(text) => parse(text),
            _ => Err(Problem::new(format!("`{key}` takes one value here, not a list or a table"))),
        };
        self.keep(parsed.map_err(|problem| problem.at(&node.place)))
    }

    /// A single value, as `parse` reads it.
    pub fn read<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let node = self.take(key)?;
        self.parse(key, node, parse)
    }

    /// A list, each item as `parse` reads it. A single value is a list of one.
    pub fn list<T>(
        &mut self,
        key: &'static str,
        mut parse: impl FnMut(&str) -> Result<T, Problem>,
    ) -> Option<Vec<T>> {
        let items = self.items(key)?;
        let parsed: Vec<_> =
            items.into_iter().map(|item| self.parse(key, item, &mut parse)).collect();
        parsed.into_iter().collect()
    }

    fn items(&mut self, key: &'static str) -> Option<Vec<Node>> {
        Some(match self.take(key)? {
            Node { value: Value::List(items), .. } => items,
            single => vec![single],
        })
    }

    /// Text of any length, as it was typed.
    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.read(key, |text| Ok(text.to_owned()))
    }

    /// One line of text that is not empty.
    pub fn line(&mut self, key: &'static str) -> Option<String> {
        self.read(key, |text| one_line(key, text))
    }

    /// `true` or `false`.
    pub fn flag(&mut self, key: &'static str) -> Option<bool> {
        self.read(key, |text| {
            truth(text).ok_or_else(|| Problem::new(format!("`{key}` must be true or false")))
        })
    }

    /// A whole number within `range`.
    pub fn number(&mut self, key: &'static str, range: RangeInclusive<usize>) -> Option<usize> {
        self.read(key, |text| {
            text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                Problem::new(format!("`{key}` cannot be {}", excerpt(text))).hint(format!(
                    "use a whole number from {} to {}",
                    range.start(),
                    range.end()
                ))
            })
        })
    }

    /// One of some words, in any letter case. A value may be listed under several spellings.
    pub fn choice<T: Copy>(&mut self, key: &'static str, choices: &[(&str, T)]) -> Option<T> {
        self.read(key, |text| {
            let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
            let names = choices.iter().map(|(name, _)| name);
            found.map(|(_, value)| *value).ok_or_else(|| Problem::unknown(key, text, names))
        })
    }

    /// A file that exists, named relative to the file that is being read.
    pub fn file(&mut self, key: &'static str) -> Option<PathBuf> {
        let folder = self.place.source.folder().to_owned();
        self.read(key, |name| {
            let path = paths::tidy(&folder.join(name.trim().replace('\\', "/")));
            if path.is_file() {
                return Ok(path);
            }
            Err(Problem::new(format!("there is no file \"{}\"", excerpt(name)))
                .hint("a path starts from the folder of the file that names it"))
        })
    }
}
