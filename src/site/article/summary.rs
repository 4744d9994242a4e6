//! What a list says of a page that does not say: its text up to `<!-- more -->`, or else the start
//! of its first paragraph.

use super::foreign::without_tags;
use crate::site::links::markup;

/// About two lines of a list, in characters.
const LENGTH: usize = 200;
/// A longer run without a space is in a script that needs none, and can be cut anywhere.
const LONGEST_WORD: usize = 40;

#[derive(Default)]
pub struct Summary {
    /// The text of the paragraphs so far.
    text: String,
    /// How much of that is the first paragraph with any words.
    first: Option<usize>,
    /// Whether a marker may yet come, so that later paragraphs are worth keeping.
    expects_marker: bool,
    is_marked: bool,
}

impl Summary {
    pub fn new(source: &str) -> Self {
        let expects_marker =
            memchr::memchr_iter(b'<', source.as_bytes()).any(|at| is_marker(&source[at..]));
        Self { expects_marker, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.is_marked && (self.first.is_none() || self.expects_marker)
    }

    pub fn has_paragraph(&self) -> bool {
        self.first.is_some()
    }

    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    pub fn add(&mut self, text: &str) {
        if self.is_open() {
            self.text += text;
        }
    }

    pub fn end_paragraph(&mut self) {
        if self.text.trim_start().is_empty() {
            self.text.clear();
        } else {
            self.first.get_or_insert(self.text.len());
            self.add(" ");
        }
    }

    /// Takes the words of a page that is all HTML.
    pub fn add_html_page(&mut self, html: &str) {
        let marker = html.match_indices('<').find(|&(at, _)| is_marker(&html[at..]));
        let lead = marker.map_or(html, |(at, _)| &html[..at]);
        self.text = without_tags(&markup::text_of(lead));
        self.is_marked = marker.is_some();
    }

    /// Ends the summary here, if this HTML is the marker and there is text before it.
    pub fn see_html(&mut self, html: &str) {
        self.is_marked |= is_marker(html.trim_start()) && !self.text.trim().is_empty();
    }

    pub fn finish(self) -> String {
        if self.is_marked {
            return closed_up(&self.text);
        }
        shortened(&self.text[..self.first.unwrap_or(self.text.len())])
    }
}

fn is_marker(html: &str) -> bool {
    let comment = html.strip_prefix("<!--").unwrap_or_default().trim_start();
    comment.split_at_checked(4).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case("more") && rest.trim_start().starts_with("-->")
    })
}

fn closed_up(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_ascii_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The text whole if it is short, or else up to the end of a word and then `…`.
pub fn shortened(text: &str) -> String {
    let text = closed_up(text);
    let Some((end, next)) = text.char_indices().nth(LENGTH) else { return text };
    let kept = &text[..end];
    let whole_words =
        kept.rsplit_once(' ').filter(|(_, cut)| next != ' ' && cut.chars().count() < LONGEST_WORD);
    format!("{}…", whole_words.map_or(kept, |(words, _)| words))
}
