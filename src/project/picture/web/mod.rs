//! Takes out of a picture all that says where, when, by whom and with what it was made. Its pixels
//! are never encoded again, and it keeps its orientation and its colour profile.

mod boxes;
mod chunks;
mod gif;
mod jpeg;
mod svg;
mod tiff;

pub use chunks::png_chunk;
pub use svg::for_web_within;

use super::Format;
use crate::problem::Problem;
use image::metadata::Orientation;
use std::borrow::Cow;

/// A file as it may be published. Any that is not of a known [`Format`] comes back as it is.
pub fn for_web(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    let cleaned = match Format::of(bytes) {
        Some(Format::Jpeg) => jpeg::clean(bytes),
        Some(Format::Png) => chunks::clean_png(bytes),
        Some(Format::WebP) => chunks::clean_webp(bytes),
        Some(Format::Gif) => gif::clean(bytes),
        Some(Format::Tiff) => tiff::clean(bytes),
        Some(Format::Boxes) => boxes::clean(bytes),
        Some(Format::Svg) => Some(svg::clean(bytes)?),
        Some(Format::Gzip) => return svg::clean_compressed(bytes),
        None => return Ok(bytes.into()),
    };
    cleaned.map(Cow::Owned).ok_or_else(|| {
        Problem::new("it is damaged, so its position and owner cannot be taken out")
            .hint("open it in a picture editor, and save it again")
    })
}

/// Exif that says only which way up the picture is. `None` if it is upright as it is stored.
fn orientation_alone(exif: &[u8]) -> Option<Vec<u8>> {
    let exif = exif.strip_prefix(jpeg::EXIF).unwrap_or(exif);
    let turn =
        Orientation::from_exif_chunk(exif).filter(|&turn| turn != Orientation::NoTransforms)?;
    let header = b"MM\0*\0\0\0\x08";
    let one_field = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, turn.to_exif(), 0, 0];
    Some([&header[..], &one_field, &[0; 4]].concat())
}

/// The number in `length` bytes from `at`, with the most significant first.
fn big_endian(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let digits = bytes.get(at..at.checked_add(length)?)?;
    digits
        .iter()
        .try_fold(0usize, |number, &byte| Some(number.checked_mul(256)? + usize::from(byte)))
}

/// The same, with the least significant first.
fn little_endian(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let digits = bytes.get(at..at.checked_add(length)?)?;
    Some(digits.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
}
