//! The sizes of type and of cells, and the colours, that every page shares.

use crate::book::printers::LEAST_TYPE;
use crate::kit::{AnyGame, Ink};
use crate::pdf::{BLACK, Face, Fonts, Frame, MM, Mark};
use crate::project::Design;
use crate::scene::{CELL, Item, Paint, Palette, Rgb, Scene};
use crate::words::{Phrase, Words};

/// Quiet text, dark enough to stay sharp as a halftone.
pub const QUIET: Rgb = Rgb::hex(0x505050);
/// Rules between things.
pub const FAINT: Rgb = Rgb::hex(0xa0a0a0);
/// The height of capitals and digits, in ems.
pub const CAPITAL: f32 = 0.714;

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
        let heavy = matches!(self.face, Face::Bold | Face::BoldItalic);
        Self { face: if heavy { Face::BoldItalic } else { Face::Italic }, ..self }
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
    pub ink: Ink,
    /// For running text.
    pub body: Type,
    /// For labels, captions and keys.
    pub small: Type,
    /// The narrowest cell of a board to write on, in points.
    pub cell: f32,
    /// The narrowest cell of a tray, a sketch board or a key.
    pub small_cell: f32,
}

impl<'a> Style<'a> {
    pub fn new(design: &Design, fonts: &'a Fonts, words: &'a Words) -> Self {
        let (body, small, cell, small_cell) = match design.trim.width {
            _ if design.large_print => (16.0, 16.0, 12.0, 5.0),
            ..5.75 => (9.5, 7.5, 7.0, 3.5),
            ..7.25 => (10.0, 8.0, 7.0, 3.5),
            _ => (10.5, 8.5, 7.0, 3.5),
        };
        let [body, small] =
            [body, small].map(|size| Type { face: Face::Regular, size, colour: BLACK });
        Self {
            fonts,
            words,
            ink: design.ink,
            body,
            small,
            cell: cell * MM,
            small_cell: small_cell * MM,
        }
    }

    /// Bold type, `steps` sizes above the body's.
    pub fn heading(&self, steps: i32) -> Type {
        self.body.bold().sized(self.body.size + (1.35f32.powi(steps) - 1.0) * 10.0)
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
        let Type { face, size, colour } = look;
        let run = self.fonts.shape(text, face);
        let mut frame = Frame::new(run.width * size, CAPITAL * size);
        frame.put(0.0, frame.height, Mark::Text { run, size, colour });
        frame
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

/// The least scale at which `scene` has cells `cell` points wide, and type that can be read.
pub fn least_scale(scene: &Scene, cell: f32) -> f32 {
    fn least_type(items: &[Item]) -> f32 {
        let size = |item: &Item| match item {
            Item::Text(text) => text.size as f32,
            Item::Group(group) => least_type(&group.items),
            Item::Shape(_) | Item::Picture(_) => f32::INFINITY,
        };
        items.iter().map(size).fold(f32::INFINITY, f32::min)
    }
    // A little over, so that it is still enough once the PDF has rounded it.
    (cell / CELL as f32).max(LEAST_TYPE / least_type(&scene.items)) + 0.00002
}
