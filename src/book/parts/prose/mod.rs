//! An author's Markdown, with its pictures and embedded boards, as a column. This file follows its
//! events; `blocks` places what they come to.

mod blocks;
mod html;
mod illustration;
mod maths;
mod notes;

use super::manuscript::Manuscript;
use crate::book::text::flow::Column;
use crate::book::text::paragraph::Span;
use crate::book::text::quotes::Quotes;
use crate::book::text::style::{Style, Type};
use crate::book::text::table::ProseTable;
use crate::pdf::{Face, Pair};
use crate::problem::{Problem, Problems};
use crate::project::{Document, Piece};
use html::Markup;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::ops::Range;

/// What a text is headed with.
#[derive(Clone, Copy)]
pub enum Title<'a> {
    /// Its own first heading if it opens with one, or else this.
    FirstOr(&'a str),
    Given(&'a str),
    None,
}

/// A document, set.
pub struct Text<'a> {
    /// Empty if it has none.
    pub title: String,
    pub column: Column<'a>,
}

pub fn set<'a>(
    document: &Document,
    title: Title,
    manuscript: &Manuscript,
    room: Pair,
    style: &'a Style<'a>,
) -> Result<Text<'a>, Problems> {
    let mut pieces = Vec::new();
    document.walk(false, |piece| pieces.push(piece))?;
    let (notes, numbers) = notes::take(&mut pieces);
    let mut setter = Setter {
        manuscript,
        document,
        column: Column::new(style, room.0),
        height: room.1,
        wanted: title,
        title: None,
        spans: Vec::new(),
        quotes: Quotes::new(style.words),
        open: Vec::new(),
        marker: None,
        table: None,
        numbers,
    };
    let mut problems = setter.follow(pieces);
    if !notes.is_empty() {
        setter.add_rule(0.25);
        problems.add(setter.follow(notes));
    }
    problems.or(Text { title: setter.title.unwrap_or_default(), column: setter.column })
}

struct Setter<'s, 'd> {
    manuscript: &'d Manuscript<'d>,
    document: &'d Document,
    column: Column<'s>,
    /// Of a page.
    height: f32,
    wanted: Title<'d>,
    /// `None` until something has been set.
    title: Option<String>,
    /// The text of the paragraph so far.
    spans: Vec<Span>,
    quotes: Quotes<'s>,
    /// What that text lies within, outermost first. A numbered list holds its next number.
    open: Vec<Tag<'d>>,
    /// The bullet or number for the next line.
    marker: Option<String>,
    table: Option<ProseTable>,
    numbers: notes::Numbers,
}

