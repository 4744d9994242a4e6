//! Pictures made of pixels: flattened on white, and in the file's colour space.

use super::content::deflated;
use super::{INCH, Space};
use crate::problem::Problem;
use crate::project::picture::{self, Format, Photo, Samples};
use crate::scene::Rgb;
use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, RgbaImage};
use lopdf::{Dictionary, Stream, dictionary};

/// The resolution at which a drawing is rendered.
const DPI: f32 = 400.0;

/// A PNG or JPEG file as an image XObject.
pub fn photograph(bytes: &[u8], space: Space) -> Result<Stream, Problem> {
    let photo = Photo::read(bytes)?;
    let entries = entries(&photo.pixels, space);
    if (photo.samples, space) == (Samples::Inks, Space::Cmyk) {
        return Ok(deflated(entries, &photo.pixels));
    }
    let pixels = photo.into_srgb();
    let samples = samples(&pixels, space);
    let kind = match (Format::of(bytes), space) {
        (Some(Format::Jpeg), Space::Grey) => ExtendedColorType::L8,
        (Some(Format::Jpeg), Space::Rgb) => ExtendedColorType::Rgb8,
        _ => return Ok(deflated(entries, &samples)),
    };
    // Stored without loss, a photograph would be ten times the size of its file.
    let (mut jpeg, mut entries) = (Vec::new(), entries);
    JpegEncoder::new_with_quality(&mut jpeg, 95)
        .encode(&samples, pixels.width(), pixels.height(), kind)
        .map_err(|error| Problem::new(error.to_string()))?;
    entries.set("Filter", "DCTDecode");
    Ok(Stream::new(entries, jpeg))
}

/// A drawing as an image XObject, to be printed up to `points` wide.
pub fn rendering(tree: &usvg::Tree, points: f32, space: Space) -> Result<Stream, Problem> {
    let pixels = picture::render(tree, (points / INCH * DPI).ceil())?;
    Ok(deflated(entries(&pixels, space), &samples(&pixels, space)))
}

fn entries(pixels: &RgbaImage, space: Space) -> Dictionary {
    dictionary! {
        "Type" => "XObject", "Subtype" => "Image",
        "Width" => pixels.width(), "Height" => pixels.height(),
        "ColorSpace" => space.name(), "BitsPerComponent" => 8,
    }
}

fn samples(pixels: &RgbaImage, space: Space) -> Vec<u8> {
    let mut samples = Vec::new();
    for &[r, g, b, alpha] in pixels.as_chunks().0 {
        let on_white = |part: u8| 255 - (u32::from(255 - part) * u32::from(alpha) / 255) as u8;
        samples.extend(space.convert(Rgb(on_white(r), on_white(g), on_white(b))).parts());
    }
    samples
}
