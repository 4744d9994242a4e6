//! Turns a photo's own colours into sRGB.

use super::Samples;
use crate::scene::Rgb;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// How solid inks look on coated paper: none, cyan, magenta, both; and the same under yellow.
const OVERPRINTS: [u32; 8] =
    [0xffffff, 0x00aeef, 0xec008c, 0x2e3192, 0xfff200, 0x00a651, 0xed1c24, 0x363639];
const BLACK_INK: Rgb = Rgb::hex(0x231f20);

/// Four bytes to a pixel, before and after.
pub fn to_srgb(pixels: &mut [u8], samples: Samples, profile: Option<&ColorProfile>) {
    let pixels = pixels.as_chunks_mut().0;
    let converted = profile.and_then(|profile| by_profile(pixels, samples, profile));
    if converted.is_none() && samples == Samples::Inks {
        pixels.iter_mut().for_each(|pixel| *pixel = as_printed(*pixel));
    }
}

/// `None` if the profile is for another kind of picture.
fn by_profile(pixels: &mut [[u8; 4]], samples: Samples, profile: &ColorProfile) -> Option<()> {
    const BATCH: usize = 4096;
    let (layout, channels) = match (profile.color_space, samples) {
        (DataColorSpace::Gray, Samples::Light) => (Layout::Gray, 1),
        (DataColorSpace::Rgb, Samples::Light) => (Layout::Rgb, 3),
        (DataColorSpace::Cmyk, Samples::Inks) => (Layout::Rgba, 4),
        _ => return None,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options).ok()?;
    for batch in pixels.chunks_mut(BATCH) {
        let before: Vec<u8> = batch.iter().flat_map(|pixel| &pixel[..channels]).copied().collect();
        let mut after = vec![0; 3 * batch.len()];
        transform.transform(&before, &mut after).ok()?;
        for (pixel, &[red, green, blue]) in batch.iter_mut().zip(after.as_chunks().0) {
            let alpha = if samples == Samples::Inks { u8::MAX } else { pixel[3] };
            *pixel = [red, green, blue, alpha];
        }
    }
    Some(())
}

/// Inks with no profile. Halftone dots fall on each other by chance, so each overprint covers the
/// share of the paper that is the product of its inks' shares.
fn as_printed(inks: [u8; 4]) -> [u8; 4] {
    let [cyan, magenta, yellow, black] = inks.map(|ink| f32::from(ink) / 255.0);
    let parts = |Rgb(red, green, blue)| [red, green, blue].map(f32::from);
    let mut light = [0.0; 3];
    for (index, overprint) in OVERPRINTS.into_iter().enumerate() {
        let share = |bit: usize, ink: f32| if index & bit == 0 { 1.0 - ink } else { ink };
        let area = share(1, cyan) * share(2, magenta) * share(4, yellow);
        for (sum, part) in light.iter_mut().zip(parts(Rgb::hex(overprint))) {
            *sum += area * part;
        }
    }
    let under_black = |part: usize| {
        let passed = 1.0 - black + black * parts(BLACK_INK)[part] / 255.0;
        (light[part] * passed).round() as u8
    };
    [under_black(0), under_black(1), under_black(2), u8::MAX]
}