impl<'d> Setter<'_, 'd> {
    fn follow(&mut self, pieces: Vec<Piece<'d>>) -> Problems {
        let mut problems = Problems::default();
        // Boards with no text between them.
        let mut boards = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Embed(embed) => boards.push(*embed),
                Piece::Markdown(event, range) => {
                    problems.add(self.boards(&std::mem::take(&mut boards)));
                    let set = self.event(event, range.clone());
                    problems.keep(set.map_err(|fault| fault.at(&self.document.first_line(range))));
                }
            }
        }
        problems.add(self.boards(&boards));
        problems
    }

    fn look(&self) -> Type {
        let style = self.column.style;
        self.open.iter().fold(style.body, |look, tag| match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } => style.heading(2),
            Tag::Heading { level: HeadingLevel::H2, .. } => style.heading(1),
            Tag::Heading { .. } | Tag::Strong | Tag::TableHead => look.bold(),
            Tag::Emphasis | Tag::BlockQuote(None) => look.italic(),
            Tag::CodeBlock(_) => Type { face: Face::Code, ..style.small },
            Tag::FootnoteDefinition(_) | Tag::Table(_) => {
                look.sized(style.small.size.max(look.size - 1.0))
            }
            _ => look,
        })
    }

    fn written(&self) -> String {
        self.spans.iter().map(|span| &span.text[..]).collect()
    }

    fn write(&mut self, text: &str, look: Type) {
        let struck = self.open.contains(&Tag::Strikethrough);
        // The text after a picture or a comment starts a line, with no space before it.
        let flush = self.spans.is_empty() && look.face != Face::Code;
        let text = if flush { text.trim_start_matches(' ') } else { text };
        self.quotes.pass(text);
        if !text.is_empty() {
            self.spans.push(Span { struck, ..Span::new(text.replace('\t', "    "), look) });
        }
    }

    fn event(&mut self, event: Event<'d>, range: Range<usize>) -> Result<(), Problem> {
        let (style, look) = (self.column.style, self.look());
        // A picture's text is for those who cannot see it, and is not printed.
        let in_picture = self.open.iter().any(|tag| matches!(tag, Tag::Image { .. }));
        if let Event::Text(text) | Event::Code(text) = &event
            && !in_picture
        {
            style.fonts.shape(text, look.face).check()?;
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(_) => {
                let ended = self.end();
                self.open.pop();
                return ended;
            }
            _ if in_picture => {}
            Event::InlineHtml(html) | Event::Html(html) => self.html(&html)?,
            Event::Text(text) => {
                let is_escaped = self.document.source.text()[..range.start].ends_with('\\');
                let as_typed = look.face == Face::Code || text.contains("://");
                let (kept, rest) = match text.chars().next() {
                    _ if as_typed => (&text[..], ""),
                    Some(first) if is_escaped => text.split_at(first.len_utf8()),
                    _ => ("", &text[..]),
                };
                self.write(kept, look);
                let curled = self.quotes.curl(rest);
                self.write(&curled, look);
                self.quotes.pass(rest);
            }
            Event::DisplayMath(tex) if self.table.is_none() => self.formula(&tex)?,
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                self.spans.extend(maths::spans(&tex, look, style)?);
                self.quotes.pass(&tex);
            }
            Event::Code(text) => {
                let size = style.small.size.max(look.size * 0.9);
                self.write(&text, Type { face: Face::Code, size, ..look });
            }
            Event::SoftBreak => self.write(" ", look),
            Event::HardBreak => self.write("\n", look),
            Event::FootnoteReference(name) => {
                let raised = look.sized(style.least_type.max(look.size * 0.7));
                let number = Span::new(self.numbers.of(&name).to_string(), raised);
                self.spans.push(Span { rise: look.size * 0.33, ..number });
            }
            Event::TaskListMarker(done) => {
                let sign = if done { "☑" } else { "☐" };
                match self.marker.as_deref() {
                    Some("•") => self.marker = Some(sign.into()),
                    _ => self.write(&format!("{sign} "), look),
                }
            }
            Event::Rule => self.add_rule(0.25),
        }
        Ok(())
    }

    fn html(&mut self, html: &str) -> Result<(), Problem> {
        for markup in html::read(html)? {
            match markup {
                Markup::Text(text) => {
                    self.column.style.fonts.shape(text, Face::Regular).check()?;
                    let text = text.replace('\n', " ");
                    let text = if text.starts_with('<') { text } else { self.quotes.curl(&text) };
                    self.write(&text, self.look());
                }
                Markup::LineBreak => self.write("\n", self.look()),
                Markup::PageBreak => {
                    self.end_paragraph();
                    self.column.turn_page();
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'d>) {
        if !is_inline(&tag) {
            self.end_paragraph();
        }
        if matches!(tag, Tag::List(_) | Tag::Table(_)) {
            self.flush_marker();
        }
        match (&tag, self.open.last_mut(), &mut self.table) {
            (Tag::Item, Some(Tag::List(Some(next))), _) => {
                self.marker = Some(format!("{next}."));
                *next += 1;
            }
            (Tag::Item, ..) => self.marker = Some("•".into()),
            (Tag::FootnoteDefinition(name), ..) => {
                self.marker = Some(format!("{}.", self.numbers.of(name)))
            }
            (Tag::Table(alignments), _, table) => {
                *table = Some(ProseTable { alignments: alignments.clone(), rows: Vec::new() });
            }
            (Tag::TableHead | Tag::TableRow, _, Some(table)) => table.rows.push(Vec::new()),
            (Tag::BlockQuote(Some(kind)), ..) => self.open_callout(*kind),
            _ => {}
        }
        self.open.push(tag);
    }

    /// Finishes the innermost tag.
    fn end(&mut self) -> Result<(), Problem> {
        match self.open.last().cloned() {
            Some(Tag::Heading { level: HeadingLevel::H1, .. }) if self.title.is_none() => {
                self.first_heading()
            }
            Some(Tag::Paragraph) if html::is_page_command(&self.written()) => {
                self.spans.clear();
                self.column.turn_page();
            }
            // Paper cannot be clicked, so an address is spelt out.
            Some(Tag::Link { dest_url, .. }) => {
                let bare =
                    ["mailto:", "tel:"].iter().find_map(|scheme| dest_url.strip_prefix(scheme));
                let address = bare.or(dest_url.contains("://").then_some(&dest_url));
                if let Some(address) = address.filter(|address| !self.written().ends_with(address))
                {
                    self.write(
                        &format!(" ({address})"),
                        self.look().coloured(self.column.style.quiet),
                    );
                }
            }
            Some(Tag::Image { .. }) if self.table.is_some() => {
                return Err(
                    Problem::new("a book cannot show a picture in a table").hint("move it out")
                );
            }
            Some(Tag::Image { dest_url, title, .. }) => self.picture(&dest_url, &title)?,
            Some(Tag::TableCell) => {
                if let Some(row) = self.table.as_mut().and_then(|table| table.rows.last_mut()) {
                    row.push(std::mem::take(&mut self.spans));
                }
            }
            Some(Tag::Table(_)) => {
                self.begin();
                if let Some(table) = self.table.take() {
                    table.set(&mut self.column);
                }
            }
            Some(Tag::BlockQuote(Some(_))) => self.close_callout(),
            Some(Tag::Item) => {
                self.end_paragraph();
                self.flush_marker();
            }
            Some(tag) if !is_inline(&tag) => self.end_paragraph(),
            _ => {}
        }
        Ok(())
    }
}

fn is_inline(tag: &Tag) -> bool {
    use TagEnd::*;
    matches!(
        tag.to_end(),
        Emphasis | Strong | Strikethrough | Link | Image | Superscript | Subscript
    )
}
