//! One pass over a page's Markdown, which gathers its headings, links, embeds and summary.

use super::{Anchors, foreign, summary::Summary};
use crate::problem::{Problem, Problems};
use crate::project::{Board, Document, Embed, Piece};
use crate::site::links::{Kind, Reference, markup};
use crate::site::prose::maths;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};
use std::ops::Range;

pub struct Scan<'a> {
    /// The top-level heading that the text opens with.
    pub opening: Option<String>,
    pub summary: Summary,
    pub anchors: Anchors,
    pub links: Vec<(Reference, Range<usize>)>,
    pub embeds: Vec<Embed>,
    pub faults: Problems,
    pub unset_maths: Vec<Problem>,
    document: &'a Document,
    foreign_tags: &'a [Range<usize>],
    /// What lies between pairs of those.
    enclosed: &'a [Range<usize>],
    has_begun: bool,
    heading: Option<OpenHeading>,
    /// How many things that a summary passes over, such as pictures and notes, are open.
    asides: usize,
    in_paragraph: bool,
}

struct OpenHeading {
    text: String,
    anchor: Option<String>,
    opens_the_text: bool,
}

impl<'a> Scan<'a> {
    pub fn new(
        document: &'a Document,
        foreign_tags: &'a [Range<usize>],
        enclosed: &'a [Range<usize>],
    ) -> Self {
        Self {
            opening: None,
            summary: Summary::new(document.source.text()),
            anchors: Anchors::default(),
            links: Vec::new(),
            embeds: Vec::new(),
            faults: Problems::default(),
            document,
            foreign_tags,
            enclosed,
            unset_maths: Vec::new(),
            has_begun: false,
            heading: None,
            asides: 0,
            in_paragraph: false,
        }
    }

    pub fn see(&mut self, piece: &Piece) {
        match piece {
            Piece::Embed(embed) => {
                if let Board::Fragment(_, fragment) = &embed.board {
                    self.faults.keep(embed.draw(fragment));
                }
                self.embeds.push(Embed::clone(embed));
            }
            Piece::Markdown(Event::Start(tag), range) => self.start(tag, range.clone()),
            Piece::Markdown(Event::End(tag), _) => self.end(*tag),
            Piece::Markdown(event, range) => self.leaf(event, range.clone()),
        }
        self.has_begun = true;
    }

    fn start(&mut self, tag: &Tag, range: Range<usize>) {
        match tag {
            Tag::Heading { level, id, .. } => {
                let opens_the_text = *level == HeadingLevel::H1 && !self.has_begun;
                let anchor = id.as_deref().map(String::from);
                self.heading = Some(OpenHeading { text: String::new(), anchor, opens_the_text });
            }
            Tag::Paragraph => self.in_paragraph = true,
            // A list is part of the text before `<!-- more -->`, but is no first paragraph.
            Tag::Item => self.in_paragraph = self.summary.has_paragraph(),
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.link(dest_url, Kind::Markdown, range),
            Tag::Image { dest_url, .. } => {
                self.asides += 1;
                self.link(dest_url, Kind::Markdown, range);
            }
            Tag::FootnoteDefinition(label) => {
                self.asides += 1;
                self.anchors.add_footnote(label);
            }
            Tag::Strikethrough | Tag::CodeBlock(_) => self.asides += 1,
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(level) => self.end_heading(level),
            TagEnd::Paragraph | TagEnd::Item => {
                self.in_paragraph = false;
                self.summary.end_paragraph();
            }
            TagEnd::Image
            | TagEnd::FootnoteDefinition
            | TagEnd::Strikethrough
            | TagEnd::CodeBlock => {
                self.asides -= 1;
            }
            _ => {}
        }
    }

    fn leaf(&mut self, event: &Event, range: Range<usize>) {
        if let Event::InlineMath(tex) | Event::DisplayMath(tex) = event {
            let place = self.document.first_line(range.clone());
            self.unset_maths.extend(maths::check(tex).err().map(|problem| problem.at(&place)));
        }
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => {
                self.text(text, range)
            }
            Event::SoftBreak | Event::HardBreak => self.text(" ", range),
            Event::Html(html) | Event::InlineHtml(html) => {
                if self.document.is_html {
                    self.summary.add_html_page(html);
                }
                self.summary.see_html(html);
                if html.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("<br")) {
                    self.text(" ", range.clone());
                }
                let found = markup::read_html(html);
                found.ids.iter().for_each(|id| self.anchors.add_id(id));
                for (at, Reference { target, kind }) in found.references {
                    // Exact but for the marks of a quote or a list, which the HTML lacks.
                    self.link(&target, kind, (range.start + at).min(range.end)..range.end);
                }
            }
            _ => {}
        }
    }

    fn link(&mut self, target: &str, kind: Kind, range: Range<usize>) {
        // Between a pair of tags, it may be only an example.
        let is_sure = foreign::within(&range, self.enclosed).is_empty();
        let kind = if is_sure { kind } else { Kind::Guess };
        if !foreign::has_tag(target) {
            self.links.push((Reference { target: target.to_owned(), kind }, range));
        }
    }

    fn text(&mut self, text: &str, range: Range<usize>) {
        if let Some(heading) = &mut self.heading {
            heading.text += text;
        } else if !self.in_paragraph || self.asides > 0 || !self.summary.is_open() {
            // It is no part of the summary.
        } else if foreign::within(&range, self.foreign_tags).is_empty() {
            self.summary.add(text);
        } else {
            self.summary.add(&foreign::outside(
                self.document.source.text(),
                range,
                self.foreign_tags,
            ));
        }
    }

    fn end_heading(&mut self, level: HeadingLevel) {
        let Some(OpenHeading { text, anchor, opens_the_text }) = self.heading.take() else {
            return;
        };
        let text = text.replace(char::is_control, " ");
        if opens_the_text && !text.trim().is_empty() {
            self.opening = Some(text.clone());
        }
        self.anchors.add_heading(level as usize, text, anchor);
    }
}
