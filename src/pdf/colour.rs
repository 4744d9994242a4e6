//! Colours as a press takes them: grey, RGB or CMYK.

use super::Press;
use crate::scene::{Paint, Palette, Rgb};

pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const WHITE: Rgb = Rgb(255, 255, 255);

/// The most ink on one spot, of a possible 400%. More would not dry on book paper.
const MOST_INK: u32 = 240 * 255 / 100;

/// On paper the ink is black, not the screen's soft near-black.
pub(super) fn on_paper(paint: Paint, palette: Palette) -> Rgb {
    if paint == Paint::Ink { BLACK } else { palette.rgb(paint) }
}

/// The colour space of a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Grey,
    Rgb,
    Cmyk,
}

/// A colour in one of the device spaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Colour {
    Grey(u8),
    Rgb([u8; 3]),
    Cmyk([u8; 4]),
}

impl Colour {
    pub fn parts(&self) -> &[u8] {
        match self {
            Self::Grey(grey) => std::slice::from_ref(grey),
            Self::Rgb(parts) => parts,
            Self::Cmyk(parts) => parts,
        }
    }
}

impl Space {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Grey => "DeviceGray",
            Self::Rgb => "DeviceRGB",
            Self::Cmyk => "DeviceCMYK",
        }
    }

    pub(super) fn convert(self, colour: Rgb) -> Colour {
        let Rgb(r, g, b) = colour;
        match self {
            Self::Grey => Colour::Grey(Palette::Black.rgb(Paint::Fixed(colour)).0),
            Self::Rgb => Colour::Rgb([r, g, b]),
            Self::Cmyk => {
                let brightest = u32::from(r.max(g).max(b));
                let inks =
                    [r, g, b].map(|part| (brightest - u32::from(part)) * 255 / brightest.max(1));
                let (black, total) = (255 - brightest, inks.iter().sum::<u32>().max(1));
                let [c, m, y] = inks.map(|ink| (ink * total.min(MOST_INK - black) / total) as u8);
                Colour::Cmyk([c, m, y, black as u8])
            }
        }
    }
}

impl Press {
    /// A flat colour. One that is all but neutral takes black ink alone, which stays sharp where
    /// four plates would blur small type and thin lines.
    pub(super) fn flat(self, colour: Rgb) -> Colour {
        let Rgb(r, g, b) = colour;
        let neutral = r.max(g).max(b) - r.min(g).min(b) <= 16;
        let palest = (255 * (100 - u32::from(self.grey)) / 100) as u8;
        match if neutral { Space::Grey } else { self.space }.convert(colour) {
            Colour::Grey(grey) if grey < u8::MAX => Colour::Grey(grey.min(palest)),
            other => other,
        }
    }
}
