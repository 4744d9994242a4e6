//! Turns the events of an article's Markdown into those of its HTML.

use super::{footnotes, maths, raw};
use crate::problem::Problem;
use crate::project::{Board, Embed, Piece, Show, callout_key, picture};
use crate::scene::{Elements, Markup};
use crate::site::links::{Target, markup};
use crate::site::{Site, address, article::Article, highlight};
use pulldown_cmark::{Alignment, BlockQuoteKind, CodeBlockKind, Event, LinkType, Tag, TagEnd};

/// About so much Markdown makes one piece.
const BYTES_A_PIECE: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Page,
    /// It has no style sheet of ours.
    Feed,
}

pub struct Writer<'a, 'h> {
    site: &'a Site,
    article: &'a Article,
    medium: Medium,
    href: &'h dyn Fn(Target) -> String,
    out: Vec<Event<'a>>,
    /// How many headings and pictures have been written.
    headings: usize,
    pictures: usize,
    table: OpenTable,
}

/// Where the writer is within a table.
#[derive(Default)]
struct OpenTable {
    alignments: Vec<Alignment>,
    column: usize,
    in_head: bool,
}

impl<'a, 'h> Writer<'a, 'h> {
    pub fn new(
        site: &'a Site,
        article: &'a Article,
        medium: Medium,
        href: &'h dyn Fn(Target) -> String,
    ) -> Self {
        let (out, table) = Default::default();
        Self { site, article, medium, href, out, headings: 0, pictures: 0, table }
    }

    /// `figures` are the HTML of its embeds, in order.
    pub fn events(mut self, figures: Vec<String>) -> Result<Vec<Event<'a>>, Problem> {
        let length = self.article.page.document.source.text().len();
        let mut pieces = Vec::with_capacity(length / BYTES_A_PIECE);
        let walked = self.article.page.document.walk(false, |piece| pieces.push(piece));
        // The file was read without fault a moment ago, but a list that it names may have changed.
        if let Some(problem) = walked.err().and_then(|problems| problems.0.into_iter().next()) {
            return Err(problem);
        }
        self.out.reserve(pieces.len() + self.article.anchors.headings.len() + 1);
        let (mut pieces, mut figures) = (pieces.into_iter().peekable(), figures.into_iter());
        while let Some(piece) = pieces.next() {
            match piece {
                Piece::Embed(embed) => {
                    let mut row = vec![figures.next().unwrap_or_default()];
                    let joins =
                        |next: &Piece| matches!(next, Piece::Embed(next) if shares_a_row(next));
                    while shares_a_row(&embed) && pieces.next_if(joins).is_some() {
                        row.extend(figures.next());
                    }
                    self.figures(&row);
                }
                Piece::Markdown(event, range) => {
                    let written = self.event(event, &mut pieces);
                    written.map_err(|problem| {
                        problem.at(&self.article.page.document.first_line(range))
                    })?;
                }
            }
        }
        Ok(footnotes::at_the_end(self.out, &self.article.anchors, self.site.words()))
    }

    /// Boards with no text between them stand side by side, where there is room.
    fn figures(&mut self, row: &[String]) {
        self.out.push(raw(match row {
            [_, _, ..] if self.medium == Medium::Page => {
                format!("<div class=\"side-by-side\">\n{}</div>\n", row.concat())
            }
            _ => row.concat(),
        }));
    }

    /// Writes an event, and takes from `rest` all that belongs to it.
    fn event(
        &mut self,
        mut event: Event<'a>,
        rest: &mut impl Iterator<Item = Piece<'a>>,
    ) -> Result<(), Problem> {
        match &mut event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = kind { &**info } else { "" };
                event = raw(highlight::block(info, &text_within(rest)));
            }
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                event = raw(self.picture(dest_url, title, &text_within(rest))?);
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. }) => {
                *dest_url = self.link(dest_url).map_or_else(|| dest_url.clone(), Into::into);
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let linked = markup::rewrite_html(html, |link| self.link_in_html(link));
                *html = fit_for_web(&linked)?.into();
            }
            Event::Start(Tag::Heading { id, .. }) => *id = Some(self.anchor().into()),
            Event::End(TagEnd::Heading(_)) => {
                let is_title = self.headings == 0 && self.article.titled_by_heading;
                if self.medium == Medium::Page && !is_title {
                    self.out.push(raw(anchor_link(self.anchor())));
                }
                self.headings += 1;
            }
            Event::Start(Tag::BlockQuote(Some(kind))) => event = raw(self.callout(*kind)),
            Event::InlineMath(tex) => {
                event = maths::inline(tex).map_or_else(|_| Event::Code(tex.clone()), raw)
            }
            Event::DisplayMath(tex) => {
                event = maths::display(tex).map_or_else(|_| Event::Code(tex.clone()), raw)
            }
            Event::TaskListMarker(done) => {
                event = Event::Text(if *done { "☑ " } else { "☐ " }.into())
            }
            _ => {
                self.table_event(event);
                return Ok(());
            }
        }
        self.out.push(event);
        Ok(())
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

    fn anchor(&self) -> &'a str {
        self.article.anchors.headings.get(self.headings).map_or("", |heading| &heading.anchor)
    }

    fn link(&self, link: &str) -> Option<String> {
        self.site.try_link(link, self.article).map(self.href)
    }

    /// A bare `#name` stays, since an SVG's `url(#name)` must not name the page.
    fn link_in_html(&self, link: &str) -> Option<String> {
        self.link(link).filter(|_| !link.is_empty() && !link.starts_with('#'))
    }

    fn picture(&mut self, link: &str, title: &str, words: &str) -> Result<String, Problem> {
        let target = self.site.try_link(link, self.article);
        let size = match &target {
            Some(Target::Here(address, _)) => self.site.content.picture_size(address),
            _ => None,
        };
        let source = target.map_or_else(|| link.to_owned(), self.href);
        let mut image = Markup::default();
        image.open("img").attribute("src", &fit_for_web(&source)?).attribute("alt", words);
        if !title.is_empty() {
            image.attribute("title", title);
        }
        if let Some((width, height)) = size {
            image.raw(&format!(" width=\"{width}\" height=\"{height}\""));
        }
        // The first may be on screen at once.
        image.raw(if self.pictures == 0 { ">" } else { " loading=\"lazy\">" });
        self.pictures += 1;
        Ok(image.0)
    }

    fn callout(&self, kind: BlockQuoteKind) -> String {
        let key = callout_key(kind);
        let mut html = Markup::default();
        html.open("blockquote").attribute("class", &key.replace("prose.", "callout ")).inside();
        html.raw("\n<p class=\"callout-title\">").tagged("strong", self.site.words().get(key));
        html.0 + "</p>\n"
    }
}

