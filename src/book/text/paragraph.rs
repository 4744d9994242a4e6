//! Breaks text into ragged lines that are as even as they can be, taken all together.

use super::style::{CAPITAL, Style, Type, rule};
use crate::pdf::Frame;
use std::ops::Range;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// More than any line holds, unless they have no width.
const MOST_WORDS: usize = 500;

/// Text in one look. A line feed in it ends a line.
#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub look: Type,
    pub struck: bool,
}

impl Span {
    pub fn new(text: impl Into<String>, look: Type) -> Self {
        Self { text: text.into(), look, struck: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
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
}

/// Text between two places where a line may end.
struct Word {
    bytes: Range<usize>,
    width: f32,
    /// The width of the spaces after it.
    space: f32,
    ends_line: bool,
}

/// Spans, and their texts end to end.
struct Galley<'a> {
    style: &'a Style<'a>,
    spans: &'a [Span],
    starts: Vec<usize>,
    text: String,
    /// That of its largest type.
    leading: f32,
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
        let leading = spans.iter().map(|span| span.look.leading()).fold(0.0, f32::max);
        let mut galley =
            Galley { style: self, spans, starts: Vec::new(), text: String::new(), leading };
        for span in spans {
            galley.starts.push(galley.text.len());
            galley.text += &span.text;
        }
        let (words, split) = galley.words(width);
        let mut texts = vec![String::new(); spans.len()];
        let set = |line: Range<usize>| {
            let bytes = words[line.start].bytes.start..words[line.end - 1].bytes.end;
            galley.line(bytes, width, align, &mut texts)
        };
        let lines =
            break_lines(&words, width, align == Align::Centre).into_iter().map(set).collect();
        Paragraph { lines, texts, split }
    }

    /// Text in one look, in one frame.
    pub fn text(&self, text: &str, look: Type, width: f32, align: Align) -> Frame {
        self.paragraph(&[Span::new(text, look)], width, align).frame()
    }

    /// Centred text, made smaller (down to `least` points) until it fits with every word whole.
    pub fn display(&self, text: &str, mut look: Type, least: f32, room: (f32, f32)) -> Frame {
        loop {
            let set = self.paragraph(&[Span::new(text, look)], room.0, Align::Centre);
            let fits = !set.split && set.lines.len() as f32 * look.leading() <= room.1;
            if fits || look.size <= least {
                return set.frame();
            }
            look.size = (look.size * 0.94).max(least);
        }
    }
}

impl Galley<'_> {
    /// The parts of `bytes` that lie in each span, with its index.
    fn parts(&self, bytes: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let first = self.starts.partition_point(|&start| start <= bytes.start).saturating_sub(1);
        let spans = (first..self.spans.len()).take_while(move |&it| self.starts[it] < bytes.end);
        spans.map(move |index| {
            let (start, length) = (self.starts[index], self.spans[index].text.len());
            (index, &self.text[start.max(bytes.start)..(start + length).min(bytes.end)])
        })
    }

    fn width(&self, bytes: Range<usize>) -> f32 {
        self.parts(bytes).map(|(index, text)| self.style.width(text, self.spans[index].look)).sum()
    }

    fn words(&self, width: f32) -> (Vec<Word>, bool) {
        let (mut words, mut start, mut split) = (Vec::new(), 0, false);
        // No hyphen would show at a soft one.
        let breaks = linebreaks(&self.text)
            .filter(|(end, _)| *end == self.text.len() || !self.text[..*end].ends_with('\u{ad}'));
        for (next, kind) in breaks {
            let end = start + self.text[start..next].trim_end_matches([' ', '\n']).len();
            let whole = self.width(start..end);
            if whole <= width {
                words.push(Word { bytes: start..end, width: whole, space: 0.0, ends_line: false });
            } else {
                split = true;
                words.extend(self.text[start..end].char_indices().map(|(at, letter)| {
                    let bytes = start + at..start + at + letter.len_utf8();
                    Word { width: self.width(bytes.clone()), bytes, space: 0.0, ends_line: false }
                }));
            }
            if let Some(last) = words.last_mut() {
                last.space = self.width(end..next);
                last.ends_line = kind == BreakOpportunity::Mandatory;
            }
            start = next;
        }
        (words, split)
    }

    fn line(&self, bytes: Range<usize>, width: f32, align: Align, texts: &mut [String]) -> Frame {
        let height = self.leading;
        let baseline = (height + CAPITAL * self.spans[0].look.size) / 2.0;
        let mut set = Frame::new(0.0, height);
        for (index, text) in self.parts(bytes) {
            let Span { look, struck, .. } = self.spans[index];
            let part = self.style.line(text, look);
            let (x, length) = (set.width, part.width);
            set.put(x, baseline - part.height, part);
            if struck {
                set.put(x, baseline - look.size / 3.0, rule(length, 0.75, look.colour));
            }
            set.width += length;
            texts[index].extend([text, "\n"]);
        }
        let mut line = Frame::new(width, height);
        match align {
            Align::Left => line.put(0.0, 0.0, set),
            Align::Centre => line.centre(0.0, set),
            Align::Right => line.put(width - set.width, 0.0, set),
        }
        line
    }
}

/// The words of each line, chosen so that the squares of the space left over add up to least.
fn break_lines(words: &[Word], width: f32, even_last: bool) -> Vec<Range<usize>> {
    // For each number of words: the least cost of setting them, and where their last line starts.
    let mut best = vec![(0.0, 0)];
    for (last, word) in words.iter().enumerate() {
        let (mut length, mut choice) = (-word.space, (f32::INFINITY, last));
        for first in (0..=last).rev().take(MOST_WORDS) {
            length += words[first].width + words[first].space;
            if first < last && (length > width || words[first].ends_line) {
                break;
            }
            // A last line may be short, but a stub of one looks forgotten.
            let wanted = if word.ends_line && !even_last { width / 4.0 } else { width };
            let cost = best[first].0 + ((wanted - length).max(0.0) / width).powi(2) + 1.0;
            if cost < choice.0 {
                choice = (cost, first);
            }
        }
        best.push(choice);
    }
    let (mut lines, mut end) = (Vec::new(), words.len());
    while end > 0 {
        lines.push(best[end].1..end);
        end = best[end].1;
    }
    lines.reverse();
    lines
}
