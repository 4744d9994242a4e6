//! Markdown as a stream of events, with each `puzzle` block read into an embed.

use super::{Embed, Fields};
use crate::problem::{Place, Problem, Problems, Source, excerpt};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::{ops::Range, path::Path};

/// How deep lists, quotes and emphasis may lie within each other.
const MAX_NESTING: usize = 100;
/// The most boards in one page or introduction.
const MAX_EMBEDS: usize = 1000;

/// Markdown that stands in a file from some point on.
#[derive(Clone, Debug)]
pub struct Document {
    /// The file.
    pub source: Source,
    pub(super) start: usize,
    /// The tag of the language that its boards are in.
    pub language: String,
}

/// A part of a document.
pub enum Piece<'a> {
    /// Anything but an embed, with the bytes of the source that it came from.
    Markdown(Event<'a>, Range<usize>),
    /// A `puzzle` block.
    Embed(Box<Embed>),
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
            fields.keep(Source::read(&path).map_err(|it| it.about(key)))?
        } else if (has_ending && !name.contains(char::is_whitespace)) || path.is_file() {
            let problem = Problem::new(format!("\"{}\" is not a Markdown file", excerpt(name)));
            fields.report(problem.hint("save it as plain text, with the ending .md").about(key));
            return None;
        } else {
            Source::new(home.folder().join(format!("{key} of {}", file_name(&home))), text)
        };
        let start = fields.keep(super::page::front_matter(&source))?.map_or(0, |it| it.body);
        Some(Self { source, start, language: fields.language.clone() })
    }

    /// Hands each piece to `visit`. `curly` turns straight quotes and `--` into a printer's marks.
    pub fn walk<'a>(
        &'a self,
        curly: bool,
        mut visit: impl FnMut(Piece<'a>),
    ) -> Result<(), Problems> {
        let mut options = Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_HEADING_ATTRIBUTES;
        options.set(Options::ENABLE_SMART_PUNCTUATION, curly);
        let mut events = Parser::new_ext(&self.source.text()[self.start..], options)
            .into_offset_iter()
            .map(|(event, range)| (event, self.start + range.start..self.start + range.end));
        let (mut problems, mut depth, mut embeds) = (Problems::default(), 0, 0);
        while let Some((event, range)) = events.next() {
            match &event {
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
                Event::Start(_) if depth == MAX_NESTING => {
                    let message = format!("this is nested more than {MAX_NESTING} deep");
                    return Err(Problem::new(message).at(&self.first_line(range)).into());
                }
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            visit(Piece::Markdown(event, range));
        }
        problems.or(())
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
            Embed::read(fields)
        })
    }
}

fn file_name(source: &Source) -> String {
    source.path().file_name().unwrap_or_default().display().to_string()
}
