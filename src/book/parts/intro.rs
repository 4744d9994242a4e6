//! The introduction: Markdown, with its pictures and embedded boards, as pages.

use super::illustration::Illustrator;
use super::manuscript::Manuscript;
use crate::book::puzzles::slot::Pair;
use crate::book::text::flow::{Column, Keep};
use crate::book::text::paragraph::{Align, Span};
use crate::book::text::style::{FAINT, QUIET, Style, Type, rule};
use crate::book::text::table::Table;
use crate::pdf::{BLACK, Face, Frame};
use crate::problem::{Place, Problem, Problems};
use crate::project::{Document, Embed, Piece};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::collections::HashMap;

/// Its title and its pages, if the book has one.
pub fn pages(
    manuscript: &Manuscript,
    room: Pair,
    style: &Style,
) -> Result<Option<(String, Vec<Frame>)>, Problems> {
    let Some(document) = &manuscript.book.intro else { return Ok(None) };
    let mut setter = Setter {
        manuscript,
        document,
        column: Column::new(style, room.0),
        height: room.1,
        title: None,
        spans: Vec::new(),
        open: Vec::new(),
        marker: None,
        table: None,
        footnotes: HashMap::new(),
    };
    let mut problems = Problems::default();
    document.walk(true, |piece| {
        problems.keep(match piece {
            Piece::Markdown(event, range) => setter.event(event, &document.first_line(range)),
            Piece::Embed(embed) => setter.embed(&embed).map_err(|it| it.at(&embed.mark.1)),
        });
    })?;
    let Setter { title, column, .. } = setter;
    problems.or(title.map(|title| (title, column.pages(room.1))))
}

struct Setter<'a> {
    manuscript: &'a Manuscript<'a>,
    document: &'a Document,
    column: Column<'a>,
    /// Of a page.
    height: f32,
    /// `None` until something has been set.
    title: Option<String>,
    /// The text of the paragraph so far.
    spans: Vec<Span>,
    /// What that text lies within, outermost first. A numbered list holds its next number.
    open: Vec<Tag<'a>>,
    /// The bullet or number for the next line.
    marker: Option<String>,
    table: Option<Table>,
    footnotes: HashMap<String, usize>,
}

