//! TOML and YAML, parsed into the one tree that [`Fields`] reads.

use super::fields::{Entry, Fields, Node, Value};
use crate::problem::{Place, Problem, Problems, Source};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_saphyr::{Location, Spanned};
use std::{fmt, ops::Range};
use toml::de::{DeTable, DeValue};

/// Reads a whole TOML file.
pub fn toml_file<T>(
    source: &Source,
    read: impl FnOnce(&mut Fields) -> Option<T>,
) -> Result<T, Problems> {
    toml(source.text(), source.whole(), &|span| source.place(span), read)
}

/// Reads TOML that stands at `place`. `locate` finds a range of `text` in the file.
pub fn toml<T>(
    text: &str,
    place: Place,
    locate: &dyn Fn(Range<usize>) -> Place,
    read: impl FnOnce(&mut Fields) -> Option<T>,
) -> Result<T, Problems> {
    let table = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let line = text.get(..span.start).and_then(|before| before.rsplit('\n').next());
        let rest = text.get(span.start..).and_then(|after| after.lines().next());
        let line = [line.unwrap_or_default(), rest.unwrap_or_default()].concat();
        let hint = if line.contains(['“', '”', '‘', '’']) {
            "TOML needs straight quotes, \"like these\""
        } else {
            "write each setting as key = \"value\", with quotes round text"
        };
        Problem::new(format!("this is not valid TOML: {}", error.message()))
            .hint(hint)
            .at(&locate(span))
    })?;
    Fields::run(place, entries(table.into_inner(), locate), read)
}

fn entries(table: DeTable, locate: &dyn Fn(Range<usize>) -> Place) -> Vec<Entry> {
    let entry = |(key, value): (toml::Spanned<std::borrow::Cow<str>>, _)| Entry {
        key_place: locate(key.span()),
        key: key.into_inner().into_owned(),
        value: node(value, locate),
    };
    table.into_iter().map(entry).collect()
}

fn node(value: toml::Spanned<DeValue>, locate: &dyn Fn(Range<usize>) -> Place) -> Node {
    let place = locate(value.span());
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Single(text.into_owned()),
        DeValue::Integer(number) => Value::Single(number.to_string()),
        DeValue::Float(number) => Value::Single(number.to_string()),
        DeValue::Boolean(flag) => Value::Single(flag.to_string()),
        DeValue::Datetime(date) => Value::Single(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.into_iter().map(|it| node(it, locate)).collect())
        }
        DeValue::Table(table) => Value::Table(entries(table, locate)),
    };
    Node { value, place }
}

/// Reads YAML front matter, which stands in `range` of `source`. The keys in `singles` take one
/// value, and any other a list.
pub fn yaml<T>(
    source: &Source,
    range: Range<usize>,
    singles: &[&str],
    read: impl FnOnce(&mut Fields) -> Option<T>,
) -> Result<T, Problems> {
    let text = &source.text()[range.clone()];
    let starts: Vec<_> = text.match_indices('\n').map(|(end, _)| end + 1).collect();
    let line = |location: Location| {
        let start = (location.line() as usize).checked_sub(2).and_then(|index| starts.get(index));
        let start = start.copied().unwrap_or(0);
        let length = text[start..].find('\n').unwrap_or(0);
        source.place(range.start + start..range.start + start + length)
    };
    let seed = Matter { singles, found: Vec::new() };
    let matter =
        serde_saphyr::with_deserializer_from_str(text, |yaml| yaml.deserialize_option(seed))
            .map_err(|error| {
                let cause = error.without_snippet().to_string();
                let cause = cause.split(" at line ").next().unwrap_or_default();
                Problem::new(format!("cannot read this YAML: {cause}"))
            .hint("write each setting as key: value, with quotes round text that holds : or #")
            .at(&error.location().map_or_else(|| source.whole(), line))
            })?;
    let entry = |(key, mut texts): (Spanned<String>, Vec<String>)| {
        let place = line(key.referenced);
        let single = |text| Node { value: Value::Single(text), place: place.clone() };
        let value = match texts.len() {
            1 => single(texts.remove(0)),
            _ => {
                let items = texts.into_iter().map(single).collect();
                Node { value: Value::List(items), place: place.clone() }
            }
        };
        Entry { key: key.value, key_place: place, value }
    };
    let entries = matter.into_iter().map(entry).collect();
    Fields::run(source.place(0..range.start - 1), entries, read)
}

/// Keys with their values as typed: asked for as strings, `1.10` and `No` stay what they are.
struct Matter<'a> {
    singles: &'a [&'a str],
    found: Vec<(Spanned<String>, Vec<String>)>,
}

impl<'de> Visitor<'de> for Matter<'_> {
    type Value = Vec<(Spanned<String>, Vec<String>)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values")
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(self.found)
    }

    fn visit_some<D: Deserializer<'de>>(self, yaml: D) -> Result<Self::Value, D::Error> {
        yaml.deserialize_map(self)
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self::Value, M::Error> {
        while let Some(key) = map.next_key::<Spanned<String>>()? {
            let texts = if self.singles.iter().any(|it| it.eq_ignore_ascii_case(&key.value)) {
                map.next_value::<Option<String>>()?.map(|text| vec![text])
            } else {
                Some(words(map.next_value()?))
            };
            self.found.extend(texts.map(|texts| (key, texts)));
        }
        Ok(self.found)
    }
}

/// The words of a list, or of a single value.
fn words(value: serde_json::Value) -> Vec<String> {
    match value {
        serde_json::Value::Null => Vec::new(),
        serde_json::Value::String(text) => vec![text],
        serde_json::Value::Array(items) => items.into_iter().flat_map(words).collect(),
        other => vec![other.to_string()],
    }
}
