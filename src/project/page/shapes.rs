//! Front matter in the shapes that other generators' themes give it, and as templates want it.

use crate::project::fields::{Entry, Node, Value};
use serde_json::Value as Json;

/// The tables whose keys are the author's own.
pub const OWN_TABLES: [&str; 2] = ["extra", "params"];

/// The keys that take one value here, and that a theme may give a list or a table.
const SINGLE: [&str; 9] =
    ["image", "description", "summary", "excerpt", "id", "url", "weight", "modified", "updated"];
/// The keys that take names here, and that a theme may give a table.
const NAMES: [&str; 6] = ["author", "authors", "tag", "tags", "category", "categories"];

/// An entry without the blanks that other generators' new pages are full of, and with one value
/// where their themes allow a table.
pub(super) fn simplified(mut entry: Entry) -> Option<Entry> {
    let key = entry.key.to_lowercase();
    let inner_keys: &[&str] = match key.as_str() {
        "image" => &["path", "src", "url"],
        key if NAMES.contains(&key) => &["name", "display_name", "title"],
        _ => &[],
    };
    entry.value = unwrapped(entry.value, inner_keys);
    match &mut entry.value.value {
        Value::List(items) => {
            let plain = items.drain(..).map(|item| unwrapped(item, inner_keys));
            *items = plain.filter(|item| !is_blank(item)).collect();
        }
        Value::Single(text) if key == "slug" => *text = text.trim_matches('/').to_owned(),
        _ => {}
    }
    if is_a_themes_own(&key, &entry.value.value) {
        let (place, key_place) = (entry.value.place.clone(), entry.key_place.clone());
        let value = Node { value: Value::Table(vec![entry]), place };
        return Some(Entry { key: OWN_TABLES[0].into(), key_place, value });
    }
    (!is_blank(&entry.value)).then_some(entry)
}

/// What a table has under one of these keys, or else the node as it is.
fn unwrapped(node: Node, keys: &[&str]) -> Node {
    let Value::Table(inner) = &node.value else { return node };
    let found = inner.iter().find(|entry| keys.contains(&entry.key.as_str()));
    found.map(|entry| entry.value.clone()).unwrap_or(node)
}

fn is_blank(node: &Node) -> bool {
    matches!(&node.value, Value::Single(text) if text.trim().is_empty())
}

/// Whether a key of ours has a value that only a theme could mean, and so goes to the templates.
fn is_a_themes_own(key: &str, value: &Value) -> bool {
    let is_single = |node: &Node| matches!(node.value, Value::Single(_));
    match value {
        Value::Table(_) => SINGLE.contains(&key) || NAMES.contains(&key),
        Value::List(items) => {
            SINGLE.contains(&key) || (NAMES.contains(&key) && !items.iter().all(is_single))
        }
        Value::Single(text) => match key {
            "url" => text.contains("://") || text.contains('?'),
            // WordPress gives each post a number, which is no ID for a feed.
            "id" => text.parse::<u64>().is_ok(),
            "image" | "summary" | "excerpt" | "modified" | "updated" | "author" => {
                ["true", "false"].contains(&text.as_str())
            }
            _ => false,
        },
    }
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
