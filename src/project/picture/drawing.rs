//! SVG files, read so that nothing is missing from them, or else refused.

use super::{Format, MAX_PIXELS, Photo, for_web, omissions, unreadable};
use crate::problem::{Problem, excerpt};
use crate::scene::fonts;
use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use std::io::Cursor;
use std::sync::{Arc, OnceLock};
use usvg::{ImageKind, roxmltree};

const MAX_NESTING: u32 = 100;

/// Reads an SVG with the built-in fonts alone, and with no way to reach another file. The photos
/// inside it are upright, in sRGB, and without their metadata.
pub fn drawing(bytes: &[u8]) -> Result<usvg::Tree, Problem> {
    let xml = parse(bytes)?;
    omissions::check_elements(&xml)?;
    let fault = OnceLock::new();
    let tree = {
        let mut resolvers = usvg::Resolvers { font: fonts::resolver(), ..Default::default() };
        resolvers.image_href.resolve_data = Box::new(|_, bytes, _, _| {
            let within = |problem: Problem| problem.within("a picture inside it");
            inner_picture(&bytes).map_err(|problem| fault.set(within(problem))).ok()
        });
        resolvers.image_href.resolve_string = Box::new(|name, _, _| {
            let problem = Problem::new(format!("it links to \"{}\"", excerpt(name)))
                .hint("save it again with its images embedded: an SVG cannot read another file");
            fault.get_or_init(|| problem);
            None
        });
        let font_family = fonts::FAMILY.into();
        let options = usvg::Options { font_family, max_depth: MAX_NESTING, ..Default::default() };
        omissions::refusing(|| usvg::Tree::from_xmltree(&xml, &options, &resolvers))
    };
    if let Some(problem) = fault.into_inner() {
        return Err(problem);
    }
    let tree = tree?.map_err(unreadable)?;
    omissions::check_letters(tree.root())?;
    Ok(tree)
}

pub(super) fn parse(bytes: &[u8]) -> Result<roxmltree::Document<'_>, Problem> {
    let text = str::from_utf8(bytes).map_err(|_| unreadable("it is not UTF-8 text"))?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(unreadable)
}

fn inner_picture(bytes: &[u8]) -> Result<ImageKind, Problem> {
    let kind = match Format::of(bytes) {
        Some(Format::Jpeg | Format::Png) if !Photo::is_plain(bytes)? => {
            let mut png = Cursor::new(Vec::new());
            let pixels = Photo::read(bytes)?.into_srgb();
            pixels.write_to(&mut png, ImageFormat::Png).map_err(unreadable)?;
            return Ok(ImageKind::PNG(Arc::new(png.into_inner())));
        }
        Some(Format::Jpeg) => ImageKind::JPEG,
        Some(Format::Png) => ImageKind::PNG,
        Some(Format::Gif) => ImageKind::GIF,
        Some(Format::WebP) => ImageKind::WEBP,
        Some(Format::Svg) => return drawing(bytes).map(ImageKind::SVG),
        _ => return Err(unreadable("it is in another format")),
    };
    Ok(kind(Arc::new(for_web(bytes)?.into_owned())))
}

/// A drawing as pixels, `width` of them across. Their alpha is not premultiplied.
pub fn render(tree: &usvg::Tree, width: f32) -> Result<RgbaImage, Problem> {
    let size = tree.size();
    let width = width.round().max(1.0);
    let height = (width * size.height() / size.width()).round().max(1.0);
    let too_large = || Problem::new(format!("{width} by {height} pixels are too many to draw"));
    if width * height > MAX_PIXELS as f32 {
        return Err(too_large());
    }
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(too_large)?;
    let scale = Transform::from_scale(width / size.width(), height / size.height());
    omissions::refusing(|| resvg::render(tree, scale, &mut pixmap.as_mut()))?;
    let pixels = pixmap.take_demultiplied();
    Ok(RgbaImage::from_raw(width as u32, height as u32, pixels).expect("it has that many pixels"))
}
