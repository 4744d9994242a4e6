//! Scenes as PNG, by way of their SVG.

use super::{Gallery, Palette, Scene, svg};
use crate::problem::Problem;
use crate::project::picture;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{Pixmap, Transform};

/// A PNG file of the scene, `width` pixels wide.
pub fn file(
    scene: Scene,
    width: u32,
    palette: Palette,
    gallery: &Gallery,
) -> Result<Vec<u8>, Problem> {
    let fail = |cause: &dyn std::fmt::Display| Problem::new(format!("cannot draw a PNG: {cause}"));
    let scale = width as f32 / scene.width as f32;
    let height = (scene.height as f32 * scale) as u32;
    // Unless a picture has a layer of its own, resvg draws it on one the size of the whole scene.
    let svg =
        svg::file(scene, palette, gallery).replace("<image", r#"<image style="isolation:isolate""#);
    let tree = picture::drawing(svg.as_bytes())?;
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| fail(&"it has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    let mut bytes = Vec::new();
    // The paper is opaque, so premultiplied pixels are plain ones.
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up)
        .write_image(pixels.data(), width, height, ExtendedColorType::Rgba8)
        .map_err(|error| fail(&error))?;
    Ok(bytes)
}
