//! Things set one under another, and cut into pages.

use super::paragraph::{Align, Span};
use super::style::{Style, Type, rule};
use crate::pdf::{Frame, Mark};
use crate::project::BookStyle;
use crate::scene::Rgb;

/// As the space over a block, it starts a page.
const NEW_PAGE: f32 = f32::INFINITY;

/// Something that is never split between pages.
#[derive(Clone)]
pub struct Block<T> {
    pub content: T,
    pub height: f32,
    /// The space over it, except at the top of a page.
    pub before: f32,
    pub keep: Keep,
}

/// How much a block wants to be on one page with the next.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Keep {
    No,
    /// Unless all that is so kept is longer than a page.
    Loosely,
    Firmly,
}

/// What each page holds, and how far down.
pub fn paginate<T>(blocks: Vec<Block<T>>, height: f32) -> Vec<Vec<(f32, T)>> {
    // For each block, its height with all that it keeps to, and with all that it keeps to firmly.
    let mut chains = vec![[0.0; 2]; blocks.len()];
    for (index, block) in blocks.iter().enumerate().rev() {
        for (kind, least) in [Keep::Loosely, Keep::Firmly].into_iter().enumerate() {
            let next = blocks.get(index + 1).filter(|_| block.keep >= least);
            let rest = next.map_or(0.0, |next| next.before + chains[index + 1][kind]);
            chains[index][kind] = block.height + rest;
        }
    }
    let (mut pages, mut y, mut broken) = (Vec::new(), f32::INFINITY, false);
    for (block, [loose, firm]) in blocks.into_iter().zip(chains) {
        // A loose chain that was too long at its start just runs on, to its end.
        broken |= loose > height;
        let needed = if !broken {
            loose
        } else if firm <= height {
            firm
        } else {
            block.height
        };
        broken &= block.keep != Keep::No;
        y += block.before;
        if y + needed > height + 0.01 {
            pages.push(Vec::new());
            y = 0.0;
        }
        pages.last_mut().expect("the first block starts a page").push((y, block.content));
        y += block.height;
    }
    pages
}

/// Running text and figures, all of one width.
#[derive(Clone)]
pub struct Column<'a> {
    pub style: &'a Style<'a>,
    pub width: f32,
    pub blocks: Vec<Block<Frame>>,
    /// Whether the next block starts a page.
    turned: bool,
}

impl<'a> Column<'a> {
    pub fn new(style: &'a Style<'a>, width: f32) -> Self {
        Self { style, width, blocks: Vec::new(), turned: false }
    }

    /// The space between paragraphs.
    pub fn gap(&self) -> f32 {
        self.style.body.size * 0.6
    }

    pub fn add(&mut self, before: f32, frame: Frame) {
        let before = if std::mem::take(&mut self.turned) { NEW_PAGE } else { before };
        self.blocks.push(Block { height: frame.height, content: frame, before, keep: Keep::No });
    }

    pub fn turn_page(&mut self) {
        self.keep(Keep::No);
        self.turned = true;
    }

    /// Keeps the last block on a page with the next.
    pub fn keep(&mut self, how: Keep) {
        if let Some(last) = self.blocks.last_mut() {
            last.keep = how;
        }
    }

    /// A paragraph's lines, of which the first and the last are never alone on a page.
    pub fn add_lines(&mut self, before: f32, lines: Vec<Frame>) {
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            if index > 0 && (index == 1 || index + 1 == count) {
                self.keep(Keep::Firmly);
            }
            self.add(if index == 0 { before } else { 0.0 }, line);
        }
    }

    /// Paragraphs with blank lines between them.
    pub fn add_prose(&mut self, text: &str, look: Type) {
        for paragraph in paragraphs(text) {
            let set = self.style.paragraph(&[Span::new(paragraph, look)], self.width, Align::Prose);
            self.add_lines(self.gap(), set.lines);
        }
    }

    pub fn add_heading(&mut self, text: &str, look: Type) {
        self.add(look.size * 1.1, self.style.text(text, look, self.width, Align::Left));
        self.keep(Keep::Firmly);
    }

    /// The heading that opens a part of the book, over its style's ornament.
    pub fn add_title(&mut self, text: &str, colour: Rgb) {
        let (style, look) = (self.style, self.style.heading(3).coloured(colour));
        let align = if style.kind == BookStyle::Classic { Align::Centre } else { Align::Left };
        self.add(look.size * 1.1, style.text(text, look, self.width, align));
        self.keep(Keep::Firmly);
        let mut under = ornament(style.kind, self.width, colour);
        under.height += self.gap();
        self.add(self.gap() / 2.0, under);
        self.keep(Keep::Firmly);
    }

    /// How tall it is, on an endless page. Endless too, if it has a page break.
    pub fn height(&self) -> f32 {
        self.blocks.iter().map(|block| block.before + block.height).sum()
    }

    /// Everything in one frame.
    pub fn frame(self) -> Frame {
        let (mut frame, gap) = (Frame::new(self.width, 0.0), self.gap());
        for block in self.blocks {
            frame.stack(if block.before == NEW_PAGE { gap } else { block.before }, block.content);
        }
        frame
    }

    pub fn pages(self, height: f32) -> Vec<Frame> {
        let page = |blocks: Vec<(f32, Frame)>| {
            let mut page = Frame::new(self.width, height);
            blocks.into_iter().for_each(|(y, frame)| page.put(0.0, y, frame));
            page
        };
        paginate(self.blocks, height).into_iter().map(page).collect()
    }
}

/// The paragraphs of plain text, each on one line.
pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect()
}

/// What stands under a title: a heavy rule, a diamond between fine ones, or a row of dots.
pub fn ornament(kind: BookStyle, width: f32, colour: Rgb) -> Frame {
    const SIDE: f32 = 4.0;
    let mut frame = Frame::new(width, 2.0 * SIDE);
    match kind {
        BookStyle::Modern => return rule(width, 1.5, colour),
        BookStyle::Classic => {
            let (middle, arm) = (width / 2.0, width / 8.0);
            frame.put(middle, SIDE, Mark::Turned(45.0, Frame::filled(SIDE, SIDE, 0.0, colour)));
            for x in [middle - 2.0 * SIDE - arm, middle + 2.0 * SIDE] {
                frame.put(x, SIDE - 0.375, rule(arm, 0.75, colour));
            }
        }
        BookStyle::Playful => {
            let gaps = ((width - SIDE) / (2.5 * SIDE)).floor().max(1.0);
            for dot in 0..=gaps as u16 {
                let x = f32::from(dot) * (width - SIDE) / gaps;
                frame.put(x, SIDE / 2.0, Frame::filled(SIDE, SIDE, SIDE / 2.0, colour));
            }
        }
    }
    frame
}
