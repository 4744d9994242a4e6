//! Markdown as a stream of events, with each `puzzle` block read into an embed.

mod attributes;
mod heading;

pub use attributes::AttributeList;

use super::{Config, Embed, Fields};
use crate::problem::{Place, Problem, Problems, Source, excerpt};
use crate::words::Words;
use attributes::Remover;
use pulldown_cmark::{BlockQuoteKind, CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};
use std::{ops::Range, path::Path, sync::Arc};

/// How deep lists, quotes and emphasis may lie within each other.
const MAX_NESTING: usize = 100;
/// The most boards in one page or introduction.
const MAX_EMBEDS: usize = 1000;

/// Markdown that stands in a file from some point on.
#[derive(Clone)]
pub struct Document {
    /// The file.
    pub source: Source,
    pub(super) start: usize,
    /// The tag of the language that its boards are in.
    pub language: String,
    /// Whether `$` opens maths.
    pub maths: bool,
    /// Whether it is HTML from start to end, and not Markdown.
    pub is_html: bool,
    /// The settings of the site, if it is one of its pages.
    pub(super) site: Option<Arc<Config>>,
}

/// A part of a document.
pub enum Piece<'a> {
    /// Anything but an embed, with the bytes of the source that it came from.
    Markdown(Event<'a>, Range<usize>),
    /// A `puzzle` block.
    Embed(Box<Embed>),
}

/// The word that heads a callout, such as `> [!TIP]`.
pub fn callout_key(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "prose.note",
        BlockQuoteKind::Tip => "prose.tip",
        BlockQuoteKind::Important => "prose.important",
        BlockQuoteKind::Warning => "prose.warning",
        BlockQuoteKind::Caution => "prose.caution",
    }
}

impl Document {
    /// Reads a setting that names a Markdown file, or that is Markdown itself.
    pub(super) fn read_setting(fields: &mut Fields, key: &'static str) -> Option<Self> {
        let text = fields.text(key)?;
        let home = fields.place().source.clone();
        let name = text.trim();
        // One word with an ending of its own is a file's name, whether or not there is such a file.
        let has_ending = Path::new(name).extension().is_some_and(|ending| !ending.is_empty());
        let path = home.folder().join(name);
        let source = if !name.contains('\n') && super::is_markdown(&path) {
            fields.keep(Source::read(&path).map_err(|problem| problem.about(key)))?
        } else if (has_ending && !name.contains(char::is_whitespace)) || path.is_file() {
            let problem = Problem::new(format!("\"{}\" is not a Markdown file", excerpt(name)));
            fields.report(problem.hint("save it as plain text, with the ending .md").about(key));
            return None;
        } else {
            Source::new(home.folder().join(format!("{key} of {}", file_name(&home))), text)
        };
        let (start, maths) = fields.keep(super::page::body_and_maths(&source))?;
        Some(Self {
            source,
            start,
            language: fields.language.clone(),
            maths,
            is_html: false,
            site: None,
        })
    }

    /// Where its text starts in the file, after any front matter.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The words of its site, if it is a page of one.
    pub fn words(&self) -> Option<&Words> {
        Some(&self.site.as_ref()?.language.words)
    }

