//! One pass over a document's events, which makes its pieces and finds its faults.

use super::{Document, Piece, attributes::Remover, heading};
use crate::problem::{Problem, Problems};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag, TagEnd};
use std::ops::Range;

/// How deep lists, quotes and emphasis may lie within each other.
const MAX_NESTING: usize = 100;
/// The most boards in one page or introduction.
const MAX_EMBEDS: usize = 1000;

type Ranged<'a> = (Event<'a>, Range<usize>);

impl Document {
    /// Hands each piece to `visit`. `curly` turns straight quotes and `--` into a printer's marks.
    pub fn walk<'a>(&'a self, curly: bool, visit: impl FnMut(Piece<'a>)) -> Result<(), Problems> {
        let text = self.source.text();
        let mut walk = Walk {
            document: self,
            visit,
            problems: Problems::default(),
            lists: memchr::memmem::find(text.as_bytes(), b"{:").map(|_| Remover::new(text)),
            heading: Vec::new(),
            depth: 0,
            embeds: 0,
            cell_end: 0,
            in_code: false,
        };
        if self.is_html {
            walk.html(text[self.start..].into(), self.start..text.len());
            return Ok(());
        }
        let mut events = self.events(curly);
        while let Some((event, range)) = events.next() {
            walk.take(event, range, &mut events)?;
        }
        walk.problems.or(())
    }
}

struct Walk<'a, V> {
    document: &'a Document,
    visit: V,
    problems: Problems,
    /// Only where the text may have lists of attributes.
    lists: Option<Remover<'a>>,
    /// The events of an open heading, which wait until its anchor is known.
    heading: Vec<Ranged<'a>>,
    depth: usize,
    embeds: usize,
    /// Where the last cell of a table ended.
    cell_end: usize,
    in_code: bool,
}

impl<'a, V: FnMut(Piece<'a>)> Walk<'a, V> {
    /// Takes an event, and from `rest` all that belongs to it. A problem ends the walk.
    fn take(
        &mut self,
        event: Event<'a>,
        range: Range<usize>,
        rest: &mut impl Iterator<Item = Ranged<'a>>,
    ) -> Result<(), Problem> {
        match &event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                if language.trim().eq_ignore_ascii_case("puzzle") =>
            {
                self.embed(range, rest)?;
            }
            Event::Start(Tag::HtmlBlock) => {
                // In one piece, since a tag may run over several lines.
                let lines = rest.map_while(|(event, _)| match event {
                    Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                self.html(lines.collect::<String>().into(), range);
            }
            Event::Start(Tag::Paragraph)
                if self.lists.as_ref().is_some_and(|lists| lists.is_spent(&range)) =>
            {
                rest.find(|(event, _)| *event == Event::End(TagEnd::Paragraph));
            }
            Event::Start(_) if self.depth == MAX_NESTING => {
                let message = format!("this is nested more than {MAX_NESTING} deep");
                return Err(Problem::new(message).at(&self.document.first_line(range)));
            }
            Event::Start(tag) => {
                self.depth += 1;
                self.in_code = matches!(tag, Tag::CodeBlock(_));
                self.pass_on(event, range);
            }
            Event::End(tag) => {
                self.close(*tag, range.end);
                self.pass_on(event, range);
            }
            Event::Text(_) if !self.in_code && self.heading.is_empty() => {
                match self.lists.as_mut().and_then(|lists| lists.without_lists(&range)) {
                    Some(kept) => {
                        kept.into_iter().for_each(|kept| self.pass_on(kept, range.clone()))
                    }
                    None => self.pass_on(event, range),
                }
            }
            _ => self.pass_on(event, range),
        }
        Ok(())
    }

    fn embed(
        &mut self,
        block: Range<usize>,
        rest: &mut impl Iterator<Item = Ranged<'a>>,
    ) -> Result<(), Problem> {
        self.embeds += 1;
        if self.embeds > MAX_EMBEDS {
            let message = format!("this file embeds more than {MAX_EMBEDS} boards");
            return Err(Problem::new(message).at(&self.document.first_line(block)));
        }
        if let Some(embed) = self.problems.keep(self.document.embed(block, rest)) {
            (self.visit)(Piece::Embed(Box::new(embed)));
        }
        Ok(())
    }

    fn html(&mut self, html: CowStr<'a>, range: Range<usize>) {
        for event in
            [Event::Start(Tag::HtmlBlock), Event::Html(html), Event::End(TagEnd::HtmlBlock)]
        {
            (self.visit)(Piece::Markdown(event, range.clone()));
        }
    }

    fn close(&mut self, tag: TagEnd, end: usize) {
        self.depth -= 1;
        self.in_code = false;
        match tag {
            TagEnd::TableCell => self.cell_end = end,
            TagEnd::TableRow => self.problems.0.extend(self.document.surplus(self.cell_end..end)),
            _ => {}
        }
    }

    #[inline(always)]
    fn pass_on(&mut self, event: Event<'a>, range: Range<usize>) {
        if self.heading.is_empty() && !matches!(event, Event::Start(Tag::Heading { .. })) {
            (self.visit)(Piece::Markdown(event, range));
        } else {
            self.add_to_heading(event, range);
        }
    }

    fn add_to_heading(&mut self, event: Event<'a>, range: Range<usize>) {
        if let Event::End(TagEnd::Heading(_)) = event {
            let below = self.lists.as_mut().and_then(|lists| lists.anchor_below(range.end));
            heading::take_anchor(&mut self.heading, self.document.source.text(), below);
            self.heading.push((event, range));
            for (event, range) in self.heading.drain(..) {
                (self.visit)(Piece::Markdown(event, range));
            }
        } else {
            self.heading.push((event, range));
        }
    }
}
