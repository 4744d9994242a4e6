//! Every word that a reader sees. Games and pages speak in [`Phrase`]s, and a table of [`Words`]
//! puts those into one language. The tables are the TOML files in the folders beside this file.

#[cfg(feature = "press")]
mod tables;

#[cfg(feature = "press")]
pub use tables::{languages, slots};

/// The words of the page that the browser's module is running in.
#[cfg(not(feature = "press"))]
pub static PAGE: std::sync::OnceLock<Words> = std::sync::OnceLock::new();

/// [`PAGE`], which is empty in a module that is sent no words.
#[cfg(not(feature = "press"))]
pub fn of_page() -> &'static Words {
    PAGE.get_or_init(Words::default)
}

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// An entry of the table, with what goes into its `{0}`, `{1}` and so on.
    Key(&'static str, Vec<Phrase>),
    /// An entry of a topic that is only known at run time, such as a game: topic, then name.
    Of(&'static str, &'static str),
    /// The same in every language: a number, a cell's name, an author's word.
    Text(String),
    /// Phrases with commas between them.
    List(Vec<Phrase>),
    /// Sentences, one after another.
    Sentences(Vec<Phrase>),
}

impl Phrase {
    /// The entry `topic.name`: `name` in the file `topic.toml`.
    pub const fn key(key: &'static str) -> Self {
        Self::Key(key, Vec::new())
    }

    /// Adds the next argument, item or sentence.
    #[must_use]
    pub fn with(mut self, part: impl Into<Self>) -> Self {
        self.push(part.into());
        self
    }

    fn push(&mut self, part: Self) {
        if let Self::Key(_, parts) | Self::List(parts) | Self::Sentences(parts) = self {
            parts.push(part);
        }
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::from(number as u32)
    }
}

/// One language's table.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// Sorted by key.
    entries: Vec<(String, String)>,
    /// Each key's place among the entries. A build asks for a dozen words on every page.
    #[cfg(feature = "press")]
    places: std::sync::OnceLock<std::collections::HashMap<String, usize>>,
}

impl Words {
    /// A table from keys and their texts in turn, already sorted by key.
    pub fn from_sorted<'a>(mut parts: impl Iterator<Item = &'a str>) -> Self {
        let mut words = Self::default();
        while let (Some(key), Some(text)) = (parts.next(), parts.next()) {
            words.entries.push((key.to_owned(), text.to_owned()));
        }
        words
    }

    /// The text of `key`, if the table has it.
    pub fn find(&self, key: &str) -> Option<&str> {
        #[cfg(feature = "press")]
        let index = self.place_of(key)?;
        #[cfg(not(feature = "press"))]
        let index = self.search(key).ok()?;
        Some(&self.entries[index].1)
    }

    /// Where `key` is among the entries, or else where it belongs.
    fn search(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }

    /// The text of `key`, or the key itself if the table lacks it.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// The entry `name` of a topic that is only known at run time, such as a game. Empty if the
    /// topic has no such entry.
    pub fn of(&self, topic: &str, name: &str) -> &str {
        self.find(&(topic.to_owned() + "." + name)).unwrap_or_default()
    }

    /// A game's entry `name`, or its variant's own if that has one.
    pub fn of_variant(&self, game: &str, variant: Option<&str>, name: &str) -> &str {
        let own = variant.map(|variant| self.of(game, &(variant.to_owned() + "-" + name)));
        own.filter(|text| !text.is_empty()).unwrap_or_else(|| self.of(game, name))
    }

    /// `phrase` in this language.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut out = String::new();
        self.write(phrase, &mut out);
        out
    }

    fn write(&self, phrase: &Phrase, out: &mut String) {
        match phrase {
            Phrase::Text(text) => out.push_str(text),
            Phrase::Of(topic, name) => out.push_str(self.of(topic, name)),
            Phrase::List(items) => self.join(items, ", ", out),
            Phrase::Sentences(sentences) => self.join(sentences, " ", out),
            Phrase::Key(key, args) => self.fill(self.form(key, args), args, out),
        }
    }

    /// `KEY-one` stands in for `KEY` where the first argument is 1.
    fn form<'a>(&'a self, key: &'a str, args: &[Phrase]) -> &'a str {
        let one = matches!(args.first(), Some(Phrase::Text(count)) if count == "1");
        let singular = if one { self.find(&(key.to_owned() + "-one")) } else { None };
        singular.unwrap_or_else(|| self.get(key))
    }

    fn fill(&self, text: &str, args: &[Phrase], out: &mut String) {
        let mut rest = text.chars();
        while let Some(next) = rest.next() {
            if let ('{', [digit @ b'0'..=b'9', b'}', ..]) = (next, rest.as_str().as_bytes())
                && let Some(arg) = args.get(usize::from(digit - b'0'))
            {
                self.write(arg, out);
                rest.nth(1);
            } else {
                out.push(next);
            }
        }
    }

    fn join(&self, parts: &[Phrase], between: &str, out: &mut String) {
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                out.push_str(between);
            }
            self.write(part, out);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_fill_their_slots_once_and_one_is_singular() {
        let table = ["a.moves", "{0} moves by {1}", "a.moves-one", "one move by {1}"];
        let words = Words::from_sorted(table.into_iter());
        let moves = |count: u32| Phrase::key("a.moves").with(count).with("{0}".to_owned());
        assert_eq!(words.say(&moves(11)), "11 moves by {0}");
        assert_eq!(words.say(&moves(1)), "one move by {0}");
    }
}
