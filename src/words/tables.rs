//! The built-in tables, and an author's changes to them.

use super::Words;
use include_dir::{Dir, include_dir};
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

impl Words {
    /// The table for a language tag such as `fr` or `es-MX`. English fills in for a language that
    /// is not built in.
    pub fn built_in(language: &str) -> Self {
        let base = language.split('-').next().unwrap_or_default().to_lowercase();
        let folder = FOLDERS.dirs().find(|folder| folder.path().as_os_str() == base.as_str());
        let folder = folder.or(FOLDERS.get_dir("en")).expect("English is built in");
        let mut entries = Vec::new();
        for file in folder.files() {
            let topic = file.path().file_stem().unwrap_or_default().display();
            let table: BTreeMap<String, String> =
                toml::from_slice(file.contents()).expect("the tests read every built-in table");
            entries.extend(table.into_iter().map(|(name, text)| (format!("{topic}.{name}"), text)));
        }
        entries.sort();
        Self { entries }
    }

    /// Replaces or adds one entry.
    pub fn set(&mut self, key: &str, text: &str) {
        match self.entries.binary_search_by(|(known, _)| known.as_str().cmp(key)) {
            Ok(index) => text.clone_into(&mut self.entries[index].1),
            Err(index) => self.entries.insert(index, (key.to_owned(), text.to_owned())),
        }
    }

    /// Every key with its text, sorted by key.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}
