//! PNG files in indexed colour. A board has few colours, so its share picture comes to a tenth of
//! its size in full colour, and a site has sixty of them for each daily.

use crate::problem::Problem;
use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};
use std::cmp::Reverse;

/// Enough for smooth edges and small pictures. More would only lengthen the file.
const COLOURS: usize = 64;
/// Colours that agree in the top five bits of each channel count as one.
const BINS: usize = 1 << 15;

type Pixel = [u8; 4];

/// The pixels of one bin.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: u32,
    sums: [u32; 3],
}

impl Bin {
    fn colour(self) -> [u8; 3] {
        self.sums.map(|sum| ((sum + self.count / 2) / self.count) as u8)
    }
}

fn bin_of([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

/// A file of opaque RGBA pixels, in their commonest colours.
pub fn png(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, Problem> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let runs: Vec<_> =
        pixels.chunk_by(|one, next| one == next).map(|run| (run[0], run.len())).collect();
    let mut bins = vec![Bin::default(); BINS];
    for &(pixel, length) in &runs {
        let bin = &mut bins[bin_of(pixel)];
        bin.count += length as u32;
        for (sum, channel) in bin.sums.iter_mut().zip(pixel) {
            *sum += u32::from(channel) * length as u32;
        }
    }
    let mut used: Vec<_> = (0..BINS).filter(|&bin| bins[bin].count > 0).collect();
    used.sort_by_key(|&bin| Reverse(bins[bin].count));
    let palette: Vec<_> = used.iter().take(COLOURS).map(|&bin| bins[bin].colour()).collect();
    let mut entries = vec![0; BINS];
    for bin in used {
        entries[bin] = nearest(&palette, bins[bin].colour());
    }
    let mut indexes = Vec::with_capacity(pixels.len());
    for (pixel, length) in runs {
        indexes.resize(indexes.len() + length, entries[bin_of(pixel)]);
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.concat());
    encoder.set_deflate_compression(DeflateCompression::Level(6));
    encoder.set_filter(Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&indexes));
    written.map_err(|error| Problem::new(format!("cannot write a PNG: {error}")))?;
    Ok(file)
}

fn nearest(palette: &[[u8; 3]], colour: [u8; 3]) -> u8 {
    let distance = |entry: &[u8; 3]| -> u32 {
        entry.iter().zip(colour).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    (0..).zip(palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    #[test]
    fn flat_colours_come_back_exactly() {
        let colours = [[250, 248, 243, 255], [21, 101, 192, 255], [0, 0, 0, 255]];
        let rgba: Vec<u8> = (0..60).flat_map(|index| colours[index * index % 7 % 3]).collect();
        let read = image::load_from_memory(&super::png(&rgba, 10, 6).unwrap()).unwrap();
        assert_eq!(read.into_rgba8().into_raw(), rgba);
    }
}
