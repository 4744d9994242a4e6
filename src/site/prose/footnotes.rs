//! Moves footnotes to the end of a page, in the order of their use, each with links back.

use super::raw;
use crate::scene::{Elements, Markup};
use crate::site::{address, article::Anchors};
use crate::words::Words;
use pulldown_cmark::{Event, Tag, TagEnd};
use std::collections::HashMap;

struct Notes<'a> {
    anchors: &'a Anchors,
    /// The anchors of the notes that have a number, in order, with how often each is used.
    numbered: Vec<(&'a str, usize)>,
    index: HashMap<&'a str, usize>,
}

pub fn at_the_end<'a>(
    events: Vec<Event<'a>>,
    anchors: &'a Anchors,
    words: &Words,
) -> Vec<Event<'a>> {
    if !anchors.has_footnotes() {
        return events;
    }
    let (mut text, defined) = separate(events, anchors);
    let mut notes = Notes { anchors, numbered: Vec::new(), index: HashMap::new() };
    notes.number(&mut text);
    // A note that nothing refers to comes after the others.
    let mut unused = defined.iter().map(|(anchor, _)| *anchor).collect::<Vec<_>>().into_iter();
    let mut waiting = HashMap::<_, Vec<_>>::new();
    for (anchor, body) in defined {
        // Two notes of one label are set as one, so that neither is lost.
        waiting.entry(anchor).or_default().extend(body);
    }
    let mut bodies = Vec::new();
    while !waiting.is_empty() {
        match notes.numbered.get(bodies.len()) {
            Some((anchor, _)) => {
                let mut body = waiting.remove(anchor).unwrap_or_default();
                notes.number(&mut body);
                bodies.push(body);
            }
            None => {
                if let Some(anchor) = unused.next() {
                    notes.index_of(anchor);
                }
            }
        }
    }

    let mut opening = Markup::default();
    opening
        .raw("<section class=\"footnotes\"")
        .attribute("aria-label", words.get("prose.footnotes"));
    text.push(raw(opening.0 + ">\n<ol>\n"));
    for (number, (body, (anchor, uses))) in (1..).zip(bodies.into_iter().zip(notes.numbered)) {
        let mut item = Markup::default();
        item.raw("<li class=\"footnote-definition\"").attribute("id", anchor).raw(">\n");
        text.push(raw(item.0));
        text.extend(body);
        text.push(raw(links_back(number, uses, words) + "</li>\n"));
    }
    text.push(raw("</ol>\n</section>\n"));
    text
}

/// The text without its notes, and each note with its anchor.
fn separate<'a>(
    events: Vec<Event<'a>>,
    anchors: &'a Anchors,
) -> (Vec<Event<'a>>, Vec<(&'a str, Vec<Event<'a>>)>) {
    let (mut text, mut open, mut defined) =
        (Vec::with_capacity(events.len()), Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => {
                open.push((anchors.footnote(&label), Vec::new()))
            }
            Event::End(TagEnd::FootnoteDefinition) => defined.extend(open.pop()),
            event => open.last_mut().map_or(&mut text, |(_, note)| note).push(event),
        }
    }
    (text, defined)
}

impl<'a> Notes<'a> {
    fn index_of(&mut self, anchor: &'a str) -> usize {
        *self.index.entry(anchor).or_insert_with(|| {
            self.numbered.push((anchor, 0));
            self.numbered.len() - 1
        })
    }

    /// Turns each reference into a numbered link.
    fn number(&mut self, events: &mut [Event]) {
        for event in events {
            let Event::FootnoteReference(label) = event else { continue };
            let index = self.index_of(self.anchors.footnote(label));
            let (anchor, uses) = &mut self.numbered[index];
            *uses += 1;
            let (number, href) = (index + 1, address::encoded(anchor));
            *event = raw(format!(
                "<sup class=\"footnote-reference\" id=\"_use-{number}-{uses}\"><a href=\"#{href}\">{number}</a></sup>"
            ));
        }
    }
}

fn links_back(number: usize, uses: usize, words: &Words) -> String {
    let mut links = Markup::default();
    for turn in 1..=uses {
        links.raw(&format!("<a class=\"back\" href=\"#_use-{number}-{turn}\""));
        // The second character asks for an arrow in type, and not an emoji.
        links.attribute("aria-label", words.get("prose.back")).raw(">↩\u{fe0e}</a>");
    }
    links.0
}