/// Text in which no picture that is spelt out in base 64 keeps its position or its owner.
fn fit_for_web(text: &str) -> Result<String, Problem> {
    Ok(String::from_utf8_lossy(&picture::for_web_within(text.as_bytes())?).into_owned())
}

fn shares_a_row(embed: &Embed) -> bool {
    matches!(embed.show, Show::Play | Show::Figure | Show::Answer)
        && !matches!(embed.board, Board::Daily { .. })
}

/// The plain text up to the end of the element that has just started.
fn text_within<'a>(rest: &mut impl Iterator<Item = Piece<'a>>) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for piece in rest {
        match piece {
            Piece::Markdown(Event::Start(_), _) => depth += 1,
            Piece::Markdown(Event::End(_), _) if depth == 0 => break,
            Piece::Markdown(Event::End(_), _) => depth -= 1,
            Piece::Markdown(Event::SoftBreak | Event::HardBreak, _) => text.push(' '),
            Piece::Markdown(
                Event::Text(run)
                | Event::Code(run)
                | Event::InlineMath(run)
                | Event::InlineHtml(run),
                _,
            ) => text += &run,
            _ => {}
        }
    }
    text
}

/// For copying a heading's address with the mouse. Its sign is in the style sheet.
fn anchor_link(anchor: &str) -> String {
    let mut link = Markup::default();
    link.raw(r#"<a class="anchor" aria-hidden="true" tabindex="-1""#);
    link.attribute("href", &format!("#{}", address::encoded(anchor))).raw("></a>");
    link.0
}
