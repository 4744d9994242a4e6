//! The tables within a table.

use super::{Entry, Fields, Node, Value, same_key};
use crate::problem::{Place, Problem};

impl Fields {
    /// A table, as `read` reads it.
    pub fn table<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let node = self.take(key)?;
        self.enter(key, node, read)
    }

    /// The tables of a list such as `[[chapter]]` that `read` could read.
    pub fn tables<T>(
        &mut self,
        key: &'static str,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Vec<T> {
        let items = self.items(key).unwrap_or_default();
        items.into_iter().filter_map(|node| self.enter(key, node, &mut read)).collect()
    }

    /// Every table left in this one, under names of the author's choosing, as `read` reads it.
    pub fn other_tables<T>(
        &mut self,
        mut read: impl FnMut(&str, &mut Self) -> Option<T>,
    ) -> Vec<T> {
        let is_table = |entry: &mut Entry| matches!(entry.value.value, Value::Table(_));
        let tables: Vec<_> = self.entries.extract_if(.., is_table).collect();
        let enter = |Entry { key, value, .. }| self.enter(&key, value, |table| read(&key, table));
        tables.into_iter().filter_map(enter).collect()
    }

    fn enter<T>(
        &mut self,
        key: &str,
        node: Node,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let language = self.language.clone();
        let read = |within: &mut Self| {
            within.language = language;
            read(within)
        };
        self.keep(match node.value {
            Value::Table(entries) => Self::run(node.place, entries, read),
            _ => Err(Problem::new(format!("`{key}` must be a table")).at(&node.place).into()),
        })
    }

    /// Takes every entry whose key nothing has asked for.
    pub(in crate::project) fn others(&mut self) -> Vec<Entry> {
        let is_new =
            |entry: &mut Entry| !self.asked.iter().any(|(key, _)| same_key(&entry.key, key));
        self.entries.extract_if(.., is_new).collect()
    }

    /// Every value left in the table, under keys of the author's choosing. Nested tables give
    /// dotted keys.
    pub fn rest(&mut self) -> Vec<(String, String, Place)> {
        let mut found = Vec::new();
        while let Some(Entry { key, value: node, .. }) = self.entries.pop() {
            if let Value::Table(inner) = node.value {
                let dotted = |entry: Entry| Entry { key: format!("{key}.{}", entry.key), ..entry };
                self.entries.extend(inner.into_iter().map(dotted));
            } else {
                let place = node.place.clone();
                let text = self.parse(&key, node, |text| Ok(text.to_owned()));
                found.extend(text.map(|text| (key, text, place)));
            }
        }
        found.reverse();
        found
    }
}
