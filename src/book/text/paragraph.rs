//! Sets spans of text as lines: hyphenated, justified, and in the order of their script.

use super::breaking::{Taste, Word, break_lines};
use super::style::{CAPITAL, Style, Type, lettering, rule};
use crate::pdf::{self, Face, Frame, Pair};
use crate::project::BookStyle;
use std::ops::Range;
use unicode_bidi::ParagraphBidiInfo;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Text in one look. A line feed in it ends a line.
#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub look: Type,
    pub struck: bool,
    /// How far above the baseline it stands, in points.
    pub rise: f32,
}

impl Span {
    pub fn new(text: impl Into<String>, look: Type) -> Self {
        Self { text: text.into(), look, struck: false, rise: 0.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    /// At the side where its script starts.
    Left,
    /// The same, with hyphens, and justified if the book's style is.
    Prose,
    /// Centred, with a last line as long as the others.
    Centre,
    Right,
}

/// Text that has been set.
pub struct Paragraph {
    pub lines: Vec<Frame>,
    /// What was set of each span, with a line feed wherever a line ended.
    pub texts: Vec<String>,
    /// Whether a word was too long for any line.
    pub split: bool,
    /// Whether it runs from right to left.
    pub backwards: bool,
}

/// Spans, and their texts end to end.
struct Galley<'a> {
    style: &'a Style<'a>,
    spans: &'a [Span],
    starts: Vec<usize>,
    text: &'a str,
    order: Option<ParagraphBidiInfo<'a>>,
    width: f32,
    align: Align,
}

impl Paragraph {
    /// All the lines in one frame.
    pub fn frame(self) -> Frame {
        let mut frame = Frame::default();
        self.lines.into_iter().for_each(|line| frame.stack(0.0, line));
        frame
    }
}

impl Style<'_> {
    pub fn paragraph(&self, spans: &[Span], width: f32, align: Align) -> Paragraph {
        let (mut text, mut starts) = (String::new(), Vec::new());
        for span in spans {
            starts.push(text.len());
            text += &span.text;
        }
        let order = pdf::bidi(&text);
        let galley = Galley { style: self, spans, starts, text: &text, order, width, align };
        let (words, split) = galley.words();
        let hyphen = if galley.is_justified() { 0.06 } else { 0.12 };
        let taste = Taste { even_last: align == Align::Centre, hyphen };
        let leading = spans.iter().map(|span| span.look.leading()).fold(0.0, f32::max);
        let mut texts = vec![String::new(); spans.len()];
        let set = |line: Range<usize>| galley.line(&words[line], leading, &mut texts);
        let lines = break_lines(&words, width, &taste).into_iter().map(set).collect();
        Paragraph { lines, texts, split, backwards: galley.is_backwards() }
    }

    /// Text in one look, in one frame.
    pub fn text(&self, text: &str, look: Type, width: f32, align: Align) -> Frame {
        self.paragraph(&[Span::new(text, look)], width, align).frame()
    }

    /// Centred text, made smaller until it fits with every word whole.
    pub fn display(&self, text: &str, look: Type, room: Pair) -> Frame {
        self.display_at(text, look, room, Align::Centre)
    }

    /// The same, set to one side. Text with line breaks of its own gets no others while it can.
    pub fn display_at(&self, text: &str, mut look: Type, room: Pair, align: Align) -> Frame {
        let (typed_lines, half) = (text.lines().count(), look.size / 2.0);
        loop {
            let set = self.paragraph(&[Span::new(text, look)], room.0, align);
            let as_typed = typed_lines == 1 || set.lines.len() == typed_lines || look.size < half;
            let fits = !set.split && set.lines.len() as f32 * look.leading() <= room.1;
            if fits && as_typed || look.size <= self.small.size {
                return set.frame();
            }
            look.size = (look.size * 0.94).max(self.small.size);
        }
    }
}

