//! The addresses in HTML, SVG and CSS.

use super::{Kind, Reference};
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use std::{convert::Infallible, ops::Range};

const ADDRESS_ATTRIBUTES: [&str; 6] = ["href", "src", "poster", "data", "xlink:href", "background"];

#[derive(Default)]
pub struct Found {
    /// Each with where its attribute starts.
    pub references: Vec<(usize, Reference)>,
    pub ids: Vec<String>,
}

/// An attribute's value with its entities worked out, or the text of a `<style>`.
struct Value {
    /// Empty for a `<style>`.
    name: String,
    text: String,
    /// From the attribute's name to its closing quote.
    range: Range<usize>,
}

/// Hands each token of some HTML to `see`, with where it stands. The text of a script is not taken
/// for tags. `see` is `dyn` so that the tokenizer, which is large, is compiled once.
pub fn tokenize(html: &str, see: &mut dyn FnMut(CallbackEvent, Range<usize>)) {
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| {
        see(event, span.start..span.end);
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}

pub fn read_html(html: &str) -> Found {
    let mut found = Found::default();
    for value in values(html) {
        for (range, kind) in value.addresses() {
            let reference = Reference { target: value.text[range].to_owned(), kind };
            found.references.push((value.range.start, reference));
        }
        if ["id", "name"].contains(&value.name.as_str()) {
            found.ids.push(value.text);
        }
    }
    found
}

/// The words that a reader sees, with a space where a block ends.
pub fn text_of(html: &str) -> String {
    const BLOCKS: [&[u8]; 9] = [b"p", b"div", b"li", b"td", b"h1", b"h2", b"h3", b"h4", b"pre"];
    let (mut text, mut is_seen) = (String::new(), true);
    tokenize(html, &mut |event, _| match event {
        CallbackEvent::OpenStartTag { name } => is_seen = !matches!(name, b"script" | b"style"),
        CallbackEvent::EndTag { name } if BLOCKS.contains(&name) => text.push(' '),
        CallbackEvent::EndTag { .. } => is_seen = true,
        CallbackEvent::String { value } if is_seen => text += &String::from_utf8_lossy(value),
        _ => {}
    });
    text
}

/// The HTML with each address that `change` has another for replaced, and all else as it was.
pub fn rewrite_html(html: &str, change: impl Fn(&str) -> Option<String>) -> String {
    let mut changes = Vec::new();
    for value in values(html) {
        // What only may be an address stays as it is, unless it is for a script to load.
        let is_loaded = |(_, kind): &(_, Kind)| *kind == Kind::Html || value.name.contains("src");
        let addresses = value.addresses().into_iter().filter(is_loaded);
        let changed =
            addresses.filter_map(|(range, _)| Some((range.clone(), change(&value.text[range])?)));
        let text = replaced(&value.text, changed);
        if text != value.text && value.name.is_empty() {
            changes.push((value.range, text));
        } else if text != value.text {
            let escaped = text.replace('&', "&amp;").replace('"', "&quot;");
            changes.push((value.range, format!("{}=\"{escaped}\"", value.name)));
        }
    }
    replaced(html, changes.into_iter())
}

fn replaced(text: &str, changes: impl Iterator<Item = (Range<usize>, String)>) -> String {
    let (mut whole, mut from) = (String::new(), 0);
    for (range, new) in changes {
        whole.extend([&text[from..range.start], &new]);
        from = range.end;
    }
    whole + &text[from..]
}

fn values(html: &str) -> Vec<Value> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (mut found, mut element, mut attribute) = (Vec::new(), Vec::new(), (String::new(), 0));
    tokenize(html, &mut |event, span| match event {
        CallbackEvent::OpenStartTag { name } => element = name.to_owned(),
        CallbackEvent::EndTag { .. } => element.clear(),
        CallbackEvent::AttributeName { name } => attribute = (text(name), span.start),
        CallbackEvent::AttributeValue { value } => {
            let (name, start) = std::mem::take(&mut attribute);
            let range = attribute_end(html, start + name.len()).map(|end| start..end);
            found.extend(range.map(|range| Value { name, text: text(value), range }));
        }
        CallbackEvent::String { .. } if element == b"style" => {
            let css = html.get(span.clone()).map(String::from);
            found.extend(css.map(|text| Value { name: String::new(), text, range: span }));
        }
        // The tokenizer reads this as a browser with scripts does: as text.
        CallbackEvent::String { .. } if element == b"noscript" => {
            let inner = html.get(span.clone()).unwrap_or_default();
            let is_flat = !inner.to_ascii_lowercase().contains("<noscript");
            for mut value in if is_flat { values(inner) } else { Vec::new() } {
                value.range = span.start + value.range.start..span.start + value.range.end;
                found.push(value);
            }
        }
        _ => {}
    });
    found
}

