//! The built-in tables, and an author's changes to them.

use super::Words;
use crate::paths::{has_extension, is_hidden};
use include_dir::{Dir, File, include_dir};
use std::collections::BTreeMap;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/words");

/// The codes of the built-in languages.
pub fn languages() -> impl Iterator<Item = &'static str> {
    FOLDERS.dirs().filter_map(|folder| folder.path().to_str())
}

/// The digits of the `{0}`, `{1}`… slots in a text, in order and once each.
pub fn slots(text: &str) -> Vec<char> {
    ('0'..='9').filter(|digit| text.contains(&format!("{{{digit}}}"))).collect()
}

/// The file of a variety such as `en-US` that respells its language's words.
const SPELLING: &str = "spelling";

fn folder(tag: &str) -> Option<&'static Dir<'static>> {
    FOLDERS.dirs().find(|folder| folder.path().as_os_str().eq_ignore_ascii_case(tag))
}

/// Each file's topic and table.
fn topics(folder: &Dir) -> impl Iterator<Item = (String, BTreeMap<String, String>)> {
    // A Mac or an editor may have left a file of its own in the folder that was compiled in.
    let is_table =
        |file: &&File| has_extension(file.path(), "toml") && !file.path().iter().any(is_hidden);
    folder.files().filter(is_table).map(|file| {
        let topic = file.path().file_stem().unwrap_or_default().display().to_string();
        (topic, toml::from_slice(file.contents()).expect("the tests read every built-in table"))
    })
}

/// `text` with `new` wherever it has the whole word or phrase `old`.
fn respelt(text: &str, old: &str, new: &str) -> String {
    let (mut respelt, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices(old) {
        let end = start + old.len();
        if !text[..start].ends_with(char::is_alphabetic)
            && !text[end..].starts_with(char::is_alphabetic)
        {
            respelt = respelt + &text[copied..start] + new;
            copied = end;
        }
    }
    respelt + &text[copied..]
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

impl Words {
    /// The table for a language tag such as `fr` or `es-MX`. English fills in for a language that
    /// is not built in, and a built-in variety such as `en-US` is laid over its language.
    pub fn built_in(tag: &str) -> Self {
        let (language, region) = tag.split_once('-').unwrap_or((tag, ""));
        let base = folder(language).or(folder("en")).expect("English is built in");
        let mut entries = Vec::new();
        for (topic, table) in topics(base) {
            entries.extend(table.into_iter().map(|(name, text)| (format!("{topic}.{name}"), text)));
        }
        entries.sort();
        let mut words = Self { entries, ..Self::default() };
        if let Some(variety) = folder(tag).filter(|_| !region.is_empty()) {
            words.lay_over(variety);
        }
        words
    }

    fn lay_over(&mut self, variety: &Dir) {
        let mut topics: BTreeMap<_, _> = topics(variety).collect();
        for (old, new) in topics.remove(SPELLING).unwrap_or_default() {
            for (old, new) in [(capitalised(&old), capitalised(&new)), (old, new)] {
                for (_, text) in self.entries.iter_mut().filter(|(_, text)| text.contains(&old)) {
                    *text = respelt(text, &old, &new);
                }
            }
        }
        for (topic, table) in topics {
            table.iter().for_each(|(name, text)| self.set(&format!("{topic}.{name}"), text));
        }
    }

    /// Replaces or adds one entry.
    pub fn set(&mut self, key: &str, text: &str) {
        self.places.take();
        match self.search(key) {
            Ok(index) => text.clone_into(&mut self.entries[index].1),
            Err(index) => self.entries.insert(index, (key.to_owned(), text.to_owned())),
        }
    }

    pub(super) fn place_of(&self, key: &str) -> Option<usize> {
        let keys = || self.entries.iter().map(|(key, _)| key.clone());
        self.places.get_or_init(|| keys().zip(0..).collect()).get(key).copied()
    }

    /// Every key with its text, sorted by key.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use include_dir::DirEntry;

    #[test]
    fn stray_files_among_the_tables_are_passed_over() {
        const FILES: &[DirEntry] = &[
            DirEntry::File(File::new("en/.DS_Store", b"\0\0\0\x01Bud1\xff")),
            DirEntry::File(File::new("en/._play.toml", b"\0\x05\x16\x07")),
            DirEntry::File(File::new("en/Thumbs.db", b"\xd0\xcf\x11\xe0")),
            DirEntry::File(File::new("en/play.toml", b"undo = 'Undo'")),
        ];
        let names: Vec<_> = topics(&Dir::new("en", FILES)).map(|(topic, _)| topic).collect();
        assert_eq!(names, ["play"]);
    }
}
