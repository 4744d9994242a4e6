//! A page's margins and its running head.

use super::style::{CAPITAL, FAINT, Style, rule};
use crate::book::printers;
use crate::pdf::{Frame, INCH, Pair};
use crate::project::{Design, Trim};
use crate::words::Phrase;

/// What stands at the top of a page.
#[derive(Clone, PartialEq)]
pub enum Head {
    None,
    /// The number alone, over a title.
    Number,
    /// The number, with this section's title and, where there is room, the book's.
    Section(String),
}

impl Head {
    /// For the page at `index` of a section that opens with its title.
    pub fn within(section: &str, index: usize) -> Self {
        if index == 0 { Self::Number } else { Self::Section(section.to_owned()) }
    }
}

/// The margins of every page of a book, in points.
#[derive(Clone, Copy, PartialEq)]
pub struct Page<'a> {
    title: &'a str,
    width: f32,
    height: f32,
    inside: f32,
    outside: f32,
    /// Over the running head.
    head: f32,
    /// Over the rest.
    top: f32,
    bottom: f32,
    /// Whether left-hand pages mirror right-hand ones. A handout is read one sheet at a time.
    facing: bool,
}

impl<'a> Page<'a> {
    /// The design's margins on `trim`, for a book of so many pages.
    pub fn new(design: &'a Design, trim: Trim, pages: usize, style: &Style) -> Self {
        let (rules, bound) = (printers::rules(design), design.printer.binds());
        // What is over the printer's least leaves room for accents, overhangs and thick lines.
        let least = rules.margin + 0.08;
        // Large print needs the room more than the white.
        let widest = if design.large_print { 0.5 } else { 0.65 };
        let outside = (trim.width * 0.085).clamp(0.45, widest).max(least);
        let inside =
            if bound { (outside + 0.15).max(rules.gutter(pages) + 0.125) } else { outside };
        Self {
            title: &design.title,
            width: trim.width * INCH,
            height: trim.height * INCH,
            inside: inside * INCH,
            outside: outside * INCH,
            head: outside * INCH,
            top: outside * INCH
                + if design.worksheet { 0.0 } else { style.small.size * 1.4 + 14.0 },
            bottom: outside * INCH,
            facing: bound || design.booklet,
        }
    }

    /// The width and height of what lies under the running head.
    pub fn room(&self) -> Pair {
        (self.width - self.inside - self.outside, self.height - self.top - self.bottom)
    }

    /// The width of running text, which is hard to read in longer lines.
    pub fn measure(&self, style: &Style) -> f32 {
        self.room().0.min(style.body.size * 38.0)
    }

    /// Page `number`, holding `body`.
    pub fn compose(&self, number: usize, body: Frame, head: &Head, style: &Style) -> Frame {
        let mut page = Frame::new(self.width, self.height);
        let on_left = self.facing && number.is_multiple_of(2);
        let (left, width) = (if on_left { self.outside } else { self.inside }, self.room().0);
        if *head != Head::None {
            page.put(left, self.head, self.running_head(number, head, on_left, style));
        }
        page.put(left, self.top, body.centred_in(width));
        page
    }

    /// From the outer edge inwards: the number, the section, and the book.
    fn running_head(&self, number: usize, head: &Head, on_left: bool, style: &Style) -> Frame {
        let (width, em) = (self.room().0, style.small.size);
        let mut line = Frame::new(width, 0.0);
        let mut put = |from_edge: f32, words: Frame| {
            line.put(if on_left { from_edge } else { width - from_edge - words.width }, 0.0, words);
        };
        let folio = style.line(&number.to_string(), style.small.bold());
        let beside = folio.width + 1.5 * em;
        put(0.0, folio);
        let Head::Section(section) = head else { return line };
        let say = |key, text: &str| style.words.say(&Phrase::key(key).with(text.to_owned()));
        let (section, title) =
            (say("book.head-section", section), say("book.head-book", self.title));
        if section.is_empty() && title.is_empty() {
            return line;
        }
        let section = style.line_within(&section, style.small, width - beside);
        let free = width - beside - section.width - 3.0 * em;
        put(beside, section);
        if (on_left || !self.facing) && free > width / 4.0 {
            let title = style.line_within(&title, style.small.coloured(style.quiet), free);
            put(width - title.width, title);
        }
        line.put(0.0, em * (CAPITAL + 0.6), rule(width, 0.75, FAINT));
        line
    }
}
