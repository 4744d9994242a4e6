//! What went wrong, where, and what to do about it. Problems are plain data: only `cli` and the
//! preview server show them.

mod list;
mod path;
mod render;
mod source;

pub use path::shown;
pub use source::{Place, Source, read_bytes, read_within};

use std::{fmt, io, path::Path};

/// One fault in the input, or one failed check.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The fact, in lower case and with no full stop.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    /// The file and, if known, the part of it at fault.
    pub place: Option<Place>,
    /// The setting at fault, from code that does not know where that setting was written.
    pub setting: Option<&'static str>,
    /// An SVG picture of the fault, for the preview server to show.
    pub picture: Option<std::sync::Arc<str>>,
}

impl Problem {
    /// A problem with no hint or place yet.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, setting: None, picture: None }
    }

    /// A failed read or write: `cannot read x.toml: …`.
    pub fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} {}: {error}", shown(path)))
    }

    /// A word that is not one of `known`, with the nearest of them as the hint.
    pub fn unknown<S: AsRef<str>>(
        what: &str,
        word: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        const MOST_LISTED: usize = 12;
        let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let word = excerpt(word);
        let typed = word.to_lowercase();
        let nearest = known
            .iter()
            .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
            .min()
            .filter(|(distance, name)| *distance <= name.len().div_ceil(3).min(3));
        let problem = Self::new(format!("unknown {what} \"{word}\""));
        match nearest {
            Some((_, name)) => problem.hint(format!("did you mean \"{name}\"?")),
            None if known.is_empty() || known.len() > MOST_LISTED => problem,
            None => problem.hint(format!("use one of: {}", known.join(", "))),
        }
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Gives the problem a place, unless it already has one.
    #[must_use]
    pub fn at(mut self, place: &Place) -> Self {
        self.place.get_or_insert_with(|| place.clone());
        self
    }

    /// Names the setting at fault (`"size"`), so that its reader can point at the line.
    #[must_use]
    pub fn about(mut self, setting: &'static str) -> Self {
        self.setting = Some(setting);
        self
    }

    /// Puts `what: ` before the message.
    #[must_use]
    pub fn within(mut self, what: impl fmt::Display) -> Self {
        self.message = format!("{what}: {}", self.message);
        self
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Every problem found so far, so that an author sees them all in one run.
#[derive(Clone, Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Adds one problem or many.
    pub fn add(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    /// The value, or `None` once its problems have been added.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|more| self.add(more)).ok()
    }

    /// `value`, if there are no problems.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// All of the values, or all of the problems.
    pub fn gather<T, E: Into<Self>>(
        results: impl IntoIterator<Item = Result<T, E>>,
    ) -> Result<Vec<T>, Self> {
        let mut problems = Self::default();
        let values = results.into_iter().filter_map(|result| problems.keep(result)).collect();
        problems.or(values)
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl std::error::Error for Problem {}
impl std::error::Error for Problems {}
