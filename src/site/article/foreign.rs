//! What in a page's text was meant for a program, and would be published as words: the shortcodes
//! and Liquid tags of other generators, and front matter that has gone astray.

use crate::problem::{Problem, Problems, excerpt};
use crate::project::{AttributeList, Document, stray_setting};
use std::{cell::LazyCell, collections::HashMap, ops::Range};

/// What opens and closes a tag in Hugo and Zola, in Liquid, and in Jekyll's Markdown.
const BRACKETS: [(&str, &str); 3] = [("{{", "}}"), ("{%", "%}"), ("{:", "}")];
/// An opening with no closing within so many bytes is ordinary text.
const LONGEST_TAG: usize = 2000;

pub struct Found {
    /// In order.
    pub tags: Vec<Range<usize>>,
    /// What lies between a tag and its closing tag, in order. It may be code.
    pub enclosed: Vec<Range<usize>>,
    pub problems: Problems,
}

pub fn find(document: &Document) -> Found {
    let (text, start) = (document.source.text(), document.start());
    // Few pages have either, and those are spared a second reading.
    let verbatim = LazyCell::new(|| document.verbatim());
    let code_at = |at: usize| {
        let next = verbatim.get(verbatim.partition_point(|range| range.end <= at));
        next.filter(|range| range.start <= at)
    };
    let tags = tags(text, start, |at| code_at(at).is_some());
    let (enclosed, mut problems) = (enclosed(text, &tags), Problems::default());
    let mut at = start;
    // Only a line with one of these signs can be a setting.
    while let Some(sign) = memchr::memchr2(b':', b'=', &text.as_bytes()[at..]) {
        at += memchr::memrchr(b'\n', &text.as_bytes()[at..at + sign]).map_or(0, |end| end + 1);
        let rest = &text[at..];
        let line = memchr::memchr(b'\n', rest.as_bytes()).map_or(rest, |end| &rest[..=end]);
        if let Some(problem) = stray_setting(line, start > 0) {
            let key_end = at + line.find([':', '=']).unwrap_or(0);
            // A block of code that opens the file is front matter in the wrong fence.
            let is_shown = |code: &Range<usize>| !text[..code.start].trim().is_empty();
            let is_enclosed = !within(&(at..at + line.len()), &enclosed).is_empty();
            if !is_enclosed && !code_at(key_end).is_some_and(is_shown) {
                problems.add(problem.at(&document.first_line(at..at + line.len())));
            }
        }
        at += line.len();
    }
    Found { tags, enclosed, problems }
}

/// The outermost stretches from a tag such as `{{< note >}}` or `{% raw %}` to its closing tag.
fn enclosed(text: &str, tags: &[Range<usize>]) -> Vec<Range<usize>> {
    let (mut opened, mut found) = (HashMap::new(), Vec::<Range<usize>>::new());
    for tag in tags {
        let within = text[tag.clone()].trim_start_matches(['{', '<', '%', '-', ' ']);
        let name = within.split([' ', '(', '>', '%', '}', '\n']).next().unwrap_or_default();
        let Some(closed) = name.strip_prefix('/').or(name.strip_prefix("end")) else {
            // Zola closes any tag with a bare `end`.
            opened.extend([(name, tag.end), ("", tag.end)]);
            continue;
        };
        if let Some(start) = opened.remove(closed) {
            found.truncate(found.partition_point(|earlier| earlier.end <= start));
            found.push(start..tag.start);
        }
    }
    found
}

fn tags(text: &str, start: usize, is_code: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), start);
    while let Some(brace) = memchr::memchr(b'{', &text.as_bytes()[from..]).map(|at| from + at) {
        from = brace + 1;
        let rest = &text[brace..text.floor_char_boundary(brace + LONGEST_TAG)];
        let Some((open, close)) = BRACKETS.iter().find(|(open, _)| rest.starts_with(open)) else {
            continue;
        };
        if text[..brace].ends_with('\\')
            || AttributeList::starting(rest).is_some()
            || is_code(brace)
        {
            continue;
        }
        let length = rest[open.len()..].find(close);
        if let Some(length) = length.filter(|&length| !rest[..length].contains("\n\n")) {
            from = brace + open.len() + length + close.len();
            found.push(brace..from);
        }
    }
    found
}

/// Whether an address is one that another generator was to fill in.
pub fn has_tag(text: &str) -> bool {
    text.contains("{{") || text.contains("{%")
}

/// A line of front matter without any tags.
pub fn without_tags(text: &str) -> String {
    let tags = tags(text, 0, |_| false);
    if tags.is_empty() {
        return text.to_owned();
    }
    let kept = outside(text, 0..text.len(), &tags);
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What there is in `range` of `text` besides `tags`.
pub fn outside(text: &str, range: Range<usize>, tags: &[Range<usize>]) -> String {
    let (mut kept, mut from) = (String::new(), range.start);
    for tag in within(&range, tags) {
        kept += &text[from..tag.start.max(from)];
        from = tag.end.min(range.end);
    }
    kept + &text[from..range.end]
}

/// The tags that lie wholly or partly in `range`.
pub fn within<'a>(range: &Range<usize>, tags: &'a [Range<usize>]) -> &'a [Range<usize>] {
    let tags = &tags[tags.partition_point(|tag| tag.end <= range.start)..];
    &tags[..tags.partition_point(|tag| tag.start < range.end)]
}

pub fn warning(document: &Document, range: Range<usize>) -> Problem {
    let first_line = document.source.text()[range.clone()].lines().next().unwrap_or_default();
    let message = format!("the shortcode or tag `{}` is published as text", excerpt(first_line));
    Problem::new(message)
        .hint("write what it stands for in Markdown or HTML; or, to show it, put it in backticks")
        .at(&document.first_line(range))
}
