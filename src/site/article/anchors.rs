//! The places in a page that a link can lead to: headings, footnotes and the ids of raw HTML.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

#[derive(Default)]
pub struct Anchors {
    pub headings: Vec<Heading>,
    /// The anchor of each footnote, by its [label](folded).
    footnotes: HashMap<String, String>,
    /// Each anchor given out, with how many more times it has been wanted.
    taken: HashMap<String, usize>,
    in_html: HashSet<String>,
    /// The first heading whose anchor has these [letters](letters_of).
    by_letters: OnceLock<HashMap<String, usize>>,
}

pub struct Heading {
    pub level: usize,
    pub text: String,
    pub anchor: String,
}

impl Anchors {
    pub(super) fn add_heading(&mut self, level: usize, text: String, own: Option<String>) {
        let wanted = own.unwrap_or_else(|| slug::slugify(&text));
        let anchor = self.claim(if wanted.is_empty() { "section".into() } else { wanted });
        self.headings.push(Heading { level, text, anchor });
    }

    pub(super) fn add_footnote(&mut self, label: &str) {
        if !self.footnotes.contains_key(&folded(label)) {
            let anchor = self.claim(format!("fn-{}", label.to_lowercase().replace(' ', "-")));
            self.footnotes.insert(folded(label), anchor);
        }
    }

    pub(super) fn add_id(&mut self, id: &str) {
        self.in_html.insert(id.to_owned());
    }

    fn claim(&mut self, wanted: String) -> String {
        let mut anchor = wanted.clone();
        while self.taken.contains_key(&anchor) {
            let count = self.taken.entry(wanted.clone()).or_default();
            *count += 1;
            anchor = format!("{wanted}-{count}");
        }
        self.taken.insert(anchor.clone(), 0);
        anchor
    }

    pub fn has_footnotes(&self) -> bool {
        !self.footnotes.is_empty()
    }

    pub fn footnote(&self, label: &str) -> &str {
        self.footnotes.get(&folded(label)).map_or("", String::as_str)
    }

    /// Whether a browser finds this anchor in the page.
    pub fn has(&self, anchor: &str) -> bool {
        ["", "top"].contains(&anchor)
            || self.taken.contains_key(anchor)
            || self.in_html.contains(anchor)
    }

    /// The anchor of the heading that another generator would call `anchor`. They differ over
    /// punctuation and accents: "What's new" may be `whats-new` or `what-s-new`.
    pub fn respelt(&self, anchor: &str) -> Option<&str> {
        let by_letters = self.by_letters.get_or_init(|| {
            let headings = self.headings.iter().enumerate().rev();
            headings.map(|(index, heading)| (letters_of(&heading.anchor), index)).collect()
        });
        by_letters.get(&letters_of(anchor)).map(|&index| self.headings[index].anchor.as_str())
    }
}

/// Markdown matches labels in any letter case.
fn folded(label: &str) -> String {
    caseless::default_case_fold_str(label)
}

fn letters_of(anchor: &str) -> String {
    slug::slugify(anchor).replace('-', "")
}
