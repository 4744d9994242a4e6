//! A page's table of contents.

use super::raw;
use crate::scene::{Elements, Markup};
use crate::site::{address, article::Article, article::Heading};
use crate::words::Words;
use pulldown_cmark::{Event, Tag};

/// A page with fewer sections has no table unless it asks for one.
const FEWEST: usize = 3;
const BYTES_AN_ENTRY: usize = 96;

/// Puts the table before the first heading, so that a page still opens with its own words.
pub fn insert(events: &mut Vec<Event>, article: &Article, words: &Words) {
    let headings = &article.anchors.headings[usize::from(article.titled_by_heading)..];
    let Some(top) = headings.iter().map(|heading| heading.level).min() else { return };
    let is_listed =
        |heading: &&Heading| heading.level <= top + 1 && !heading.text.trim().is_empty();
    let listed: Vec<_> = headings.iter().filter(is_listed).collect();
    let is_long = listed.len() >= FEWEST && article.address != address::HOME;
    if listed.is_empty() || !article.matter().toc.unwrap_or(is_long) {
        return;
    }
    let first = events.iter().position(|event| matches!(event, Event::Start(Tag::Heading { .. })));
    events.insert(first.unwrap_or(0), raw(table(&listed, top, words.get("prose.contents"))));
}

fn table(headings: &[&Heading], top: usize, title: &str) -> String {
    let mut html = Markup(String::with_capacity(BYTES_AN_ENTRY * (headings.len() + 2)));
    html.raw("<nav class=\"contents\" data-pagefind-ignore").attribute("aria-label", title);
    html.raw(">\n<details open>").tagged("summary", title).raw("\n<ol>\n");
    for section in headings.chunk_by(|_, next| next.level > top) {
        link(html.raw("<li>"), section[0]);
        if section.len() > 1 {
            html.raw("\n<ol>\n");
            for part in &section[1..] {
                link(html.raw("<li>"), part).raw("</li>\n");
            }
            html.raw("</ol>");
        }
        html.raw("</li>\n");
    }
    html.0 + "</ol>\n</details>\n</nav>\n"
}

fn link<'a>(html: &'a mut Markup, heading: &Heading) -> &'a mut Markup {
    let anchor = address::encoded(&heading.anchor);
    html.raw("<a href=\"#").raw(&anchor).raw("\">").text(&heading.text).close("a")
}