impl Galley<'_> {
    fn is_backwards(&self) -> bool {
        self.order.as_ref().is_some_and(|order| order.paragraph_level.is_rtl())
    }

    fn is_justified(&self) -> bool {
        let is_wide = self.spans.first().is_some_and(|span| self.width > 20.0 * span.look.size);
        let may_stretch = self.order.is_none() && self.style.hyphens.is_some();
        self.align == Align::Prose
            && self.style.kind == BookStyle::Classic
            && is_wide
            && may_stretch
    }

    fn span_at(&self, byte: usize) -> usize {
        self.starts.partition_point(|&start| start <= byte).saturating_sub(1)
    }

    /// The parts of `bytes` that lie in each span, with its index.
    fn parts(&self, bytes: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let spans = self.span_at(bytes.start)..self.spans.len();
        spans.take_while(move |&index| self.starts[index] < bytes.end).map(move |index| {
            let (start, length) = (self.starts[index], self.spans[index].text.len());
            (index, &self.text[start.max(bytes.start)..(start + length).min(bytes.end)])
        })
    }

    fn measure(&self, bytes: Range<usize>) -> f32 {
        self.parts(bytes).map(|(index, text)| self.style.width(text, self.spans[index].look)).sum()
    }

    fn hyphen_before(&self, byte: usize) -> f32 {
        self.style.width("-", self.spans[self.span_at(byte - 1)].look)
    }

    /// The words, and whether one had to be cut into its letters.
    fn words(&self) -> (Vec<Word>, bool) {
        let (mut words, mut start, mut split) = (Vec::new(), 0, false);
        for (next, kind) in linebreaks(self.text) {
            let end = start + self.text[start..next].trim_end_matches([' ', '\n']).len();
            let word = |bytes: Range<usize>, width, hyphen| Word {
                bytes,
                width,
                space: 0.0,
                hyphen,
                ends_line: false,
            };
            let mut rest = self.measure(start..end);
            if rest <= self.width {
                for cut in self.syllable_ends(start..end) {
                    let width = self.measure(start..cut);
                    words.push(word(start..cut, width, self.hyphen_before(cut)));
                    (start, rest) = (cut, rest - width);
                }
                let is_soft = next < self.text.len() && self.text[..next].ends_with('\u{ad}');
                words.push(word(
                    start..end,
                    rest,
                    if is_soft { self.hyphen_before(end) } else { 0.0 },
                ));
            } else {
                split = true;
                words.extend(self.text[start..end].char_indices().map(|(at, letter)| {
                    let bytes = start + at..start + at + letter.len_utf8();
                    word(bytes.clone(), self.measure(bytes), 0.0)
                }));
            }
            if let Some(last) = words.last_mut() {
                last.space = self.measure(end..next);
                last.ends_line = kind == BreakOpportunity::Mandatory;
            }
            start = next;
        }
        (words, split)
    }

    /// Where a word may be hyphenated. Names, code and a paragraph's last word are kept whole.
    fn syllable_ends(&self, bytes: Range<usize>) -> Vec<usize> {
        let Some(language) = self.style.hyphens.filter(|_| self.align == Align::Prose) else {
            return Vec::new();
        };
        let is_mark = |letter: char| !letter.is_alphabetic();
        let from_first = self.text[bytes.clone()].trim_start_matches(is_mark);
        let (word, mut end) = (from_first.trim_end_matches(is_mark), bytes.end - from_first.len());
        let capitals = usize::from(language == hypher::Lang::German);
        let is_plain = word.chars().skip(capitals).all(char::is_lowercase);
        let is_code = self.spans[self.span_at(end)].look.face == Face::Code;
        if word.len() < 7 || !is_plain || is_code || bytes.end == self.text.trim_end().len() {
            return Vec::new();
        }
        let mut ends = Vec::new();
        for syllable in hypher::hyphenate_bounded(word, language, 3, 3) {
            end += syllable.len();
            ends.push(end);
        }
        ends.pop();
        ends
    }

    /// The pieces of a line from left to right: each one's span, text and direction.
    fn pieces(&self, bytes: Range<usize>) -> Vec<(usize, &str, Option<bool>)> {
        let Some(order) = &self.order else {
            return self.parts(bytes).map(|(span, text)| (span, text, None)).collect();
        };
        let mut pieces = Vec::new();
        for (stretch, backwards) in pdf::stretches(order, bytes) {
            let first = pieces.len();
            pieces.extend(self.parts(stretch).map(|(span, text)| (span, text, Some(backwards))));
            if backwards {
                pieces[first..].reverse();
            }
        }
        pieces
    }

    fn line(&self, words: &[Word], height: f32, texts: &mut [String]) -> Frame {
        let last = &words[words.len() - 1];
        let bytes = words[0].bytes.start..last.bytes.end;
        self.parts(bytes.clone()).for_each(|(span, text)| texts[span].extend([text, "\n"]));
        let mut pieces = self.pieces(bytes);
        let stretches = self.is_justified() && !last.ends_line;
        if stretches {
            let split = |(span, text, way)| {
                str::split_inclusive(text, ' ').map(move |word| (span, word, way))
            };
            pieces = pieces.into_iter().flat_map(split).collect();
        }
        if last.hyphen > 0.0 {
            pieces.push((self.span_at(last.bytes.end - 1), "-", None));
        }
        let shape = |&(span, text, way): &(usize, &str, Option<bool>)| {
            let (look, fonts) = (self.spans[span].look, self.style.fonts);
            let one_way = way.map(|backwards| fonts.shape_one_way(text, look.face, backwards));
            lettering(one_way.unwrap_or_else(|| fonts.shape(text, look.face)), look)
        };
        let shaped: Vec<_> = pieces.iter().map(shape).collect();
        let spare = self.width - shaped.iter().map(|piece| piece.width).sum::<f32>();
        let spaces = pieces.iter().filter(|(_, text, _)| text.ends_with(' ')).count();
        let extra = if stretches && spaces > 0 { spare / spaces as f32 } else { 0.0 };
        let mut x = match self.align {
            Align::Left | Align::Prose if !self.is_backwards() => 0.0,
            Align::Centre => spare / 2.0,
            _ => spare,
        };
        let baseline = (height + CAPITAL * self.spans[0].look.size) / 2.0;
        let mut line = Frame::new(self.width, height);
        for ((span, text, _), piece) in pieces.into_iter().zip(shaped) {
            let Span { look, struck, rise, .. } = self.spans[span];
            let length = piece.width + if text.ends_with(' ') { extra } else { 0.0 };
            line.put(x, baseline - piece.height - rise, piece);
            if struck {
                line.put(x, baseline - look.size / 3.0, rule(length, 0.75, look.colour));
            }
            x += length;
        }
        line
    }
}
