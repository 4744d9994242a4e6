//! The one reader of authors' lists: themes, each a name and its words, from CSV, plain lines, TOML
//! or a workbook. It knows no game.

pub(super) mod dates;
mod direction;
mod header;
mod headings;
mod lines;
mod sets;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod toml;
mod workbook;

pub use sets::Set;

use crate::problem::{Place, Problem, Problems, Source, counted, excerpt};
use caseless::Caseless;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// What a game wants from a list. It words the messages, and helps to tell rows from columns.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// What the game calls a theme, such as `group`.
    pub theme: &'static str,
    /// What it calls a word, such as `tile`.
    pub word: &'static str,
    /// The fewest words that make a theme. The game refuses a shorter one itself.
    pub fewest: usize,
    /// The length of nearly every theme, in a game that has such a length.
    pub usual: Option<usize>,
}

/// An author's list.
#[derive(Debug)]
pub struct List {
    /// In the order written. There is at least one, and each has a word.
    pub themes: Vec<Theme>,
    /// The themes that a `Set` or `Date` column keeps together, in the order written.
    pub sets: Vec<Set>,
    /// The file as a whole.
    pub place: Place,
    /// One line that shows the author how the file was understood.
    pub reading: String,
}

/// A name and its words.
#[derive(Debug)]
pub struct Theme {
    /// `None` for bare words under no title.
    pub name: Option<String>,
    /// In the order written.
    pub words: Vec<Word>,
    /// Where it begins.
    pub place: Place,
    set: Option<String>,
    date: Option<dates::TypedDate>,
}

/// One entry of a theme.
#[derive(Debug)]
pub struct Word {
    /// As it was typed, less the spaces round it.
    pub text: String,
    /// The path that TOML gives in `{ name = "…", picture = "…" }`.
    pub picture: Option<String>,
    /// Its line.
    pub place: Place,
}

/// The themes of a file or a sheet, and remarks on how they were found.
#[derive(Default)]
struct Found {
    themes: Vec<Theme>,
    remarks: Vec<String>,
}

impl List {
    /// Reads a list in the format that its ending names.
    pub fn read(path: &Path, wanted: Wanted) -> Result<Self, Problems> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let place = Source::new(path, "").whole();
        let found = match ending.as_str() {
            "toml" => toml::themes(&Source::read(path)?, wanted)?,
            "xlsx" | "xlsm" => workbook::themes(path, wanted)?,
            "xls" | "ods" | "numbers" | "doc" | "docx" | "odt" | "pages" | "rtf" | "pdf" => {
                let problem = Problem::new(format!("a list cannot be read from a .{ending} file"));
                return Err(problem.hint("save it as .xlsx, CSV or plain text").at(&place).into());
            }
            _ => text::sheet(&Source::read(path)?, wanted)?.themes(wanted)?,
        };
        if found.themes.is_empty() {
            let problem = Problem::new(format!("this list has no {}s", wanted.theme));
            let hint = format!("write a name and its {}s on each line", wanted.word);
            return Err(problem.hint(hint).at(&place).into());
        }
        Problems::gather(found.themes.iter().map(|theme| theme.check_words(wanted)))?;
        let sets = sets::gather(&found.themes)?;
        let reading = format!("{place}: {}", found.reading(&sets, wanted));
        Ok(Self { themes: found.themes, sets, place, reading })
    }
}

impl Theme {
    fn new(name: Option<String>, place: &Place) -> Self {
        Self { name, words: Vec::new(), place: place.clone(), set: None, date: None }
    }

    fn check_words(&self, wanted: Wanted) -> Result<(), Problem> {
        if !self.words.is_empty() {
            return Ok(());
        }
        let (theme, word) = (wanted.theme, wanted.word);
        let name = excerpt(self.name.as_deref().unwrap_or_default());
        Err(Problem::new(format!("the {theme} \"{name}\" has no {word}s"))
            .hint("add some, or start the line with # if it is a note")
            .at(&self.place))
    }
}

impl Found {
    /// `3 groups: Fruit (apple, pear, plum, fig), Trees, Metals; in rows`.
    fn reading(&self, sets: &[Set], wanted: Wanted) -> String {
        let words = some_of(self.themes[0].words.iter().map(|word| word.text.clone()));
        let names = self.themes.iter().enumerate().map(|(index, theme)| {
            let name = excerpt(theme.name.as_deref().unwrap_or("no title"));
            if index == 0 { format!("{name} ({words})") } else { name }
        });
        let count = counted(self.themes.len(), wanted.theme);
        let mut parts = vec![format!("{count}: {}", some_of(names))];
        parts.extend(self.remarks.iter().cloned());
        let dated = sets.iter().filter(|set| set.date.is_some()).count();
        match (sets.len(), dated) {
            (0, _) => {}
            (all, 0) => parts.push(counted(all, "set")),
            (all, dated) => parts.push(format!("{}, {dated} dated", counted(all, "set"))),
        }
        parts.join("; ")
    }
}

/// The first few of some texts, and how many more there are.
fn some_of(texts: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 6;
    let more = texts.len().saturating_sub(SHOWN);
    let shown = spaced(&texts.take(SHOWN).collect::<Vec<_>>().join(", "));
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}

/// Text with one space between its words, and none round them.
pub fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Equal for two texts that differ only in spacing, letter case or Unicode form.
pub fn folded(text: &str) -> String {
    let text = spaced(text);
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Compatibility caseless matching, as the Unicode Standard defines it.
    text.nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect()
}