impl<'a> Setter<'a> {
    fn look(&self) -> Type {
        let style = self.column.style;
        self.open.iter().fold(style.body, |look, tag| match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } => style.heading(2),
            Tag::Heading { level: HeadingLevel::H2, .. } => style.heading(1),
            Tag::Heading { .. } | Tag::Strong | Tag::TableHead => look.bold(),
            Tag::Emphasis | Tag::BlockQuote(_) => look.italic(),
            Tag::CodeBlock(_) => Type { face: Face::Code, ..style.small },
            Tag::FootnoteDefinition(_) | Tag::Table(_) => {
                look.sized(style.small.size.max(look.size - 1.0))
            }
            _ => look,
        })
    }

    /// A picture's text is for those who cannot see it, and is not printed.
    fn in_picture(&self) -> bool {
        self.open.iter().any(|tag| matches!(tag, Tag::Image { .. }))
    }

    fn write(&mut self, text: &str, look: Type) {
        let struck = self.open.contains(&Tag::Strikethrough);
        // The text after a picture starts a line, with no space before it.
        let flush = self.spans.is_empty() && look.face != Face::Code;
        let text = if flush { text.trim_start_matches(' ') } else { text };
        self.spans.push(Span { text: text.replace('\t', "    "), look, struck });
    }

    fn event(&mut self, event: Event<'a>, place: &Place) -> Result<(), Problem> {
        let look = self.look();
        if let Event::Text(text) | Event::Code(text) = &event
            && !self.in_picture()
        {
            self.column.style.fonts.shape(text, look.face).check().map_err(|it| it.at(place))?;
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(_) => return self.end().map_err(|problem| problem.at(place)),
            _ if self.in_picture() => {}
            Event::InlineHtml(html) if html.trim_matches(['<', '>', '/', ' ']) == "br" => {
                self.write("\n", look)
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text, look)
            }
            Event::Code(text) | Event::InlineMath(text) | Event::DisplayMath(text) => {
                let size = self.column.style.small.size.max(look.size * 0.9);
                self.write(&text, Type { face: Face::Code, size, ..look });
            }
            Event::SoftBreak => self.write(" ", look),
            Event::HardBreak => self.write("\n", look),
            Event::FootnoteReference(name) => {
                let number = self.footnote(&name);
                self.write(&format!("\u{a0}{number}"), look);
            }
            Event::TaskListMarker(done) => self.marker = Some(if done { "☑" } else { "☐" }.into()),
            Event::Rule => self.add_figure(vec![rule(self.column.width / 4.0, 0.75, FAINT)], None),
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'a>) {
        if !is_inline(&tag) {
            self.end_paragraph();
        }
        match (&tag, self.open.last_mut(), &mut self.table) {
            (Tag::Item, Some(Tag::List(Some(next))), _) => {
                self.marker = Some(format!("{next}."));
                *next += 1;
            }
            (Tag::Item, ..) => self.marker = Some("•".into()),
            (Tag::FootnoteDefinition(name), ..) => self.marker = Some(self.footnote(name)),
            (Tag::Table(alignments), _, table) => {
                *table = Some(Table { alignments: alignments.clone(), rows: Vec::new() });
            }
            (Tag::TableHead | Tag::TableRow, _, Some(table)) => table.rows.push(Vec::new()),
            _ => {}
        }
        self.open.push(tag);
    }

    fn end(&mut self) -> Result<(), Problem> {
        let text = || self.spans.iter().map(|span| &span.text[..]).collect::<String>();
        match self.open.last().cloned() {
            Some(Tag::Heading { level: HeadingLevel::H1, .. }) if self.title.is_none() => {
                let title = text();
                self.spans.clear();
                if !title.trim().is_empty() {
                    self.begin(&title);
                }
            }
            Some(Tag::HtmlBlock) if text().starts_with("<!--") => self.spans.clear(),
            // Paper cannot be clicked, so an address is spelt out.
            Some(Tag::Link { dest_url, .. })
                if dest_url.contains("://")
                    && self.spans.last().is_none_or(|last| last.text != *dest_url) =>
            {
                self.write(&format!(" ({dest_url})"), self.look().coloured(QUIET));
            }
            Some(Tag::Image { dest_url, title, .. }) if self.table.is_none() => {
                self.open.pop();
                return self.picture(&dest_url, &title);
            }
            Some(Tag::Image { .. }) => {
                self.open.pop();
                return Err(
                    Problem::new("a book cannot show a picture in a table").hint("move it out")
                );
            }
            Some(Tag::TableCell) => {
                let row = self.table.as_mut().and_then(|table| table.rows.last_mut());
                row.into_iter().for_each(|row| row.push(std::mem::take(&mut self.spans)));
            }
            Some(Tag::Table(_)) => {
                self.begin_untitled();
                self.table.take().into_iter().for_each(|table| table.set(&mut self.column));
            }
            Some(tag) if !is_inline(&tag) => self.end_paragraph(),
            _ => {}
        }
        self.open.pop();
        Ok(())
    }

    fn begin(&mut self, title: &str) {
        self.column.add_title(title, BLACK);
        self.title = Some(title.to_owned());
    }

    fn begin_untitled(&mut self) {
        if self.title.is_none() {
            self.begin(self.column.style.words.get("book.introduction"));
        }
    }

    fn end_paragraph(&mut self) {
        let mut spans = std::mem::take(&mut self.spans);
        if spans.iter().all(|span| span.text.trim().is_empty()) {
            return;
        }
        self.begin_untitled();
        let (style, look, width) = (self.column.style, self.look(), self.column.width);
        let indents = |tag: &&Tag| {
            matches!(
                tag,
                Tag::Item | Tag::BlockQuote(_) | Tag::CodeBlock(_) | Tag::FootnoteDefinition(_)
            )
        };
        let indent = self.open.iter().filter(indents).count() as f32 * 2.0 * style.body.size;
        let indent = indent.min(width / 2.0);
        let mut marker = self.marker.take();
        // A marker too wide to hang in the indent opens the text instead.
        if let Some(wide) = marker.take_if(|it| style.width(it, style.body) > indent - 3.0) {
            spans.insert(0, Span::new(wide + " ", look));
        }
        let lines = style.paragraph(&spans, width - indent, Align::Left).lines.into_iter();
        let lines = lines.map(|text| {
            let mut line = Frame::new(width, text.height);
            if let Some(marker) = marker.take().map(|marker| style.line(&marker, style.body)) {
                let x = (indent - marker.width - style.body.size * 0.45).max(0.0);
                line.put(x, (text.height - marker.height) / 2.0, marker);
            }
            line.put(indent, 0.0, text);
            line
        });
        let lines = lines.collect();
        match self.open.last() {
            Some(Tag::Heading { .. }) => {
                self.column.add_lines(look.size * 1.1, lines);
                self.column.keep(Keep::Firmly);
            }
            Some(Tag::Item) => self.column.add_lines(self.column.gap() / 2.0, lines),
            _ => self.column.add_lines(self.column.gap(), lines),
        }
    }

    fn add_figure(&mut self, rows: Vec<Frame>, caption: Option<&str>) {
        self.end_paragraph();
        self.begin_untitled();
        let (style, width, gap) = (self.column.style, self.column.width, self.column.gap());
        for (index, row) in rows.into_iter().enumerate() {
            if index > 0 {
                self.column.keep(Keep::Loosely);
            }
            self.column.add(if index == 0 { 2.0 * gap } else { gap }, row.centred_in(width));
        }
        if let Some(caption) = caption.filter(|caption| !caption.is_empty()) {
            self.column.keep(Keep::Firmly);
            let set =
                style.paragraph(&[Span::new(caption, style.small.italic())], width, Align::Centre);
            self.column.add_lines(gap, set.lines);
        }
        if let Some(last) = self.column.blocks.last_mut() {
            last.height += gap;
        }
    }

    fn illustrator(&self) -> Illustrator<'a> {
        let (manuscript, style) = (self.manuscript, self.column.style);
        Illustrator { manuscript, style, page: (self.column.width, self.height) }
    }

    fn picture(&mut self, address: &str, caption: &str) -> Result<(), Problem> {
        let picture = self.illustrator().picture(address, self.document.source.folder())?;
        self.add_figure(vec![picture], Some(caption));
        Ok(())
    }

    fn embed(&mut self, embed: &Embed) -> Result<(), Problem> {
        let rows = self.illustrator().board(embed)?;
        self.add_figure(rows, embed.caption.as_deref());
        Ok(())
    }

    /// A footnote's number. They are numbered as they first appear, whatever their names.
    fn footnote(&mut self, name: &str) -> String {
        let next = self.footnotes.len() + 1;
        format!("[{}]", self.footnotes.entry(name.to_lowercase()).or_insert(next))
    }
}

fn is_inline(tag: &Tag) -> bool {
    use TagEnd::*;
    matches!(
        tag.to_end(),
        Emphasis | Strong | Strikethrough | Link | Image | Superscript | Subscript
    )
}