    /// Hands each piece to `visit`. `curly` turns straight quotes and `--` into a printer's marks.
    pub fn walk<'a>(
        &'a self,
        curly: bool,
        mut visit: impl FnMut(Piece<'a>),
    ) -> Result<(), Problems> {
        let text = self.source.text();
        if self.is_html {
            visit_html(text[self.start..].into(), self.start..text.len(), &mut visit);
            return Ok(());
        }
        let mut events = self.events(curly);
        let (mut problems, mut depth, mut embeds) = (Problems::default(), 0, 0);
        let (mut heading, mut cell_end, mut in_code) = (Vec::new(), 0, false);
        let mut lists = text.contains("{:").then(|| Remover::new(text));
        while let Some((mut event, range)) = events.next() {
            match &mut event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                    if language.trim().eq_ignore_ascii_case("puzzle") =>
                {
                    embeds += 1;
                    if embeds > MAX_EMBEDS {
                        let message = format!("this file embeds more than {MAX_EMBEDS} boards");
                        return Err(Problem::new(message).at(&self.first_line(range)).into());
                    }
                    if let Some(embed) = problems.keep(self.embed(range, &mut events)) {
                        visit(Piece::Embed(Box::new(embed)));
                    }
                    continue;
                }
                Event::Start(Tag::HtmlBlock) => {
                    // In one piece, since a tag may run over several lines.
                    let lines = events.by_ref().map_while(|(event, _)| match event {
                        Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                        _ => None,
                    });
                    visit_html(lines.collect::<String>().into(), range, &mut visit);
                    continue;
                }
                Event::Start(Tag::Paragraph)
                    if lists.as_ref().is_some_and(|lists| lists.is_spent(&range)) =>
                {
                    events.find(|(event, _)| *event == Event::End(TagEnd::Paragraph));
                    continue;
                }
                Event::Start(_) if depth == MAX_NESTING => {
                    let message = format!("this is nested more than {MAX_NESTING} deep");
                    return Err(Problem::new(message).at(&self.first_line(range)).into());
                }
                Event::Start(tag) => {
                    depth += 1;
                    in_code = matches!(tag, Tag::CodeBlock(_));
                }
                Event::End(tag) => {
                    depth -= 1;
                    in_code = false;
                    match tag {
                        TagEnd::TableCell => cell_end = range.end,
                        TagEnd::TableRow => problems.0.extend(self.surplus(cell_end..range.end)),
                        _ => {}
                    }
                }
                Event::Text(_) if !in_code && heading.is_empty() => {
                    if let Some(kept) = lists.as_mut().and_then(|lists| lists.without_lists(&range))
                    {
                        kept.into_iter()
                            .for_each(|kept| visit(Piece::Markdown(kept, range.clone())));
                        continue;
                    }
                }
                _ => {}
            }
            if heading.is_empty() && !matches!(event, Event::Start(Tag::Heading { .. })) {
                visit(Piece::Markdown(event, range));
            } else if let Event::End(TagEnd::Heading(_)) = event {
                let below = lists.as_mut().and_then(|lists| lists.anchor_below(range.end));
                heading::take_anchor(&mut heading, text, below);
                heading.push((event, range));
                heading.drain(..).for_each(|(event, range)| visit(Piece::Markdown(event, range)));
            } else {
                heading.push((event, range));
            }
        }
        problems.or(())
    }

    fn events(&self, curly: bool) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        let mut options = Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_GFM;
        options.set(Options::ENABLE_MATH, self.maths);
        options.set(Options::ENABLE_SMART_PUNCTUATION, curly);
        Parser::new_ext(&self.source.text()[self.start..], options)
            .into_offset_iter()
            .map(|(event, range)| (event, self.start + range.start..self.start + range.end))
    }

    /// Where it has code, maths or an embed, in order. Nothing there means what it seems to.
    pub fn verbatim(&self) -> Vec<Range<usize>> {
        let is_verbatim = |(event, range): &(Event, Range<usize>)| match event {
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => true,
            Event::InlineMath(_) | Event::DisplayMath(_) => true,
            Event::Start(Tag::HtmlBlock) => {
                let html = self.source.text()[range.clone()].trim_start();
                ["<pre", "<script", "<style"].iter().any(|tag| html.starts_with(tag))
            }
            _ => false,
        };
        self.events(false).filter(is_verbatim).map(|(_, range)| range).collect()
    }

    /// The problem of any text between a row's last column and its end, which Markdown drops.
    fn surplus(&self, rest: Range<usize>) -> Option<Problem> {
        let text = self.source.text().get(rest.clone())?;
        // Another generator's tag may hold a bar, and draws a warning of its own.
        let is_tag = text.contains("}}") || text.contains("%}");
        (!is_tag && text.contains(|letter: char| letter != '|' && !letter.is_whitespace())).then(
            || {
                Problem::new("this row has more cells than its table has columns")
                    .hint("add a column to the table's head, or write \\| for a | within a cell")
                    .at(&self.first_line(rest))
            },
        )
    }

    /// The first line of a range, to point at.
    pub fn first_line(&self, range: Range<usize>) -> Place {
        let length = self.source.text()[range.clone()].find('\n').unwrap_or(range.len());
        self.source.place(range.start..range.start + length)
    }

    /// Reads the rest of a fenced block. Inside a list or a quote, its text is not all in one run.
    fn embed<'a>(
        &self,
        block: Range<usize>,
        events: &mut impl Iterator<Item = (Event<'a>, Range<usize>)>,
    ) -> Result<Embed, Problems> {
        let (mut text, mut runs) = (String::new(), vec![(0, block.start)]);
        for (event, range) in events {
            match event {
                Event::Text(run) => {
                    runs.push((text.len(), range.start));
                    text += &run;
                }
                Event::End(TagEnd::CodeBlock) => break,
                _ => {}
            }
        }
        let locate = |span: Range<usize>| {
            let (from, to) = runs[runs.partition_point(|&(start, _)| start <= span.start) - 1];
            self.source.place(span.start - from + to..span.end - from + to)
        };
        super::syntax::toml(&text, self.first_line(block), &locate, |fields| {
            fields.language.clone_from(&self.language);
            Embed::read(fields, self.site.as_deref())
        })
    }
}

fn visit_html<'a>(html: CowStr<'a>, range: Range<usize>, visit: &mut impl FnMut(Piece<'a>)) {
    for event in [Event::Start(Tag::HtmlBlock), Event::Html(html), Event::End(TagEnd::HtmlBlock)] {
        visit(Piece::Markdown(event, range.clone()));
    }
}

fn file_name(source: &Source) -> String {
    source.path().file_name().unwrap_or_default().display().to_string()
}
