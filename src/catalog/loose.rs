//! Tells apart loose books whose files have one name, such as `a/v.toml` and `b/v.toml`.

use super::lock::{FACT, Line, Lock};
use crate::project::LOOSE;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use std::path::{Path, PathBuf};

/// What cannot stand in a word of the lock.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');
/// Ends the name of the line that holds a book's file.
const OWNER: &str = "/@file";

impl Lock {
    /// The shelf of the loose book at `file`, a path from `root`: `loose` for the first of its
    /// name, then `loose/@2` and so on. The lock notes which file has it. A book that has been
    /// moved keeps its shelf.
    pub fn shelve(&mut self, root: &Path, file: &Path) -> String {
        let stem = slug::slugify(file.file_stem().unwrap_or_default().to_string_lossy());
        let shelf = |number: usize| match number {
            1 => LOOSE.to_owned(),
            _ => format!("{LOOSE}/@{number}"),
        };
        let name = |number| format!("{}/{stem}{OWNER}", shelf(number));
        let path = file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let word = utf8_percent_encode(&path, ESCAPED).to_string();
        let owner = |number| self.get(&name(number), FACT).map(|line| line.word.as_str());
        let is_there = |owner| file_of(root, owner).exists();
        let mut numbers = 1..=self.entries.len() + 1;
        let own = numbers.clone().find(|&number| owner(number) == Some(&word));
        let free = || numbers.find(|&number| !owner(number).is_some_and(is_there));
        let number = own.or_else(free).expect("there are more shelves than names");
        self.put(&name(number), FACT, Line::new("file", word));
        shelf(number)
    }

    /// Where each loose book was when it was last made.
    pub fn loose_files(&self, root: &Path) -> impl Iterator<Item = PathBuf> {
        let names = self.entries.keys().filter(|name| name.ends_with(OWNER));
        names.filter_map(|name| Some(file_of(root, &self.get(name, FACT)?.word)))
    }
}

fn file_of(root: &Path, word: &str) -> PathBuf {
    root.join(&*percent_decode_str(word).decode_utf8_lossy())
}
