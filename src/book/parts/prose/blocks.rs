//! Places a text's title, paragraphs, formulae, figures and callouts in its column.

use super::illustration::Illustrator;
use super::{Setter, Title, is_inline, maths};
use crate::book::text::flow::Keep;
use crate::book::text::paragraph::{Align, Span};
use crate::book::text::quotes::Quotes;
use crate::book::text::style::{FAINT, rule};
use crate::pdf::Frame;
use crate::problem::{Problem, Problems};
use crate::project::Embed;
use pulldown_cmark::{BlockQuoteKind, Tag};

impl Setter<'_, '_> {
    /// Sets the title, if nothing has been set yet.
    pub(super) fn begin(&mut self) {
        if self.title.is_none() {
            self.begin_with(match self.wanted {
                Title::FirstOr(title) | Title::Given(title) => title,
                Title::None => "",
            });
        }
    }

    fn begin_with(&mut self, title: &str) {
        if !title.is_empty() {
            self.column.add_title(title, self.column.style.body.colour);
        }
        self.title = Some(title.replace('\n', " "));
    }

    /// A heading that opens the text is its title, unless it has been given another.
    pub(super) fn first_heading(&mut self) {
        let heading = self.written();
        match self.wanted {
            Title::Given(title) if title != heading => self.end_paragraph(),
            Title::None => self.end_paragraph(),
            _ if heading.trim().is_empty() => {}
            _ => self.begin_with(&heading),
        }
        self.spans.clear();
        self.quotes = Quotes::new(self.column.style.words);
    }

    /// Gives a line of its own to a marker whose item does not start with words.
    pub(super) fn flush_marker(&mut self) {
        if self.marker.is_some() {
            self.add_paragraph(vec![Span::new(" ", self.column.style.body)]);
            self.column.keep(Keep::Loosely);
        }
    }

    pub(super) fn end_paragraph(&mut self) {
        self.quotes = Quotes::new(self.column.style.words);
        let spans = std::mem::take(&mut self.spans);
        if spans.iter().any(|span| !span.text.trim().is_empty()) {
            self.add_paragraph(spans);
        }
    }

    fn add_paragraph(&mut self, mut spans: Vec<Span>) {
        self.begin();
        let (style, look, width) = (self.column.style, self.look(), self.column.width);
        let indent = |tag: &Tag| match tag {
            Tag::Item | Tag::BlockQuote(None) | Tag::CodeBlock(_) | Tag::FootnoteDefinition(_) => {
                2.0
            }
            _ => 0.0,
        };
        let indent = (self.open.iter().map(indent).sum::<f32>() * style.body.size).min(width / 2.0);
        let (mut marker, marker_look) =
            (self.marker.take(), style.body.sized(look.size.min(style.body.size)));
        // A marker too wide to hang in the indent opens the text instead.
        if let Some(wide) = marker.take_if(|marker| style.width(marker, marker_look) > indent - 3.0)
        {
            spans.insert(0, Span::new(wide + " ", look));
        }
        let block = self.open.iter().rfind(|tag| !is_inline(tag));
        let is_heading = matches!(block, Some(Tag::Heading { .. }));
        let is_prose = !is_heading && !matches!(block, Some(Tag::CodeBlock(_) | Tag::HtmlBlock));
        let set = style.paragraph(
            &spans,
            width - indent,
            if is_prose { Align::Prose } else { Align::Left },
        );
        let lines = set.lines.into_iter().map(|text| {
            let mut line = Frame::new(width, text.height);
            if let Some(marker) = marker.take().map(|marker| style.line(&marker, marker_look)) {
                let x = (indent - marker.width - style.body.size * 0.45).max(0.0);
                let x = if set.backwards { width - x - marker.width } else { x };
                line.put(x, (text.height - marker.height) / 2.0, marker);
            }
            line.put(if set.backwards { 0.0 } else { indent }, 0.0, text);
            line
        });
        let before = match block {
            Some(Tag::Heading { .. }) => look.size * 1.1,
            Some(Tag::Item) => self.column.gap() / 2.0,
            _ => self.column.gap(),
        };
        self.column.add_lines(before, lines.collect());
        if is_heading {
            self.column.keep(Keep::Firmly);
        }
    }

    /// A rule across this share of the column.
    pub(super) fn add_rule(&mut self, share: f32) {
        self.add_figure(vec![rule(self.column.width * share, 0.75, FAINT)], None);
    }

    /// A callout stands between two rules, under its title.
    pub(super) fn open_callout(&mut self, kind: BlockQuoteKind) {
        self.begin();
        let (style, gap) = (self.column.style, self.column.gap());
        let title = style.words.get(crate::project::callout_key(kind));
        self.column.add(2.0 * gap, rule(self.column.width, 1.5, style.body.colour));
        self.column.keep(Keep::Firmly);
        self.column.add(gap, style.text(title, style.body.bold(), self.column.width, Align::Left));
        self.column.keep(Keep::Firmly);
    }

    pub(super) fn close_callout(&mut self) {
        self.end_paragraph();
        let mut foot = rule(self.column.width, 0.75, self.column.style.body.colour);
        foot.height += self.column.gap();
        self.column.keep(Keep::Firmly);
        self.column.add(self.column.gap(), foot);
    }

    fn add_figure(&mut self, rows: Vec<Frame>, caption: Option<&str>) {
        self.end_paragraph();
        self.flush_marker();
        self.begin();
        let (width, gap) = (self.column.width, self.column.gap());
        // A longer series runs on, since moving it whole could leave most of a page empty.
        let stays_whole = rows.len() <= 2;
        for (index, row) in rows.into_iter().enumerate() {
            if index > 0 && stays_whole {
                self.column.keep(Keep::Loosely);
            }
            self.column.add(if index == 0 { 2.0 * gap } else { gap }, row.centred_in(width));
        }
        if let Some(caption) = caption.filter(|caption| !caption.is_empty()) {
            self.column.keep(Keep::Firmly);
            let lines = self.illustrator().caption(caption).lines;
            self.column.add_lines(gap, lines);
        }
        if let Some(last) = self.column.blocks.last_mut() {
            last.height += gap;
        }
    }

    fn illustrator(&self) -> Illustrator<'_> {
        let (manuscript, style) = (self.manuscript, self.column.style);
        Illustrator { manuscript, style, page: (self.column.width, self.height) }
    }

    pub(super) fn picture(&mut self, address: &str, caption: &str) -> Result<(), Problem> {
        let picture = self.illustrator().picture(address, self.document.source.folder())?;
        self.add_figure(vec![picture], Some(caption));
        Ok(())
    }

    /// A formula on a line of its own.
    pub(super) fn formula(&mut self, tex: &str) -> Result<(), Problem> {
        let style = self.column.style;
        let spans = maths::spans(tex, style.body.sized(style.body.size * 1.15), style)?;
        let set = style.paragraph(&spans, self.column.width, Align::Centre);
        self.add_figure(set.lines, None);
        Ok(())
    }

    /// Boards with no text between them, which stand side by side where there is room.
    pub(super) fn boards(&mut self, mut embeds: &[Embed]) -> Problems {
        let mut problems = Problems::default();
        while let Some(first) = embeds.first() {
            let mut count = 1;
            if let Some((row, abreast)) = self.illustrator().abreast(embeds) {
                self.add_figure(vec![row], None);
                count = abreast;
            } else {
                match self.illustrator().board(first) {
                    Ok(rows) => self.add_figure(rows, first.caption.as_deref()),
                    Err(problem) => problems.add(problem.at(&first.place)),
                }
            }
            embeds = &embeds[count..];
        }
        problems
    }
}
