//! TOML and YAML, parsed into the one tree that [`Fields`] reads.

mod yaml;

pub(super) use yaml::yaml_entries;

use super::fields::{Entry, Fields, Node, Value};
use crate::problem::{Place, Problem, Problems, Source};
use std::ops::Range;
use toml::de::{DeTable, DeValue};

/// Finds a range of some text in the file that holds it.
type Locate<'a> = &'a dyn Fn(Range<usize>) -> Place;

/// Reads a whole TOML file.
pub fn toml_file<T>(
    source: &Source,
    read: impl FnOnce(&mut Fields) -> Option<T>,
) -> Result<T, Problems> {
    toml(source.text(), source.whole(), &|span| source.place(span), read)
}

/// Reads TOML that stands at `place`.
pub fn toml<T>(
    text: &str,
    place: Place,
    locate: Locate,
    read: impl FnOnce(&mut Fields) -> Option<T>,
) -> Result<T, Problems> {
    Fields::run(place, entries(parse(text, locate)?, locate, None), read)
}

/// The TOML front matter in `range` of `source`, with numbers and dates as they were typed.
pub(super) fn toml_entries(source: &Source, range: Range<usize>) -> Result<Vec<Entry>, Problem> {
    let text = &source.text()[range.clone()];
    let locate =
        |span: Range<usize>| source.place(range.start + span.start..range.start + span.end);
    Ok(entries(parse(text, &locate)?, &locate, Some(text)))
}

fn parse<'a>(text: &'a str, locate: Locate) -> Result<DeTable<'a>, Problem> {
    let table = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let line = text.get(..span.start).and_then(|before| before.rsplit('\n').next());
        let rest = text.get(span.start..).and_then(|after| after.lines().next());
        let line = [line.unwrap_or_default(), rest.unwrap_or_default()].concat();
        let hint = if line.contains(['“', '”', '‘', '’']) {
            "TOML needs straight quotes, \"like these\""
        } else if line.contains('\u{a0}') {
            "type the line again: it has a no-break space, as text from a web page may"
        } else if text.starts_with("{\\rtf") {
            "this is rich text: in TextEdit, choose Format, Make Plain Text, and save it again"
        } else if line.contains('\\') {
            "write a path with forward slashes, \"like/this.csv\""
        } else {
            "write each setting as key = \"value\", with quotes round text"
        };
        Problem::new(format!("this is not valid TOML: {}", error.message()))
            .hint(hint)
            .at(&locate(span))
    })?;
    Ok(table.into_inner())
}

/// Given the `typed` text, values are cut from it, so that `1_000` is not turned into `1000`.
fn entries(table: DeTable, locate: Locate, typed: Option<&str>) -> Vec<Entry> {
    let entry = |(key, value): (toml::Spanned<std::borrow::Cow<str>>, _)| Entry {
        key_place: locate(key.span()),
        key: key.into_inner().into_owned(),
        value: node(value, locate, typed),
    };
    table.into_iter().map(entry).collect()
}

fn node(value: toml::Spanned<DeValue>, locate: Locate, typed: Option<&str>) -> Node {
    let span = value.span();
    let bare = |read: String| Value::Single(typed.map_or(read, |text| text[span.clone()].into()));
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Single(text.into_owned()),
        DeValue::Integer(number) => bare(number.to_string()),
        DeValue::Float(number) => bare(number.to_string()),
        DeValue::Boolean(flag) => bare(flag.to_string()),
        DeValue::Datetime(date) => bare(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.into_iter().map(|item| node(item, locate, typed)).collect())
        }
        DeValue::Table(table) => Value::Table(entries(table, locate, typed)),
    };
    Node { value, place: locate(span) }
}
