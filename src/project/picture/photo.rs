//! PNG and JPEG files, decoded and turned the right way up.

use super::{Format, MAX_PIXELS, colours, unreadable};
use crate::problem::Problem;
use image::metadata::Orientation::{self, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use moxcms::ColorProfile;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// A picture made of pixels, in its own colours.
pub struct Photo {
    /// Four bytes to a pixel, of the kind that `samples` names.
    pub pixels: RgbaImage,
    pub samples: Samples,
    profile: Option<ColorProfile>,
}

/// What the four bytes of a pixel are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Samples {
    /// Red, green, blue and alpha.
    Light,
    /// Cyan, magenta, yellow and black, with 0 for no ink.
    Inks,
}

impl Photo {
    /// Whether a file is made of pixels, even in a format that is then refused.
    pub fn is(bytes: &[u8]) -> bool {
        image::guess_format(bytes).is_ok() || Format::of(bytes) == Some(Format::Boxes)
    }

    /// A file's width and height, the right way up, without decoding it.
    pub fn size(bytes: &[u8]) -> Result<(u32, u32), Problem> {
        let mut decoder = decoder(bytes)?;
        let (width, height) = decoder.dimensions();
        Ok(match decoder.orientation().map_err(unreadable)? {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
            _ => (width, height),
        })
    }

    /// Whether a program that knows nothing of orientations, profiles or inks shows a file rightly.
    pub(super) fn is_plain(bytes: &[u8]) -> Result<bool, Problem> {
        let mut decoder = decoder(bytes)?;
        let upright = decoder.orientation().map_err(unreadable)? == Orientation::NoTransforms;
        Ok(upright && profile(&mut decoder).is_none() && ink_decoder(bytes).is_none())
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let mut decoder = decoder(bytes)?;
        let orientation = decoder.orientation().map_err(unreadable)?;
        let profile = profile(&mut decoder);
        let (mut picture, samples) = match ink_decoder(bytes) {
            Some(jpeg) => (inks(jpeg, bytes, decoder.dimensions())?.into(), Samples::Inks),
            None => (DynamicImage::from_decoder(decoder).map_err(unreadable)?, Samples::Light),
        };
        picture.apply_orientation(orientation);
        Ok(Self { pixels: picture.into_rgba8(), samples, profile })
    }

    /// Its pixels as a screen shows them.
    pub fn into_srgb(mut self) -> RgbaImage {
        colours::to_srgb(&mut self.pixels, self.samples, self.profile.as_ref());
        self.pixels
    }
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Problem> {
    if !matches!(Format::of(bytes), Some(Format::Jpeg | Format::Png)) {
        return Err(unreadable("it is in another format"));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        let message = format!("it has more than {} million pixels", MAX_PIXELS / 1_000_000);
        return Err(Problem::new(message).hint("scale it down"));
    }
    Ok(decoder)
}

/// Like a browser, this passes over a profile that is damaged.
fn profile(decoder: &mut impl ImageDecoder) -> Option<ColorProfile> {
    if let Ok(Some(profile)) = decoder.icc_profile() {
        return ColorProfile::new_from_slice(&profile).ok();
    }
    // A camera that is set to Adobe RGB embeds no profile, and says so in this Exif field.
    let fields: [&[u8]; 2] = [b"\0\x01\0\x02\0\0\0\x04R03\0", b"\x01\0\x02\0\x04\0\0\0R03\0"];
    let exif = decoder.exif_metadata().ok()??;
    exif.windows(fields[0].len())
        .any(|field| fields.contains(&field))
        .then(ColorProfile::new_adobe_rgb)
}

/// `None` unless the file is a JPEG of inks.
fn ink_decoder(bytes: &[u8]) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    matches!(decoder.input_colorspace()?, ColorSpace::CMYK | ColorSpace::YCCK).then_some(decoder)
}

fn inks(
    mut decoder: JpegDecoder<ZCursor<&[u8]>>,
    bytes: &[u8],
    (width, height): (u32, u32),
) -> Result<RgbaImage, Problem> {
    const ADOBE_SEGMENT: &[u8] = b"\xff\xee\0\x0eAdobe";
    let mut inks = decoder.decode().map_err(unreadable)?;
    // A file with Adobe's segment stores 255 for no ink.
    if bytes.windows(ADOBE_SEGMENT.len()).any(|segment| segment == ADOBE_SEGMENT) {
        inks.iter_mut().for_each(|ink| *ink = !*ink);
    }
    RgbaImage::from_raw(width, height, inks).ok_or_else(|| unreadable("it is cut short"))
}
