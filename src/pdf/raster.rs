//! Pictures made of pixels: flattened on white, and in the file's colour space.

use super::content::deflated;
use super::{INCH, Space};
use crate::scene::Rgb;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageFormat, ImageReader};
use lopdf::{Dictionary, Stream, dictionary};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use std::io::Cursor;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A page of 8.5 by 11 inches at 800 dpi.
const MAX_PIXELS: u64 = 60_000_000;
/// The resolution at which a drawing is rendered.
const DPI: f32 = 400.0;

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder> {
    let decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    match decoder.dimensions() {
        (width, height) if u64::from(width) * u64::from(height) <= MAX_PIXELS => Ok(decoder),
        _ => Err(format!("it has more than {} million pixels", MAX_PIXELS / 1_000_000).into()),
    }
}

/// The width and height of a PNG or JPEG file, the right way up.
pub fn size(bytes: &[u8]) -> Result<(u32, u32)> {
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    Ok(match decoder.orientation()? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
        _ => (width, height),
    })
}

/// A PNG or JPEG file as an image XObject.
pub fn photograph(bytes: &[u8], space: Space) -> Result<Stream> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let (width, height) = (picture.width(), picture.height());
    let (mut entries, samples) = samples(width, height, &picture.into_rgba8(), space);
    let kind = match (image::guess_format(bytes)?, space) {
        (ImageFormat::Jpeg, Space::Grey) => ExtendedColorType::L8,
        (ImageFormat::Jpeg, Space::Rgb) => ExtendedColorType::Rgb8,
        _ => return Ok(deflated(entries, &samples)),
    };
    // Stored without loss, a photograph would be ten times the size of its file.
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 95).encode(&samples, width, height, kind)?;
    entries.set("Filter", "DCTDecode");
    Ok(Stream::new(entries, jpeg))
}

/// A drawing as an image XObject, to be printed up to `points` wide.
pub fn rendering(tree: &usvg::Tree, points: f32, space: Space) -> Result<Stream> {
    let size = tree.size();
    let width = (points / INCH * DPI).ceil();
    let height = (width * size.height() / size.width()).ceil();
    let sensible = width * height <= MAX_PIXELS as f32;
    let pixels = sensible.then(|| Pixmap::new(width as u32, height as u32)).flatten();
    let mut pixels = pixels.ok_or("it is too long and thin to print")?;
    pixels.fill(Color::WHITE);
    let scale = Transform::from_scale(width / size.width(), height / size.height());
    resvg::render(tree, scale, &mut pixels.as_mut());
    let (entries, samples) = samples(pixels.width(), pixels.height(), pixels.data(), space);
    Ok(deflated(entries, &samples))
}

fn samples(width: u32, height: u32, rgba: &[u8], space: Space) -> (Dictionary, Vec<u8>) {
    let mut samples = Vec::new();
    for &[r, g, b, alpha] in rgba.as_chunks().0 {
        let on_white = |part: u8| 255 - (u32::from(255 - part) * u32::from(alpha) / 255) as u8;
        samples.extend(space.convert(Rgb(on_white(r), on_white(g), on_white(b))).parts());
    }
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height,
        "ColorSpace" => space.name(), "BitsPerComponent" => 8,
    };
    (entries, samples)
}
