//! Scenes as PNG, by way of their SVG.

use super::{Gallery, Palette, Scene, svg};
use crate::problem::Problem;
use crate::project::picture;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{Pixmap, Transform};

/// The scene, `width` pixels wide. Its paper is opaque, so its premultiplied pixels are plain ones.
pub fn pixels(
    scene: Scene,
    width: u32,
    palette: Palette,
    gallery: &Gallery,
) -> Result<Pixmap, Problem> {
    let scale = width as f32 / scene.width as f32;
    let height = (scene.height as f32 * scale) as u32;
    // Unless a picture has a layer of its own, resvg draws it on one the size of the whole scene.
    let svg =
        svg::file(scene, palette, gallery).replace("<image", r#"<image style="isolation:isolate""#);
    let tree = picture::drawing(svg.as_bytes())?;
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| failure("it has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

/// The same as a PNG file.
pub fn file(
    scene: Scene,
    width: u32,
    palette: Palette,
    gallery: &Gallery,
) -> Result<Vec<u8>, Problem> {
    let (pixels, mut bytes) = (pixels(scene, width, palette, gallery)?, Vec::new());
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up)
        .write_image(pixels.data(), width, pixels.height(), ExtendedColorType::Rgba8)
        .map_err(failure)?;
    Ok(bytes)
}

fn failure(cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("cannot draw a PNG: {cause}"))
}
