//! Scenes as PNG.

mod coverage;
mod stamps;
#[cfg(test)]
mod tests;

use super::{Gallery, Item, Paint, Palette, Path, Picture, Point, Rgb, Scene, Segment, Shape};
use crate::problem::Problem;
use coverage::Coverage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{
    self, IntSize, LineCap, LineJoin, PathBuilder, Pixmap, PixmapPaint, StrokeDash, Transform,
};

/// How far a quarter circle's control points lie from its corner, in radii.
const BULGE: f32 = 1.0 - 0.552_284_8;

/// The scene, `width` pixels wide. Its paper is opaque, so its premultiplied pixels are plain ones.
pub fn pixels(
    scene: Scene,
    width: u32,
    palette: Palette,
    gallery: &Gallery,
) -> Result<Pixmap, Problem> {
    let scale = width as f32 / scene.width as f32;
    let height = (scene.height as f32 * scale) as u32;
    let Rgb(red, green, blue) = palette.rgb(Paint::Paper);
    let paper = vec![[red, green, blue, u8::MAX]; width as usize * height as usize];
    let pixels = IntSize::from_wh(width, height)
        .and_then(|size| Pixmap::from_vec(paper.into_flattened(), size))
        .ok_or_else(|| failure("it has no area"))?;
    let coverage = Coverage::new(width as usize, height as usize);
    let mut painter = Painter { pixels, coverage, scale, palette, gallery };
    painter.items(&scene.items, Transform::from_scale(scale, scale))?;
    Ok(painter.pixels)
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

struct Painter<'a> {
    pixels: Pixmap,
    coverage: Coverage,
    /// Pixels to a unit of the scene.
    scale: f32,
    palette: Palette,
    gallery: &'a Gallery,
}

impl Painter<'_> {
    fn items(&mut self, items: &[Item], place: Transform) -> Result<(), Problem> {
        let moved = |to: Point| place.pre_translate(to.x as f32, to.y as f32);
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, place),
                Item::Text(text) => {
                    let size = text.size as f32 / stamps::TYPE_SIZE as f32;
                    for outline in stamps::lettering(text)?.iter() {
                        self.fill(outline, moved(text.at).pre_scale(size, size), text.paint);
                    }
                }
                Item::Picture(picture) => self.picture(picture, moved(picture.at))?,
                Item::Group(group) => {
                    self.items(&group.items, moved(group.at).pre_rotate(group.turn as f32))?;
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, outline: &tiny_skia::Path, place: Transform, paint: Paint) {
        self.coverage.add(outline, place);
        self.coverage.paint(self.palette.rgb(paint), self.pixels.data_mut());
    }

    fn shape(&mut self, shape: &Shape, place: Transform) {
        let Some(path) = outline(&shape.path) else { return };
        if let Some(paint) = shape.fill {
            self.fill(&path, place, paint);
        }
        let Some(line) = shape.stroke else { return };
        let mut pen = tiny_skia::Stroke { width: line.width as f32, ..Default::default() };
        if line.round {
            (pen.line_cap, pen.line_join) = (LineCap::Round, LineJoin::Round);
        }
        let dashes =
            line.dash.and_then(|(dash, gap)| StrokeDash::new(vec![dash as f32, gap as f32], 0.0));
        let dashed = dashes.and_then(|dashes| path.dash(&dashes, self.scale));
        if let Some(ink) = dashed.unwrap_or(path).stroke(&pen, self.scale) {
            self.fill(&ink, place, line.paint);
        }
    }

    fn picture(&mut self, picture: &Picture, place: Transform) -> Result<(), Problem> {
        let stamp = stamps::picture(picture, self.scale, self.gallery)?;
        let (left, top) = (place.tx.round() as i32, place.ty.round() as i32);
        let is_within =
            |start: i32, length: u32, room: u32| start >= 0 && start as u32 + length <= room;
        let is_plain = place.kx == 0.0
            && place.sx > 0.0
            && is_within(left, stamp.width(), self.pixels.width())
            && is_within(top, stamp.height(), self.pixels.height());
        if is_plain {
            lay(&stamp, left as usize, top as usize, &mut self.pixels);
        } else {
            let (place, paint) =
                (place.pre_scale(1.0 / self.scale, 1.0 / self.scale), PixmapPaint::default());
            self.pixels.draw_pixmap(0, 0, Pixmap::as_ref(&stamp), &paint, place, None);
        }
        Ok(())
    }
}

/// Lays an upright `stamp` on `paper`, which holds it, in a tenth of the time of `draw_pixmap`.
fn lay(stamp: &Pixmap, left: usize, top: usize, paper: &mut Pixmap) {
    let width = paper.width() as usize;
    let rows = paper.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(top);
    for (row, inks) in rows.zip(stamp.data().as_chunks::<4>().0.chunks(stamp.width() as usize)) {
        for (pixel, ink) in row[left..].iter_mut().zip(inks) {
            let clear = u16::from(u8::MAX - ink[3]);
            *pixel = std::array::from_fn(|part| {
                ink[part] + (u16::from(pixel[part]) * clear / 255) as u8
            });
        }
    }
}

/// `None` if the path is empty.
fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut outline = PathBuilder::new();
    for &segment in &path.0 {
        match segment {
            Segment::Move(to) => outline.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => outline.line_to(to.x as f32, to.y as f32),
            Segment::Curve(first, second, to) => {
                let [x1, y1, x2, y2, x, y] =
                    [first.x, first.y, second.x, second.y, to.x, to.y].map(|unit| unit as f32);
                outline.cubic_to(x1, y1, x2, y2, x, y);
            }
            Segment::Close => outline.close(),
            Segment::Circle { centre, radius } => {
                let corner = centre - Point { x: radius, y: radius };
                add_box(&mut outline, corner, 2 * radius, 2 * radius, radius);
            }
            Segment::Rect { at, width, height, radius } => {
                add_box(&mut outline, at, width, height, radius);
            }
        }
    }
    outline.finish()
}

/// A box with rounded corners, clockwise.
fn add_box(outline: &mut PathBuilder, at: Point, width: i32, height: i32, radius: i32) {
    let [left, top, right, bottom, radius] =
        [at.x, at.y, at.x + width, at.y + height, radius].map(|unit| unit as f32);
    // Each corner, with the ways from it to the side before and to the side after.
    let corners = [
        ((right, top), (-1.0, 0.0), (0.0, 1.0)),
        ((right, bottom), (0.0, -1.0), (-1.0, 0.0)),
        ((left, bottom), (1.0, 0.0), (0.0, -1.0)),
        ((left, top), (0.0, 1.0), (1.0, 0.0)),
    ];
    outline.move_to(left + radius, top);
    for ((x, y), before, after) in corners {
        let along =
            |way: (f32, f32), radii: f32| (x + way.0 * radius * radii, y + way.1 * radius * radii);
        let (start, end) = (along(before, 1.0), along(after, 1.0));
        outline.line_to(start.0, start.1);
        if radius > 0.0 {
            let (first, second) = (along(before, BULGE), along(after, BULGE));
            outline.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
    }
    outline.close();
}
