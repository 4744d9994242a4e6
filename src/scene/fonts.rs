//! The built-in fonts, so that pictures and books are the same on every machine.

use crate::problem::{Problem, excerpt};
use std::sync::{Arc, LazyLock};
use usvg::FontdbResolver;
use usvg::fontdb::{Database, Source};

/// What a drawing's text is set in, whatever font it names.
pub const FAMILY: &str = "Noto Sans";

/// The fonts for a drawing's text.
pub fn resolver() -> &'static FontdbResolver {
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
        FontdbResolver::new(|| {
            let mut fonts = Database::new();
            let noto = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF];
            for font in noto.into_iter().chain([dejavu::sans::regular()]) {
                fonts.load_font_source(Source::Binary(Arc::new(font)));
            }
            fonts.set_sans_serif_family(FAMILY);
            fonts.set_serif_family(FAMILY);
            fonts
        })
    });
    &FONTS
}

/// No font has this letter of `text`. Its number is for a reader whose terminal lacks it too.
pub fn lacking(letter: char, text: &str) -> Problem {
    let number = u32::from(letter);
    Problem::new(format!("no font has \"{letter}\" (U+{number:04X}), in \"{}\"", excerpt(text)))
}
