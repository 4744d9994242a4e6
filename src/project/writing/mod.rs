//! The site's settings that decide how its pages are read, and where they end up.

mod pattern;

pub use pattern::{Naming, Pattern};

use super::Fields;

/// How a site's pages are written.
#[derive(Clone, Debug, Default)]
pub struct Writing {
    /// Whether `$` opens maths, on a page that does not say.
    pub maths: bool,
    /// `base_url` as the config has it. Links are written against that, wherever a build is sent.
    pub base_url: Option<String>,
    /// Patterns for addresses, by the folder that each is for, the innermost first.
    permalinks: Vec<(String, Pattern)>,
}

impl Writing {
    pub(super) fn read(fields: &mut Fields, base_url: Option<String>) -> Self {
        let maths = fields.flag("maths").unwrap_or(false);
        let permalinks = if fields.has_table("permalinks") {
            fields.table("permalinks", patterns_by_folder)
        } else {
            fields.read("permalinks", Pattern::read).map(|pattern| vec![(String::new(), pattern)])
        };
        Self { maths, base_url, permalinks: permalinks.unwrap_or_default() }
    }

    /// Whether `permalinks` is set, as it is on a site that has come from another generator.
    pub fn has_permalinks(&self) -> bool {
        !self.permalinks.is_empty()
    }

    /// Whether a pattern is one that only Jekyll has.
    pub fn is_jekylls(&self) -> bool {
        self.permalinks.iter().any(|(_, pattern)| pattern.is_jekylls())
    }

    /// The address that `permalinks` gives a page, if it is set. A page that no pattern suits, such
    /// as one with no date, becomes a folder where it lies, as other generators have it.
    pub fn address(&self, page: &Naming) -> Option<String> {
        if !self.has_permalinks() {
            return None;
        }
        let folder = page.folder.to_lowercase();
        match self.permalinks.iter().find(|(prefix, _)| folder.starts_with(prefix)) {
            Some((prefix, pattern)) if prefix.is_empty() && page.is_jekylls_page() => {
                pattern.for_undated().fill(page)
            }
            Some((_, pattern)) => pattern.fill(page).or_else(|| pattern.for_undated().fill(page)),
            None => Pattern::in_place().fill(page),
        }
    }

    /// A folder of `content/` as its address has it. With `permalinks`, `_posts/` is `posts/`.
    pub fn folder(&self, folder: &str, is_jekylls: bool) -> String {
        if !self.has_permalinks() {
            return folder.to_owned();
        }
        folder
            .split_terminator('/')
            .map(|name| pattern::folder_name(name, is_jekylls) + "/")
            .collect()
    }
}

fn patterns_by_folder(table: &mut Fields) -> Option<Vec<(String, Pattern)>> {
    let mut patterns = Vec::new();
    for (folder, text, place) in table.rest() {
        // Hugo may sort its patterns by the kind of page. Lists here stay with their folders.
        let folder = match folder.split_once('.') {
            Some(("page", folder)) => folder,
            Some(("section" | "taxonomy" | "term", _)) => continue,
            _ => &folder,
        };
        let prefix = format!("{}/", folder.trim_matches('/').to_lowercase());
        let pattern = table.keep(
            Pattern::read(&text).map(Pattern::into_hugos).map_err(|problem| problem.at(&place)),
        );
        patterns
            .extend(pattern.map(|pattern| (prefix.trim_start_matches('/').to_owned(), pattern)));
    }
    patterns.sort_by_key(|(prefix, _): &(String, _)| std::cmp::Reverse(prefix.len()));
    Some(patterns)
}
