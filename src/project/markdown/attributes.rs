//! The lists of attributes in Jekyll's Markdown, such as `{: #name .note}`. They are no part of the
//! text, and only an anchor has any use here.

use pulldown_cmark::Event;
use std::ops::Range;

/// A list with no end within so many bytes is ordinary text.
const LONGEST: usize = 500;

pub struct AttributeList<'a> {
    /// In bytes.
    pub length: usize,
    pub anchor: Option<&'a str>,
}

impl<'a> AttributeList<'a> {
    /// The list that `text` starts with, if it does. Other things in such braces are text: `{:ok}`.
    pub fn starting(text: &'a str) -> Option<Self> {
        let within = text[..text.floor_char_boundary(LONGEST)].strip_prefix("{:")?;
        let (mut rest, _) = within.split_once('}').filter(|(list, _)| !list.contains('\n'))?;
        let mut list = Self { length: rest.len() + "{:}".len(), anchor: None };
        loop {
            rest = rest.trim_start();
            let after_mark = rest.strip_prefix(['#', '.']);
            let (name, after) = split_name(after_mark.unwrap_or(rest))?;
            if rest.starts_with('#') {
                list.anchor = Some(name);
            }
            rest = if after_mark.is_some() { after } else { after_value(after)? };
            if rest.trim().is_empty() {
                return Some(list);
            }
        }
    }
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
    Some(text.split_at(end.unwrap_or(text.len()))).filter(|(name, _)| !name.is_empty())
}

/// What follows `="value"`.
fn after_value(text: &str) -> Option<&str> {
    let quoted = text.strip_prefix('=')?;
    let quote = quoted.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    Some(quoted[1..].split_once(quote)?.1)
}

/// Takes the lists out of a document's runs of text, one run after another.
pub struct Remover<'a> {
    source: &'a str,
    /// Where the last list ends. Markdown may have cut it into several runs.
    end: usize,
}

impl<'a> Remover<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, end: 0 }
    }

    /// The anchor in a list on the line after a heading, which ends `at`.
    pub fn anchor_below(&mut self, at: usize) -> Option<&'a str> {
        let list = AttributeList::starting(&self.source[at..])?;
        self.end = at + list.length;
        list.anchor
    }

    /// What stands in for the run of text in `range`, if any of that is a list.
    pub fn without_lists(&mut self, range: &Range<usize>) -> Option<Vec<Event<'a>>> {
        let (mut events, mut from) = (Vec::new(), range.start.max(self.end));
        for (offset, _) in self.source[range.clone()].match_indices('{') {
            let brace = range.start + offset;
            let is_open = brace >= from && !self.source[..brace].ends_with('\\');
            if let Some(list) = AttributeList::starting(&self.source[brace..]).filter(|_| is_open) {
                events.push(Event::Text(self.source[from..brace].into()));
                let anchor = list.anchor.map(|name| format!("<span id=\"{name}\"></span>"));
                events.extend(anchor.map(|html| Event::InlineHtml(html.into())));
                from = brace + list.length;
                self.end = from;
            }
        }
        if from == range.start {
            return None;
        }
        events.extend(self.source.get(from..range.end).map(|rest| Event::Text(rest.into())));
        Some(events)
    }

    /// Whether there is nothing in `range` but a list that has no more to say.
    pub fn is_spent(&self, range: &Range<usize>) -> bool {
        let text = self.source[range.clone()].trim_end();
        let list = AttributeList::starting(text).filter(|list| list.length == text.len());
        list.is_some_and(|list| list.anchor.is_none() || range.start < self.end)
    }
}
