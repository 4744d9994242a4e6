//! The one reader of authors' pictures: as a file fit for the web, as pixels, or as a drawing.
//! A file's kind is told from its contents, never from its name.

mod colours;
mod drawing;
mod omissions;
mod photo;
#[cfg(test)]
mod tests;
mod web;

pub use drawing::{drawing, render};
pub use photo::{Photo, Samples};
pub use web::{for_web, for_web_within, png_chunk};

use crate::problem::Problem;
use image::RgbaImage;

/// A page of 8.5 by 11 inches at 800 dpi.
pub const MAX_PIXELS: u64 = 60_000_000;

/// A kind of file that cameras and drawing programs write private things into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Tiff,
    /// HEIC, AVIF and JPEG XL, and the MP4 and QuickTime films that are built the same way.
    Boxes,
    Svg,
    /// Perhaps an SVG, compressed.
    Gzip,
}

impl Format {
    /// How much of a file [`Format::of`] looks at.
    pub const HEAD: usize = 4096;

    /// The kind of file that starts with `head`.
    pub fn of(head: &[u8]) -> Option<Self> {
        let head = &head[..head.len().min(Self::HEAD)];
        Some(match head {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Gif,
            [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Self::Tiff,
            [0, 0, _, _, b'f', b't', b'y', b'p', ..] => Self::Boxes,
            [0, 0, 0, 12, b'J', b'X', b'L', b' ', ..] => Self::Boxes,
            [0x1f, 0x8b, 8, ..] => Self::Gzip,
            _ if opens_svg(&String::from_utf8_lossy(head)) => Self::Svg,
            _ => return None,
        })
    }
}

/// Whether the first element of some XML is `svg`.
fn opens_svg(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let mut tags = text.split('<').skip(1);
    let first = tags.find(|tag| tag.starts_with(char::is_alphabetic));
    text.starts_with('<') && first.is_some_and(|tag| tag.starts_with("svg"))
}

/// A PNG, JPEG or SVG file as sRGB pixels, the right way up. Their alpha is not premultiplied. An
/// SVG is drawn with `side` pixels along its longer side; the others keep their own size.
pub fn pixels(bytes: &[u8], side: u32) -> Result<RgbaImage, Problem> {
    if Photo::is(bytes) {
        return Ok(Photo::read(bytes)?.into_srgb());
    }
    let tree = drawing(bytes)?;
    let size = tree.size();
    render(&tree, side as f32 * size.width() / size.width().max(size.height()))
}

/// The width and height in pixels of any photo, the right way up, without decoding it.
pub fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    let as_stored = || imagesize::blob_size(bytes).ok();
    Photo::size(bytes)
        .ok()
        .or_else(|| as_stored().map(|size| (size.width as u32, size.height as u32)))
}

fn unreadable(cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read it: {cause}")).hint("save it again as SVG, PNG or JPEG")
}
