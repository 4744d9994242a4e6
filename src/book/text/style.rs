//! The sizes of type and of cells, and the colours, that every page shares.

use crate::book::printers::LEAST_TYPE;
use crate::kit::{AnyGame, Ink};
use crate::pdf::{BLACK, Face, Fonts, Frame, MM, Mark, Run};
use crate::project::{BookStyle, Design, Language};
use crate::scene::{CELL, Item, Paint, Palette, Rgb, Scene};
use crate::words::{Phrase, Words};
use std::sync::Arc;

/// Quiet text, dark enough to stay sharp as a halftone.
const QUIET: Rgb = Rgb::hex(0x505050);
/// Rules between things.
pub const FAINT: Rgb = Rgb::hex(0xa0a0a0);
/// The height of capitals and digits, in ems.
pub const CAPITAL: f32 = 0.714;

/// The smallest type in a book of large print.
const LARGE_TYPE: f32 = 16.0;

/// How some text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    pub colour: Rgb,
}

impl Type {
    #[must_use]
    pub fn bold(self) -> Self {
        let slanted = matches!(self.face, Face::Italic | Face::BoldItalic);
        Self { face: if slanted { Face::BoldItalic } else { Face::Bold }, ..self }
    }

    #[must_use]
    pub fn italic(self) -> Self {
        let heavy = matches!(self.face, Face::Bold | Face::BoldItalic | Face::Display);
        Self { face: if heavy { Face::BoldItalic } else { Face::Italic }, ..self }
    }

    #[must_use]
    pub fn display(self) -> Self {
        Self { face: Face::Display, ..self }
    }

    #[must_use]
    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    #[must_use]
    pub fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    /// From one baseline to the next. Display type is set closer.
    pub fn leading(self) -> f32 {
        (self.size * 1.42).min(self.size * 1.1 + 4.5)
    }
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub fonts: &'a Fonts,
    pub words: &'a Words,
    pub kind: BookStyle,
    /// `None` in large print, and in a language whose syllables are not known.
    pub hyphens: Option<hypher::Lang>,
    pub ink: Ink,
    /// For running text.
    pub body: Type,
    /// For labels, captions and keys.
    pub small: Type,
    /// The colour of text that matters less.
    pub quiet: Rgb,
    /// The smallest type on a board, in points.
    pub least_type: f32,
    /// The narrowest cell of a board to write on, in points.
    pub cell: f32,
    /// The narrowest that leaves a pencil room, for where the author has not said how many to a page.
    pub roomy_cell: f32,
    /// The narrowest cell of a tray, a sketch board or a key.
    pub small_cell: f32,
}

/// The narrowest cell of a board to write on, in points.
pub fn least_cell(large_print: bool) -> f32 {
    MM * if large_print { 12.0 } else { 7.0 }
}

impl<'a> Style<'a> {
    /// For a page of A4.
    pub fn plain(fonts: &'a Fonts, words: &'a Words, ink: Ink) -> Self {
        let body = Type { face: Face::Regular, size: 10.5, colour: BLACK };
        Self {
            fonts,
            words,
            kind: BookStyle::Modern,
            hyphens: None,
            ink,
            body,
            small: body.sized(8.5),
            quiet: QUIET,
            least_type: LEAST_TYPE,
            cell: least_cell(false),
            roomy_cell: 8.0 * MM,
            small_cell: 3.5 * MM,
        }
    }

    pub fn new(design: &Design, fonts: &'a Fonts, language: &'a Language) -> Self {
        let plain = Self { kind: design.style, ..Self::plain(fonts, &language.words, design.ink) };
        if design.large_print {
            let (body, cell) = (plain.body.sized(LARGE_TYPE), least_cell(true));
            return Self {
                body,
                small: body,
                least_type: LARGE_TYPE,
                cell,
                roomy_cell: cell,
                small_cell: 5.0 * MM,
                ..plain
            };
        }
        let (body, small) = match design.trim.width {
            ..5.75 => (9.5, 7.5),
            ..7.25 => (10.0, 8.0),
            _ => (plain.body.size, plain.small.size),
        };
        let code = language.tag.split('-').next().and_then(|code| code.as_bytes().try_into().ok());
        let hyphens = code.and_then(hypher::Lang::from_iso);
        Self { hyphens, body: plain.body.sized(body), small: plain.small.sized(small), ..plain }
    }

    /// The face of titles, `steps` sizes above the body's.
    pub fn heading(&self, steps: i32) -> Type {
        self.body.display().sized(self.body.size + (1.35f32.powi(steps) - 1.0) * 10.0)
    }

    /// The least scale at which `scene` has cells `cell` points wide, and type that can be read.
    pub fn least_scale(&self, scene: &Scene, cell: f32) -> f32 {
        self.least_scale_for(smallest_type(&scene.items), cell)
    }

    /// The same, for a scene whose smallest type has this size.
    pub fn least_scale_for(&self, type_size: f32, cell: f32) -> f32 {
        // A little over, so that it is still enough once the PDF has rounded it.
        (cell / CELL as f32).max(self.least_type / type_size) + 0.00002
    }

    /// A scene of `game`'s, in the book's ink.
    pub fn draw(&self, scene: Scene, scale: f32, game: &dyn AnyGame) -> Frame {
        Frame::of_scene(scene, scale, self.palette(game))
    }

    pub fn palette(&self, game: &dyn AnyGame) -> Palette {
        match self.ink {
            Ink::Black => Palette::Black,
            Ink::Colour => Palette::Light(game.accent()),
        }
    }

    pub fn accent(&self, game: &dyn AnyGame) -> Rgb {
        self.palette(game).rgb(Paint::Accent)
    }

    /// The word `key`, with a number in its slot.
    pub fn counted(&self, key: &'static str, number: usize) -> String {
        self.words.say(&Phrase::key(key).with(number))
    }

    pub fn width(&self, text: &str, look: Type) -> f32 {
        self.fonts.shape(text, look.face).width * look.size
    }

    /// One line, in a frame that reaches from the top of its capitals to its baseline.
    pub fn line(&self, text: &str, look: Type) -> Frame {
        lettering(self.fonts.shape(text, look.face), look)
    }

    /// One line, cut short with an ellipsis if it is wider than `width`.
    pub fn line_within(&self, text: &str, look: Type, width: f32) -> Frame {
        if self.width(text, look) <= width {
            return self.line(text, look);
        }
        let ends: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = ends.partition_point(|&end| self.width(&cut(end), look) <= width);
        self.line(&cut(ends[fitting.saturating_sub(1)]), look)
    }
}

/// A level line.
pub fn rule(length: f32, width: f32, colour: Rgb) -> Frame {
    let mut frame = Frame::new(length, width);
    frame.put(0.0, width / 2.0, Mark::Line { across: length, down: 0.0, width, colour });
    frame
}

/// A run, in a frame that reaches from the top of its capitals to its baseline.
pub fn lettering(run: Arc<Run>, Type { size, colour, .. }: Type) -> Frame {
    let mut frame = Frame::new(run.width * size, CAPITAL * size);
    frame.put(0.0, frame.height, Mark::Text { run, size, colour });
    frame
}

/// The size of the smallest type among `items`. Endless if there is none.
pub fn smallest_type(items: &[Item]) -> f32 {
    let size = |item: &Item| match item {
        Item::Text(text) => text.size as f32,
        Item::Group(group) => smallest_type(&group.items),
        Item::Shape(_) | Item::Picture(_) => f32::INFINITY,
    };
    items.iter().map(size).fold(f32::INFINITY, f32::min)
}
