//! Turns the pieces of an article's Markdown into the events of its HTML, with a [`Gap`] wherever
//! that depends on the rest of the site.

use super::gaps::{Gap, Gaps};
use super::{Medium, footnotes, maths, raw};
use crate::project::{Board, Embed, Piece, Show, callout_key};
use crate::scene::{Elements, Markup};
use crate::site::address;
use crate::site::article::{Article, Heading};
use crate::site::links::is_full_url;
use crate::words::Words;
use pulldown_cmark::{Alignment, BlockQuoteKind, CodeBlockKind, Event, LinkType, Tag, TagEnd};
use std::iter::Peekable;

type Pieces<'a> = Peekable<std::vec::IntoIter<Piece<'a>>>;

pub struct Writer<'a> {
    article: &'a Article,
    words: &'a Words,
    medium: Medium,
    out: Vec<Event<'a>>,
    gaps: Gaps,
    /// How many headings, pictures and embeds have been written.
    headings: usize,
    pictures: usize,
    embeds: usize,
    table: OpenTable,
}

/// Where the writer is within a table.
#[derive(Default)]
struct OpenTable {
    alignments: Vec<Alignment>,
    column: usize,
    in_head: bool,
}

impl<'a> Writer<'a> {
    pub fn write(
        article: &'a Article,
        pieces: Vec<Piece<'a>>,
        medium: Medium,
        words: &'a Words,
    ) -> (Vec<Event<'a>>, Gaps) {
        let mut writer = Self {
            article,
            words,
            medium,
            // Each heading gains a link, and the page a table of contents.
            out: Vec::with_capacity(pieces.len() + article.anchors.headings.len() + 1),
            gaps: Gaps::default(),
            headings: 0,
            pictures: 0,
            embeds: 0,
            table: OpenTable::default(),
        };
        let mut pieces = pieces.into_iter().peekable();
        while let Some(piece) = pieces.next() {
            match piece {
                Piece::Embed(embed) => writer.row(&embed, &mut pieces),
                Piece::Markdown(event, _) if is_plain(&event) => writer.out.push(event),
                Piece::Markdown(event, range) => writer.event(event, range.start, &mut pieces),
            }
        }
        (footnotes::at_the_end(writer.out, &article.anchors, words), writer.gaps)
    }

    /// Boards with no text between them stand side by side, where there is room.
    fn row(&mut self, first: &Embed, rest: &mut Pieces) {
        let joins = |next: &Piece| matches!(next, Piece::Embed(next) if shares_a_row(next));
        let mut count = 1;
        while shares_a_row(first) && rest.next_if(joins).is_some() {
            count += 1;
        }
        let is_wrapped = count > 1 && self.medium == Medium::Page;
        self.out.extend(is_wrapped.then(|| raw("<div class=\"side-by-side\">\n")));
        for index in self.embeds..self.embeds + count {
            self.out.push(self.gaps.leave(Gap::Figure(index)));
        }
        self.out.extend(is_wrapped.then(|| raw("</div>\n")));
        self.embeds += count;
    }

    /// Writes the event that is `at` a byte of the source, and takes all that belongs to it from
    /// `rest`.
    fn event(&mut self, mut event: Event<'a>, at: usize, rest: &mut Pieces<'a>) {
        let written = match &mut event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = kind { &**info } else { "" };
                self.gaps.leave(Gap::Code { info: info.into(), code: text_within(rest) })
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                // The first may be on screen at once.
                let is_lazy = self.pictures > 0;
                self.pictures += 1;
                let (link, title, alt) =
                    (dest_url.to_string(), title.to_string(), text_within(rest));
                self.gaps.leave(Gap::Picture { link, title, alt, is_lazy, at })
            }
            Event::Start(Tag::Link { link_type, dest_url, title, .. })
                if *link_type != LinkType::Email && !is_full_url(dest_url) =>
            {
                self.gaps.leave(Gap::Link { link: dest_url.to_string(), title: title.to_string() })
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                self.gaps.leave(Gap::Html { html: html.to_string(), at })
            }
            Event::Start(Tag::Heading { id, .. }) => {
                *id = self.heading().map(|heading| heading.anchor.as_str().into());
                event
            }
            Event::End(TagEnd::Heading(_)) => {
                let is_title = self.headings == 0 && self.article.titled_by_heading;
                if self.medium == Medium::Page && !is_title {
                    self.out.extend(self.heading().map(anchor_link));
                }
                self.headings += 1;
                event
            }
            Event::Start(Tag::BlockQuote(Some(kind))) => raw(self.callout(*kind)),
            Event::InlineMath(tex) => maths::inline(tex).map_or(Event::Code(tex.clone()), raw),
            Event::DisplayMath(tex) => maths::display(tex).map_or(Event::Code(tex.clone()), raw),
            Event::TaskListMarker(done) => Event::Text(if *done { "☑ " } else { "☐ " }.into()),
            _ => return self.table_event(event),
        };
        self.out.push(written);
    }

    /// Cells are aligned by class, since a strict security policy forbids `style`.
    fn table_event(&mut self, event: Event<'a>) {
        match &event {
            Event::Start(Tag::Table(alignments)) => {
                self.table.alignments.clone_from(alignments);
                self.out.push(raw(r#"<div class="table" tabindex="0">"#));
            }
            Event::End(TagEnd::Table) => return self.out.extend([event, raw("</div>\n")]),
            Event::Start(row @ (Tag::TableHead | Tag::TableRow)) => {
                (self.table.column, self.table.in_head) = (0, *row == Tag::TableHead);
            }
            Event::Start(Tag::TableCell) if self.medium == Medium::Page => {
                let class = match self.table.alignments.get(self.table.column) {
                    Some(Alignment::Center) => " class=\"centre\"",
                    Some(Alignment::Right) => " class=\"right\"",
                    _ => "",
                };
                self.table.column += 1;
                let name = if self.table.in_head { "th" } else { "td" };
                return self.out.push(raw(format!("<{name}{class}>")));
            }
            _ => {}
        }
        self.out.push(event);
    }

    /// The one that is being written.
    fn heading(&self) -> Option<&'a Heading> {
        self.article.anchors.headings.get(self.headings)
    }

    fn callout(&self, kind: BlockQuoteKind) -> String {
        let key = callout_key(kind);
        let mut html = Markup::default();
        html.open("blockquote").attribute("class", &key.replace("prose.", "callout ")).inside();
        html.raw("\n<p class=\"callout-title\">").tagged("strong", self.words.get(key));
        html.0 + "</p>\n"
    }
}

/// Whether an event is of the commonest kinds, which pass as they are.
fn is_plain(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_)
            | Event::Start(Tag::Paragraph | Tag::Item | Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Emphasis | TagEnd::Strong)
    )
}

fn shares_a_row(embed: &Embed) -> bool {
    matches!(embed.show, Show::Play | Show::Figure | Show::Answer)
        && !matches!(embed.board, Board::Daily { .. })
}

/// The plain text up to the end of the element that has just started.
fn text_within(rest: &mut Pieces) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for piece in rest {
        let Piece::Markdown(event, _) = piece else { continue };
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::Text(run)
            | Event::Code(run)
            | Event::InlineMath(run)
            | Event::InlineHtml(run) => {
                text += &run;
            }
            _ => {}
        }
    }
    text
}

/// For copying a heading's address with the mouse. Its sign is in the style sheet.
fn anchor_link<'a>(heading: &Heading) -> Event<'a> {
    let opening = r##"<a class="anchor" aria-hidden="true" tabindex="-1" href="#"##;
    raw([opening, &address::encoded(&heading.anchor), "\"></a>"].concat())
}
