//! Markdown as a stream of events, with each `puzzle` block read into an embed.

mod attributes;
mod heading;
pub mod tex;
mod walk;

pub use attributes::AttributeList;

use super::{Config, Embed, Fields};
use crate::problem::{Place, Problem, Problems, Source, excerpt};
use crate::words::Words;
use pulldown_cmark::{BlockQuoteKind, Event, Options, Parser, Tag, TagEnd};
use std::{ops::Range, path::Path, sync::Arc};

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

fn file_name(source: &Source) -> String {
    source.path().file_name().unwrap_or_default().display().to_string()
}
