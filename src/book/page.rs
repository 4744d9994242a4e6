//! A page's margins and its running head.

use super::printer;
use super::style::{CAPITAL, FAINT, QUIET, Style, rule};
use crate::project::{Design, Printer, Trim};
use crate::scene::pdf::{Frame, INCH};

/// The margins of every page of a book, in points.
#[derive(Clone, Copy, PartialEq)]
pub struct Page {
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

impl Page {
    /// The design's margins on `trim`, for a book of so many pages.
    pub fn new(design: &Design, trim: Trim, pages: usize, style: &Style) -> Self {
        let (rules, bound) = (printer::rules(design), design.printer != Printer::Home);
        // What is over the printer's least leaves room for accents, overhangs and thick lines.
        let outside = (trim.width * 0.085).clamp(0.45, 0.65).max(rules.margin + 0.08);
        let inside = if bound { (outside + 0.15).max(rules.gutter(pages) + 0.15) } else { outside };
        Self {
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

    /// Page `number`, holding `body`. Its running head names the book and the section.
    pub fn compose(
        &self,
        number: usize,
        body: Frame,
        head: Option<[&str; 2]>,
        style: &Style,
    ) -> Frame {
        let mut page = Frame::new(self.width, self.height);
        let on_left = self.facing && number.is_multiple_of(2);
        let (left, width) = (if on_left { self.outside } else { self.inside }, self.room().0);
        if let Some([book, section]) = head {
            let folio = style.line(&number.to_string(), style.small.bold());
            let beside = folio.width + 1.5 * style.small.size;
            let words = |text, look, width| style.line_within(text, look, width);
            let (plain, quiet) = (style.small, style.small.coloured(QUIET));
            let mut head = Frame::new(width, 0.0);
            if on_left {
                head.put(0.0, 0.0, folio);
                head.put(beside, 0.0, words(book, quiet, width - beside));
            } else {
                let section = words(section, plain, width - beside);
                let free = width - beside - section.width - 3.0 * style.small.size;
                if !self.facing && free > width / 4.0 {
                    head.put(0.0, 0.0, words(book, quiet, free));
                }
                head.put(width - beside - section.width, 0.0, section);
                head.put(width - folio.width, 0.0, folio);
            }
            head.put(0.0, style.small.size * (CAPITAL + 0.6), rule(width, 0.75, FAINT));
            page.put(left, self.head, head);
        }
        page.put(left, self.top, body.centred_in(width));
        page
    }
}
