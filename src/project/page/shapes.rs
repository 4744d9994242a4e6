//! Front matter in the shapes that other generators' themes give it, and as templates want it.

use crate::project::fields::{Entry, Node, Value, truth};
use serde_json::Value as Json;

/// The tables whose keys are the author's own.
pub const OWN_TABLES: [&str; 2] = ["extra", "params"];

/// An entry without the blanks that other generators' new pages are full of, and with one value
/// where their themes allow a table.
pub(super) fn simplified(mut entry: Entry) -> Option<Entry> {
    let key = entry.key.to_lowercase();
    let inner_keys: &[&str] = match key.as_str() {
        "author" | "authors" => &["name", "display_name"],
        "image" => &["path", "src", "url"],
        _ => &[],
    };
    let unwrapped = |node: Node| match &node.value {
        Value::Table(inner) => {
            let found = inner.iter().find(|entry| inner_keys.contains(&entry.key.as_str()));
            found.map(|entry| entry.value.clone()).unwrap_or(node)
        }
        _ => node,
    };
    let is_blank =
        |node: &Node| matches!(&node.value, Value::Single(text) if text.trim().is_empty());
    entry.value = unwrapped(entry.value);
    let is_foreign = match &mut entry.value.value {
        Value::List(items) => {
            *items = items.drain(..).map(unwrapped).filter(|item| !is_blank(item)).collect();
            key == "image"
        }
        Value::Table(_) => !inner_keys.is_empty(),
        Value::Single(text) if key == "slug" => {
            *text = text.trim_matches('/').to_owned();
            false
        }
        Value::Single(text) => {
            (key == "url" && text.contains("://")) || (key == "image" && truth(text).is_some())
        }
    };
    if is_foreign {
        // It is a theme's own, so it goes to the templates.
        let place = entry.value.place.clone();
        let key_place = entry.key_place.clone();
        let value = Node { value: Value::Table(vec![entry]), place };
        return Some(Entry { key: OWN_TABLES[0].into(), key_place, value });
    }
    (!is_blank(&entry.value)).then_some(entry)
}

/// A value for a template. It is a flag or a number only if that reads just as it was typed.
pub(super) fn json(node: &Node) -> Json {
    match &node.value {
        Value::Single(text) => {
            let exact = |value: &Json| {
                (value.is_boolean() || value.is_number()) && format!("{value}").as_str() == text
            };
            text.parse().ok().filter(exact).unwrap_or_else(|| text.as_str().into())
        }
        Value::List(items) => items.iter().map(json).collect(),
        Value::Table(entries) => Json::Object(
            entries.iter().map(|entry| (entry.key.clone(), json(&entry.value))).collect(),
        ),
    }
}
