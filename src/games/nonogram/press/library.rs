//! The built-in pictures, which `scripts/nonograms.js` writes.
//!
//! Each line has, with tabs between: the name in four languages, the least and the greatest side at
//! which the picture can be recognised, its palette, its width and its pixels. A letter is a pixel's
//! colour, from `a` for the ground, and a capital is ink. A number after a letter repeats it.

use super::master::Master;
use crate::kit::{Size, size};
use crate::scene::Rgb;
use std::iter::repeat_n;

const PICTURES: &str = include_str!("pictures.tsv");
const LANGUAGES: [&str; 4] = ["en", "de", "es", "fr"];
const SOUND: &str = "the tests read every built-in picture";

#[derive(Clone, Copy)]
pub struct BuiltIn {
    /// English first.
    pub names: [&'static str; 4],
    palette: &'static str,
    width: i32,
    pixels: &'static str,
}

/// The pictures that can be recognised on a grid of this size.
pub fn suited_to(grid: Size) -> impl Iterator<Item = BuiltIn> {
    PICTURES.lines().filter_map(move |line| {
        let mut fields = line.splitn(9, '\t');
        let [en, de, es, fr, least, greatest, palette, width, pixels] =
            std::array::from_fn(|_| fields.next().expect(SOUND));
        let [least, greatest, width] =
            [least, greatest, width].map(|number| number.parse().expect(SOUND));
        let picture = BuiltIn { names: [en, de, es, fr], palette, width, pixels };
        (least..=greatest).contains(&grid.cols.min(grid.rows)).then_some(picture)
    })
}

impl BuiltIn {
    /// Its name in a language such as `fr` or `es-MX`, or else in English.
    pub fn name(&self, language: &str) -> &'static str {
        let base = language.split('-').next().unwrap_or_default();
        self.names[LANGUAGES.iter().position(|known| known.eq_ignore_ascii_case(base)).unwrap_or(0)]
    }

    pub fn master(&self) -> Master {
        let (mut pixels, mut signs) = (Vec::new(), self.pixels.bytes().peekable());
        while let Some(letter) = signs.next() {
            let mut count = 0;
            while let Some(digit) = signs.next_if(u8::is_ascii_digit) {
                count = 10 * count + usize::from(digit - b'0');
            }
            let pixel = (letter.to_ascii_lowercase() - b'a', letter.is_ascii_uppercase());
            pixels.extend(repeat_n(pixel, count.max(1)));
        }
        let colour = |hex| Rgb::hex(u32::from_str_radix(hex, 16).expect(SOUND));
        let palette = self.palette.split(' ').map(colour).collect();
        Master::new(size(self.width, pixels.len() as i32 / self.width), palette, &pixels)
    }
}
