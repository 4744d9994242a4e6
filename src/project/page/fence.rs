//! Finds front matter in a file.

use crate::problem::{Place, Problem, Source};
use crate::project::{fields::Entry, syntax};
use std::ops::Range;

/// Where front matter lies in its file.
pub struct Fenced {
    is_toml: bool,
    settings: Range<usize>,
    /// Where the text after it starts.
    pub body: usize,
}

impl Fenced {
    /// Finds front matter between `+++` or `---` lines or in braces, after any blank lines and HTML comments.
    pub fn find(source: &Source) -> Result<Option<Self>, Problem> {
        let text = source.text();
        let start = text.len() - after_comments(text).len();
        let mut lines = source.lines().skip_while(|(_, place)| span(place).end <= start).peekable();
        let Some((first, opening)) = lines.next() else { return Ok(None) };
        let fence = first.trim_start_matches(is_invisible);
        if fence == "{" && lines.peek().is_some_and(|(line, _)| line.starts_with('"')) {
            // JSON is also YAML.
            let is_end = |(line, place): &(&str, Place)| *line == "}" && is_flush(text, place);
            if let Some((_, closing)) = lines.find(is_end) {
                let settings = start..span(&closing).end;
                return Ok(Some(Self {
                    is_toml: false,
                    body: next_line(text, settings.end),
                    settings,
                }));
            }
        }
        // Taken for text, it would publish a draft.
        if fence == "{" || fence == ";;;" || (fence.starts_with("{\"") && fence.contains("\":")) {
            return Err(Problem::new(
                "front matter in JSON needs a line for each of its outer braces",
            )
            .hint("or write it as TOML between +++ lines, or YAML between --- lines")
            .at(&opening));
        }
        // After a comment, `---` may as well be a rule across the page.
        let is_rule = text[..start].contains("<!--")
            && lines.peek().is_none_or(|(line, _)| !line.contains([':', '=']));
        if !["+++", "---"].contains(&fence) || is_rule {
            return Ok(None);
        }
        let closes = |line: &str, place: &Place| {
            let is_flush = is_flush(text, place);
            let was_flush = start == 0 || text[..start].ends_with('\n');
            (line == fence && (is_flush || !was_flush))
                || (fence == "---" && line == "..." && is_flush)
        };
        let Some((_, closing)) = lines.find(|(line, place)| closes(line, place)) else {
            return Err(Problem::new("this front matter never ends")
                .hint(format!("end it with a line of {fence}, with no space before it"))
                .at(&opening));
        };
        let (opening, closing) = (span(&opening), span(&closing));
        let settings = next_line(text, opening.end)..closing.start;
        Ok(Some(Self { is_toml: fence == "+++", settings, body: next_line(text, closing.end) }))
    }

    /// Its opening line.
    pub fn place(&self, source: &Source) -> Place {
        source.place(0..self.settings.start.saturating_sub(1))
    }

    pub(in crate::project) fn entries(&self, source: &Source) -> Result<Vec<Entry>, Problem> {
        let read = if self.is_toml { syntax::toml_entries } else { syntax::yaml_entries };
        read(source, self.settings.clone())
    }
}

fn span(place: &Place) -> Range<usize> {
    place.span.clone().unwrap_or_default()
}

/// An indented line lies within a value that runs over several lines.
fn is_flush(text: &str, line: &Place) -> bool {
    text[..span(line).start].ends_with('\n')
}

fn next_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start_matches(is_invisible);
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|open| open.split_once("-->")) {
        rest = after.trim_start_matches(is_invisible);
    }
    rest
}

/// Spaces, and the marks of no width that come with pasted text.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
