//! YAML front matter, with every value as it was typed: `1.10` and `No` stay what they are.

use crate::problem::{Place, Problem, Source};
use crate::project::fields::{Entry, Node, Value, same_key};
use serde_saphyr::granit_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};
use std::{collections::HashMap, ops::Range};

const MAX_DEPTH: usize = 32;
/// The most bytes that `*name` may repeat, which could otherwise double with each line.
const MAX_REPEATED: usize = 1 << 20;
/// The keys whose values are sentences. In them `#3` is a number, and not a comment.
const SENTENCES: [&str; 5] = ["title", "description", "summary", "excerpt", "subtitle"];

/// The keys and values in `range` of `source`. A key with no value is left out.
pub fn yaml_entries(source: &Source, range: Range<usize>) -> Result<Vec<Entry>, Problem> {
    let mut reader = Reader {
        events: Parser::new_from_str(&source.text()[range.clone()]),
        source,
        range,
        named: HashMap::new(),
        size: 0,
    };
    let mut entries = Vec::new();
    loop {
        match reader.next()? {
            (Event::StreamEnd { .. }, _) => return Ok(entries),
            (Event::MappingStart { .. }, _) => entries.extend(reader.table(1)?),
            (Event::Scalar { .. } | Event::SequenceStart { .. }, span) if !span.is_empty() => {
                return Err(unreadable("it is not keys and values", &reader.place(span)));
            }
            _ => {}
        }
    }
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    source: &'a Source,
    range: Range<usize>,
    /// Each value that `&name` stands before, with its size.
    named: HashMap<usize, (Node, usize)>,
    /// About how many bytes have been read, with each repeat counted.
    size: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Problem> {
        match self.events.next() {
            Some(Ok(event)) => Ok(event),
            Some(Err(error)) => {
                let at = self.offset(*error.marker()).min(self.range.end.saturating_sub(1));
                Err(unreadable(&error.info(), &self.source.place(at..at)))
            }
            None => Err(unreadable("it ends too soon", &self.source.whole())),
        }
    }

    fn offset(&self, marker: Marker) -> usize {
        self.range.start + marker.byte_offset().unwrap_or(marker.index())
    }

    fn place(&self, span: Span) -> Place {
        self.source.place(self.offset(span.start)..self.offset(span.end))
    }

    fn table(&mut self, depth: usize) -> Result<Vec<Entry>, Problem> {
        let mut entries = Vec::new();
        loop {
            let (key, key_span) = match self.next()? {
                (Event::MappingEnd { .. }, _) => return Ok(entries),
                (Event::Scalar { value, .. }, span) => (value.into_owned(), span),
                (_, span) => return Err(unreadable("a key must be a word", &self.place(span))),
            };
            self.size += key.len();
            let (event, span) = self.next()?;
            let bare = match &event {
                Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } => {
                    Some(value.to_string())
                }
                _ => None,
            };
            let mut value = self.node(event, span, depth)?;
            if let Some(bare) = bare {
                let is_null = span.is_empty() || ["~", "null"].contains(&bare.as_str());
                let mut text = if is_null { String::new() } else { bare };
                if depth == 1 && SENTENCES.iter().any(|known| same_key(&key, known)) {
                    text +=
                        self.numbered_rest(if span.is_empty() { key_span.end } else { span.end });
                }
                if text.is_empty() {
                    continue;
                }
                value.value = Value::Single(text);
            }
            entries.push(Entry { key, key_place: self.place(key_span), value });
        }
    }

    /// The rest of a line, if it opens as in `Devlog #3`. A comment has a space after its `#`.
    fn numbered_rest(&self, from: Marker) -> &str {
        let rest = self.source.text()[self.offset(from)..].lines().next().unwrap_or_default();
        let rest = rest.strip_prefix(':').unwrap_or(rest).trim_end();
        let word = rest.trim_start().strip_prefix('#').unwrap_or_default();
        if word.starts_with(char::is_alphanumeric) { rest } else { "" }
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, Problem> {
        let (place, size_before) = (self.place(span), self.size);
        self.size += 1;
        if depth > MAX_DEPTH {
            return Err(unreadable(&format!("it is more than {MAX_DEPTH} deep"), &place));
        }
        let (value, name) = match event {
            Event::Scalar { tag: Some(tag), .. } if tag.is_custom() => {
                return Err(unreadable("text that starts with ! needs quotes", &place));
            }
            Event::Scalar { value, anchor_id, .. } => {
                self.size += value.len();
                (Value::Single(value.into_owned()), anchor_id)
            }
            Event::MappingStart { anchor_id, .. } => {
                (Value::Table(self.table(depth + 1)?), anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => {
                (Value::List(self.list(depth + 1)?), anchor_id)
            }
            Event::Alias { anchor_id, .. } => return self.repeat(anchor_id, &place),
            _ => return Err(unreadable("a value is missing", &place)),
        };
        let node = Node { value, place };
        if name != 0 {
            self.named.insert(name, (node.clone(), self.size - size_before));
        }
        Ok(node)
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Node>, Problem> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd { .. }, _) => return Ok(items),
                (Event::Scalar { .. }, span) if span.is_empty() => {}
                (event, span) => items.push(self.node(event, span, depth)?),
            }
        }
    }

    fn repeat(&mut self, name: usize, place: &Place) -> Result<Node, Problem> {
        let (node, size) =
            self.named.get(&name).ok_or_else(|| unreadable("it holds itself", place))?;
        self.size += size;
        if self.size > MAX_REPEATED + 2 * self.range.len() {
            return Err(unreadable("it repeats too much", place));
        }
        Ok(node.clone())
    }
}

fn unreadable(cause: &str, place: &Place) -> Problem {
    Problem::new(format!("cannot read this YAML: {cause}"))
        .hint("write each setting as key: value, with quotes round text that holds : or #")
        .at(place)
}
