//! A list as TOML: a `[[group]]` or `[[theme]]` table for each theme, or `Name = ["word", …]`.

use super::dates::TypedDate;
use super::{Found, Theme, Wanted, Word};
use crate::problem::{Problem, Problems, Source};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

type Value<'a> = Spanned<DeValue<'a>>;

const OVER_TABLES: [&str; 4] = ["group", "groups", "theme", "themes"];
const THEME_KEYS: [&str; 6] = ["name", "title", "tiles", "words", "set", "date"];

pub fn themes(source: &Source, wanted: Wanted) -> Result<Found, Problems> {
    let reader = Reader { source, wanted };
    let file = DeTable::parse(source.text()).map_err(|error| {
        let problem = Problem::new(format!("this is not valid TOML: {}", error.message()));
        reader.with_example(problem).at(&source.place(error.span().unwrap_or_default()))
    })?;
    let mut entries: Vec<_> = file.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let mut themes = Vec::new();
    for (key, value) in entries {
        let name: &str = key.get_ref();
        match value.get_ref() {
            DeValue::Array(tables) if OVER_TABLES.contains(&name.to_lowercase().as_str()) => {
                themes.extend(tables.iter().map(|table| reader.table(table)));
            }
            _ => themes.push(reader.named_words(name, value)),
        }
    }
    Ok(Found { themes: Problems::gather(themes)?, remarks: Vec::new() })
}

struct Reader<'a> {
    source: &'a Source,
    wanted: Wanted,
}

impl Reader<'_> {
    fn with_example(&self, problem: Problem) -> Problem {
        let Wanted { theme, word, .. } = self.wanted;
        problem.hint(format!(
            "write each {theme} as `[[{theme}]]`, `name = \"…\"` and `{word}s = [\"…\", …]`, with \
             straight quotes"
        ))
    }

    fn misshapen(&self, expected: &str, value: &Value) -> Problem {
        let problem = Problem::new(format!("this should be {expected}"));
        self.with_example(problem).at(&self.source.place(value.span()))
    }

    fn named_words(&self, name: &str, value: &Value) -> Result<Theme, Problem> {
        let name = (!name.eq_ignore_ascii_case("words")).then(|| name.to_owned());
        let theme = Theme::new(name, &self.source.place(value.span()));
        Ok(Theme { words: self.words(value)?, ..theme })
    }

    fn table(&self, table: &Value) -> Result<Theme, Problem> {
        let DeValue::Table(entries) = table.get_ref() else {
            return Err(self.misshapen("a table", table));
        };
        let mut theme = Theme::new(None, &self.source.place(table.span()));
        for (key, value) in entries {
            let place = self.source.place(value.span());
            match key.get_ref().to_lowercase().as_str() {
                "name" | "title" => theme.name = Some(self.text(value)?),
                "tiles" | "words" => (theme.words, theme.place) = (self.words(value)?, place),
                "set" => theme.set = Some(self.text(value)?),
                "date" => theme.date = Some(TypedDate { text: self.text(value)?, place }),
                other => {
                    let unknown = Problem::unknown("key", other, THEME_KEYS);
                    return Err(unknown.at(&self.source.place(key.span())));
                }
            }
        }
        Ok(theme)
    }

    fn words(&self, list: &Value) -> Result<Vec<Word>, Problem> {
        let DeValue::Array(items) = list.get_ref() else {
            return Err(self.misshapen(&format!("a list of {}s", self.wanted.word), list));
        };
        items.iter().map(|item| self.word(item)).collect()
    }

    fn word(&self, item: &Value) -> Result<Word, Problem> {
        let place = self.source.place(item.span());
        let DeValue::Table(entries) = item.get_ref() else {
            return Ok(Word { text: self.text(item)?, picture: None, place });
        };
        match (entries.get("name"), entries.get("picture"), entries.len()) {
            (Some(name), Some(picture), 2) => {
                Ok(Word { text: self.text(name)?, picture: Some(self.text(picture)?), place })
            }
            _ => Err(self.misshapen("text, or { name = \"…\", picture = \"…\" }", item)),
        }
    }

    /// A string, or anything else as it was typed: `1.50` keeps its nought.
    fn text(&self, value: &Value) -> Result<String, Problem> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.trim().to_owned()),
            DeValue::Array(_) | DeValue::Table(_) => Err(self.misshapen("text", value)),
            _ => Ok(self.source.text()[value.span()].to_owned()),
        }
    }
}