/// Where the `="value"` that starts at `from` ends.
fn attribute_end(html: &str, from: usize) -> Option<usize> {
    let value = html.get(from..)?.trim_ascii_start().strip_prefix('=')?.trim_ascii_start();
    let length = match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].find(quote)? + 2,
        _ => value.find(|letter: char| letter.is_ascii_whitespace() || letter == '>')?,
    };
    Some(html.len() - value.len() + length)
}

impl Value {
    fn addresses(&self) -> Vec<(Range<usize>, Kind)> {
        let (name, text) = (self.name.as_str(), self.text.as_str());
        let ranges = match name {
            "" | "style" => in_css(text),
            _ if name.ends_with("srcset") => in_srcset(text),
            _ if ADDRESS_ATTRIBUTES.contains(&name)
                || name == "content"
                || name.starts_with("data-") =>
            {
                vec![trimmed(text, 0..text.len())]
            }
            _ => Vec::new(),
        };
        let kind =
            if name == "content" || name.starts_with("data-") { Kind::Guess } else { Kind::Html };
        ranges.into_iter().map(|range| (range, kind)).collect()
    }
}

fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let start = range.end - text[range.clone()].trim_start().len();
    start..start + text[range].trim().len()
}

/// The addresses in `a.png 1x, b.png 2x`.
fn in_srcset(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ',');
        let Some(word) = rest.split_whitespace().next() else { return found };
        let (start, address) = (text.len() - rest.len(), word.trim_end_matches(','));
        found.push(start..start + address.len());
        rest = rest[address.len()..].split_once(',').map_or("", |(_, next)| next);
    }
}

/// The addresses in `url(…)`, `@import "…"` and `image-set("…")`, outside comments.
pub fn in_css(css: &str) -> Vec<Range<usize>> {
    let ends_with = |end: usize, word: &str| {
        let before = css[..end].trim_end().as_bytes();
        before[before.len().saturating_sub(word.len())..].eq_ignore_ascii_case(word.as_bytes())
    };
    let until = |from: usize, end: &str| css[from..].find(end).map_or(css.len(), |at| from + at);
    let (mut found, mut from, mut in_set) = (Vec::new(), 0, false);
    while let Some(at) = css.get(from..).and_then(|rest| rest.find(['/', '"', '\'', '(', ';', '}']))
    {
        let (at, next) = (from + at, from + at + 1);
        from = next;
        match &css[at..next] {
            "/" if css[next..].starts_with('*') => from = until(next + 1, "*/") + 2,
            quote @ ("\"" | "'") => {
                let end = until(next, quote);
                if in_set || ends_with(at, "url(") || ends_with(at, "@import") {
                    found.push(next..end);
                }
                from = end + 1;
            }
            "(" if ends_with(at, "url") && !css[next..].trim_start().starts_with(['"', '\'']) => {
                from = until(next, ")");
                found.push(trimmed(css, next..from));
            }
            "(" => in_set |= ends_with(at, "image-set"),
            ";" | "}" => in_set = false,
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_found_and_nothing_else_is_touched() {
        let html = "<!-- <img src=no> -->é<IMG alt='no' SRC = a&amp;b srcset='c 1x,d, e 2x'>\n\
                    <style>/* url(no) */ @import 'f'; p { content: \"no\"; x: URL( g ) }</style>\
                    <noscript><a\nhref=\"h\" style=\"x: url(&quot;i&quot;)\"></noscript>\
                    <script>'<img src=no>'</script><p data-n='j'>";
        let targets = read_html(html).references.into_iter().map(|(_, found)| found.target);
        assert_eq!(targets.collect::<Vec<_>>(), ["a&b", "c", "d", "e", "f", "g", "h", "i", "j"]);
        assert_eq!(rewrite_html(html, |_| None), html);
        assert_eq!(
            rewrite_html(html, |address| Some(format!("/{address}"))),
            "<!-- <img src=no> -->é<IMG alt='no' src=\"/a&amp;b\" srcset=\"/c 1x,/d, /e 2x\">\n\
             <style>/* url(no) */ @import '/f'; p { content: \"no\"; x: URL( /g ) }</style>\
             <noscript><a\nhref=\"/h\" style=\"x: url(&quot;/i&quot;)\"></noscript>\
             <script>'<img src=no>'</script><p data-n='j'>"
        );
    }
}
