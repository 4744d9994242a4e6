//! The `{#name}` that ends a heading. Any other braces there are text, as in `{1, 2, 3}`.

use pulldown_cmark::{Event, Tag};
use std::ops::Range;

/// Moves an anchor, and any `.class` after it, from the text of a heading to its opening event.
/// `events` run from that one to the last within the heading, with their ranges in `source`.
/// A heading with none of its own takes the one `below` it.
pub fn take_anchor<'a>(
    events: &mut Vec<(Event<'a>, Range<usize>)>,
    source: &'a str,
    below: Option<&'a str>,
) {
    if let Some((Event::Start(Tag::Heading { id, .. }), _)) = events.first_mut() {
        *id = below.map(Into::into);
    }
    let is_text = |(event, _): &&(Event, _)| matches!(event, Event::Text(_));
    let closing_text = events.iter().rev().take_while(is_text).map(|(_, range)| range.clone());
    let Some(range) = closing_text.reduce(|later, earlier| earlier.start..later.end) else {
        return;
    };
    let Some((before, braced)) = source[range.clone()].rsplit_once('{') else { return };
    let brace = range.start + before.len();
    let Some((anchor, own_classes)) = attributes(braced) else { return };
    if source[..brace].ends_with('\\') {
        return;
    }
    // The first event spans the whole heading, so it starts before the brace and stays.
    while events.len() > 1 && events.last().is_some_and(|(_, range)| range.start >= brace) {
        events.pop();
    }
    if let Some((Event::Text(text), range)) = events.last_mut() {
        let kept = if range.end > brace { text.rfind('{') } else { None };
        *text = text[..kept.unwrap_or(text.len())].trim_end().to_owned().into();
    }
    if let Some((Event::Start(Tag::Heading { id, classes, .. }), _)) = events.first_mut() {
        *id = Some(anchor.into());
        classes.extend(own_classes.into_iter().map(Into::into));
    }
}

/// The anchor and classes in `#name .class}`.
fn attributes(braced: &str) -> Option<(&str, Vec<&str>)> {
    let mut words = braced.trim_end().strip_suffix('}')?.trim_start_matches(':').split_whitespace();
    let anchor = words.next()?.strip_prefix('#').filter(|name| is_name(name))?;
    let classes = words.map(|word| word.strip_prefix('.').filter(|name| is_name(name)));
    Some((anchor, classes.collect::<Option<_>>()?))
}

fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_.:".contains(letter))
}
