//! Files go with their pages: where a permalink moves a post's folder, its pictures move too.

use crate::site::address;
use crate::site::article::{Article, Role};
use std::{collections::HashMap, sync::Arc};

/// The folders of `content/` that are published under other names.
pub(super) struct Moves<'a>(HashMap<&'a str, &'a str>);

impl<'a> Moves<'a> {
    pub fn of(articles: &'a [Arc<Article>]) -> Self {
        let mut moves = HashMap::new();
        for article in articles.iter().filter(|article| !article.is_translation) {
            // Some hosts cannot tell `Blog/` from `blog/`, so a folder has the case of its list.
            let spellings = address::folders(&article.path).zip(address::folders(&article.filed));
            let differs = |(old, new): &(&str, &str)| old != new && old.to_lowercase() == *new;
            for (old, new) in spellings.filter(differs) {
                moves.entry(old).or_insert(new);
            }
            let (old, new) = (address::folder(&article.path), address::folder(&article.address));
            let has_moved = article.address != article.filed && !new.is_empty();
            if article.role == Role::Bundle && has_moved && address::is_index(&article.address) {
                moves.insert(old, new);
            }
        }
        Self(moves)
    }

    /// The address of the file at `path` in `content/`, unless that is its address.
    pub fn address(&self, path: &str) -> Option<String> {
        let (old, new) = address::folders(path).find_map(|folder| self.0.get_key_value(folder))?;
        Some(format!("{new}{}", &path[old.len()..]))
    }
}
