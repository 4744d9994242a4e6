//! An article's Markdown as HTML, with its links rewritten and its boards in place.

mod contents;
mod footnotes;
pub(super) mod maths;
mod writer;

use super::{Site, article::Article, links::Target};
use crate::problem::Problem;
use crate::project::Embed;
use crate::scene::{Elements, Markup};
use pulldown_cmark::{Event, Tag, TagEnd, html};
use writer::{Medium, Writer};

impl Site {
    /// An article's text, less the heading that is its title.
    pub(super) fn prose(&self, article: &Article) -> Result<String, Problem> {
        let mut events = self.page_events(article)?;
        take_title(&mut events, article);
        contents::insert(&mut events, article, self.words());
        Ok(to_html(events))
    }

    /// An article's title as HTML, with any picture, link or footnote that its heading has.
    pub(super) fn title_markup(&self, article: &Article) -> Result<String, Problem> {
        if !article.has_rich_title {
            return Ok(to_html(vec![Event::Text(article.title.as_str().into())]));
        }
        Ok(to_html(take_title(&mut self.page_events(article)?, article)))
    }

    fn page_events<'a>(&'a self, article: &'a Article) -> Result<Vec<Event<'a>>, Problem> {
        let href = |target: Target| target.href(&article.address);
        let writer = Writer::new(self, article, Medium::Page, &href);
        writer.events(self.figures(article)?)
    }

    /// The article for a feed reader, which has no player and no address of its own.
    pub(super) fn syndicated(&self, article: &Article) -> Result<String, Problem> {
        let href = |target: Target| match target {
            Target::Here(to, rest) => self.feed_link(&to) + &rest,
            Target::Elsewhere(url) => url.to_owned(),
        };
        let link = |embed: &Embed| {
            let name = self.boards("").label(embed.game().name());
            let mut link = Markup::default();
            link.raw("<p><a").attribute("href", &self.feed_link(&article.address));
            link.raw(">").text(embed.caption.as_ref().unwrap_or(&name)).raw("</a></p>\n");
            link.0
        };
        let writer = Writer::new(self, article, Medium::Feed, &href);
        let mut events = writer.events(article.embeds.iter().map(link).collect())?;
        take_title(&mut events, article);
        Ok(to_html(events))
    }
}

/// Takes out the heading that is the article's title, and gives what was within it.
fn take_title<'a>(events: &mut Vec<Event<'a>>, article: &Article) -> Vec<Event<'a>> {
    let end = events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    let Some(end) = end.filter(|_| article.titled_by_heading) else { return Vec::new() };
    let is_within = |event: &Event| {
        !matches!(event, Event::Start(Tag::Heading { .. }) | Event::End(TagEnd::Heading(_)))
    };
    events.drain(..=end).filter(is_within).collect()
}

fn raw<'a>(html: impl Into<String>) -> Event<'a> {
    Event::Html(html.into().into())
}

fn to_html(events: Vec<Event>) -> String {
    let mut text = String::with_capacity(events.len() * 32);
    html::push_html(&mut text, events.into_iter());
    text
}
