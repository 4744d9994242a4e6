//! An article's Markdown as HTML. It is written when the file is read, with gaps that are filled when
//! the page is rendered, so that the Markdown is parsed only once.

mod contents;
mod footnotes;
mod gaps;
pub(super) mod maths;
mod writer;

use super::{Site, article::Article, links::Target};
use crate::problem::Problem;
use crate::project::{Embed, Piece};
use crate::scene::{Elements, Markup};
use crate::words::Words;
use gaps::{Filler, Gaps};
use pulldown_cmark::{Event, Tag, TagEnd, html};
use writer::Writer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Page,
    /// It has no style sheet of ours.
    Feed,
}

/// An article's HTML, with its gaps still open.
#[derive(Default)]
pub struct Prose {
    /// What is within the heading that is its title, or else the title as text.
    title: String,
    text: Box<str>,
    gaps: Gaps,
}

impl Prose {
    pub fn write(article: &Article, pieces: Vec<Piece>, medium: Medium, words: &Words) -> Self {
        let (mut events, gaps) = Writer::write(article, pieces, medium, words);
        let title = take_title(&mut events, article);
        if medium == Medium::Page {
            contents::insert(&mut events, article, words);
        }
        // Tags, and a link to each heading, add about half as much again.
        let mut text = String::with_capacity(article.page.document.source.text().len() * 3 / 2);
        html::push_html(&mut text, events.into_iter());
        // Every page's is kept until the end, and a copy has no room to spare.
        Self { title: to_html(title), text: text.as_str().into(), gaps }
    }
}

impl Site {
    /// An article's text, less the heading that is its title.
    pub(super) fn prose(&self, article: &Article) -> Result<String, Problem> {
        self.for_page(&article.prose.text, article, &self.figures(article)?)
    }

    /// An article's title as HTML, with any picture, link or footnote that its heading has.
    pub(super) fn title_markup(&self, article: &Article) -> Result<String, Problem> {
        self.for_page(&article.prose.title, article, &[])
    }

    fn for_page(
        &self,
        html: &str,
        article: &Article,
        figures: &[String],
    ) -> Result<String, Problem> {
        let href = &|target: Target| target.href(&article.address);
        Filler { site: self, article, href, figures }.fill(html, &article.prose.gaps)
    }

    /// The article for a feed reader, which has no player and no address of its own.
    pub(super) fn syndicated(&self, article: &Article) -> Result<String, Problem> {
        let href = &|target: Target| match target {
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
        let mut pieces = Vec::new();
        let walked = article.page.document.walk(false, |piece| pieces.push(piece));
        // The file was read without fault a moment ago, but a list that it names may have changed.
        if let Some(problem) = walked.err().and_then(|problems| problems.0.into_iter().next()) {
            return Err(problem);
        }
        let prose = Prose::write(article, pieces, Medium::Feed, self.words());
        let figures: Vec<_> = article.embeds.iter().map(link).collect();
        Filler { site: self, article, href, figures: &figures }.fill(&prose.text, &prose.gaps)
    }
}

/// Takes out any heading that is the article's title, and gives the title.
fn take_title<'a>(events: &mut Vec<Event<'a>>, article: &'a Article) -> Vec<Event<'a>> {
    let end = events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    let Some(end) = end.filter(|_| article.titled_by_heading) else {
        return vec![Event::Text(article.title.as_str().into())];
    };
    let is_within = |event: &Event| {
        !matches!(event, Event::Start(Tag::Heading { .. }) | Event::End(TagEnd::Heading(_)))
    };
    events.drain(..=end).filter(is_within).collect()
}

fn raw<'a>(html: impl Into<String>) -> Event<'a> {
    Event::Html(html.into().into())
}

fn to_html(events: Vec<Event>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}
