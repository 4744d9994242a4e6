//! A page's margins and its running head.

use super::style::{CAPITAL, FAINT, QUIET, Style, rule};
use crate::book::printers;
use crate::pdf::{Frame, INCH};
use crate::project::{Design, Printer, Trim};

/// What stands at the top of a page.
#[derive(Clone, PartialEq)]
pub enum Head {
    None,
    /// The number alone, over a title.
    Number,
    /// The number, with the book's title on the left and this section's on the right.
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
        let (rules, bound) = (printers::rules(design), design.printer != Printer::Home);
        // What is over the printer's least leaves room for accents, overhangs and thick lines.
        let outside = (trim.width * 0.085).clamp(0.45, 0.65).max(rules.margin + 0.08);
        let inside =
            if bound { (outside + 0.15).max(rules.gutter(pages) + 0.125) } else { outside };
        Self {
            title: &design.title,
            width: trim.width * INCH,
            height: trim.height * INCH,
            inside: inside * INCH,
            outside: outside * INCH,
            head: outside * INCH,
            top: outside * INCH + style.small.size * 1.4 + 14.0,
            bottom: outside * INCH,
            facing: bound || design.booklet,
        }
    }

    /// The width and height of what lies under the running head.
    pub fn room(&self) -> (f32, f32) {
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
            let folio = style.line(&number.to_string(), style.small.bold());
            let (beside, mut line) = (folio.width + 1.5 * style.small.size, Frame::new(width, 0.0));
            if let Head::Section(section) = head {
                let book =
                    |width| style.line_within(self.title, style.small.coloured(QUIET), width);
                if on_left {
                    line.put(beside, 0.0, book(width - beside));
                } else {
                    let section = style.line_within(section, style.small, width - beside);
                    let free = width - beside - section.width - 3.0 * style.small.size;
                    if !self.facing && free > width / 4.0 {
                        line.put(0.0, 0.0, book(free));
                    }
                    line.put(width - beside - section.width, 0.0, section);
                }
                line.put(0.0, style.small.size * (CAPITAL + 0.6), rule(width, 0.75, FAINT));
            }
            line.put(if on_left { 0.0 } else { width - folio.width }, 0.0, folio);
            page.put(left, self.head, line);
        }
        page.put(left, self.top, body.centred_in(width));
        page
    }
}
