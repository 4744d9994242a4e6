//! The picture files that scenes name.

use super::{Item, Scene};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::{collections::BTreeMap, sync::Arc};

/// Picture files by name.
#[derive(Clone, Debug, Default)]
pub struct Gallery(BTreeMap<String, Arc<[u8]>>);

impl Gallery {
    pub fn add(&mut self, name: &str, bytes: Arc<[u8]>) {
        self.0.insert(name.to_owned(), bytes);
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn get(&self, name: &str) -> Option<&Arc<[u8]>> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes))
    }

    /// The picture as an address that holds it.
    pub fn data_url(&self, name: &str) -> Option<String> {
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        Some(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(self.get(name)?)))
    }
}

impl Scene {
    /// The names of the pictures in the scene.
    pub fn pictures(&self) -> Vec<&str> {
        fn walk<'a>(items: &'a [Item], names: &mut Vec<&'a str>) {
            for item in items {
                match item {
                    Item::Picture(picture) => names.push(&picture.name),
                    Item::Group(group) => walk(&group.items, names),
                    Item::Shape(_) | Item::Text(_) => {}
                }
            }
        }
        let mut names = Vec::new();
        walk(&self.items, &mut names);
        names
    }
}
