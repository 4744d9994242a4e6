//! A frame as SVG, for the preview and for export. Its letters are outlines and its pictures are
//! inside it, so it looks as the PDF does with no font or other file at hand.

use super::colour::on_paper;
use super::{Album, Area, Artwork, Fonts, Frame, Mark, Pair, Run};
use crate::problem::Problem;
use crate::project::picture::{self, Format};
use crate::scene::svg::{self, Host};
use crate::scene::{Item, Markup, Paint, Palette, Rgb};
use base64::prelude::{BASE64_STANDARD, Engine};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::collections::BTreeSet;

/// The size at which glyphs are defined, in whole units.
const EM: f32 = 1000.0;

struct Drawing<'a> {
    fonts: &'a Fonts,
    album: &'a Album<'a>,
    out: Markup,
    /// The typeface and the number of each glyph that has been used.
    glyphs: BTreeSet<(usize, u16)>,
}

struct OnPaper(Palette);

impl Host for OnPaper {
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup {
        out.colour(on_paper(paint, self.0))
    }

    fn picture(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// An SVG file of `frame` on white, at its size in points.
pub fn svg(frame: &Frame, fonts: &Fonts, album: &Album) -> Result<String, Problem> {
    let mut drawing = Drawing { fonts, album, out: Markup::default(), glyphs: BTreeSet::new() };
    drawing.frame(frame, (0.0, 0.0))?;
    let Frame { width, height, .. } = frame;
    let glyphs: String = drawing.glyphs.iter().map(|&glyph| drawing.outline(glyph)).collect();
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\">\
         <defs>{glyphs}</defs><rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{}</svg>\n",
        drawing.out.0
    ))
}

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Drawing<'_> {
    fn write(&mut self, markup: String) {
        self.out.raw(&markup);
    }

    fn frame(&mut self, frame: &Frame, (left, top): Pair) -> Result<(), Problem> {
        frame.marks.iter().try_for_each(|(x, y, mark)| self.mark(mark, (left + x, top + y)))
    }

    fn mark(&mut self, mark: &Mark, (x, y): Pair) -> Result<(), Problem> {
        match mark {
            Mark::Text { run, size, colour } => self.text(run, (x, y), *size, *colour)?,
            Mark::Line { across, down, width, colour } => self.write(format!(
                r#"<path d="M{x} {y}l{across} {down}" stroke="{}" stroke-width="{width}"/>"#,
                hex(*colour)
            )),
            Mark::Box { width, height, radius, colour } => self.write(format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{}"/>"#,
                hex(*colour)
            )),
            Mark::Scene { scene, scale, palette } => {
                let pen = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
                self.write(format!(r#"<g transform="translate({x} {y}) scale({scale})" {pen}>"#));
                self.items(&scene.items, *palette)?;
                self.out.raw("</g>");
            }
            Mark::Artwork { artwork, width } => {
                self.artwork(artwork, Area::new(x, y, *width, width / artwork.aspect()))?;
            }
            Mark::Link { .. } => {}
            Mark::Frame(frame) => self.frame(frame, (x, y))?,
            Mark::Turned(degrees, frame) => {
                self.write(format!(r#"<g transform="translate({x} {y}) rotate({degrees})">"#));
                self.frame(frame, (-frame.width / 2.0, -frame.height / 2.0))?;
                self.out.raw("</g>");
            }
            Mark::Cropped(frame) => {
                let (id, Frame { width, height, .. }) = (self.out.0.len(), frame);
                let edges = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
                self.write(format!(r#"<clipPath id="c{id}">{edges}</clipPath>"#));
                self.write(format!(r#"<g clip-path="url(#c{id})">"#));
                self.frame(frame, (x, y))?;
                self.out.raw("</g>");
            }
        }
        Ok(())
    }

    fn items(&mut self, items: &[Item], palette: Palette) -> Result<(), Problem> {
        for item in items {
            match item {
                Item::Shape(shape) if shape.path.0.is_empty() => {}
                Item::Shape(_) => svg::item(item, &OnPaper(palette), &mut self.out),
                Item::Text(text) => {
                    let (run, start) = self.fonts.place(text);
                    self.text(&run, start, text.size as f32, on_paper(text.paint, palette))?;
                }
                Item::Picture(picture) => {
                    let (artwork, area) = self.album.place(picture)?;
                    self.artwork(&artwork, area)?;
                }
                Item::Group(group) => {
                    svg::open_group(group, &mut self.out);
                    self.items(&group.items, palette)?;
                    self.out.raw("</g>");
                }
            }
        }
        Ok(())
    }

    fn text(&mut self, run: &Run, (x, y): Pair, size: f32, colour: Rgb) -> Result<(), Problem> {
        run.check()?;
        let (scale, fill) = (size / EM, hex(colour));
        self.write(format!(
            r#"<g transform="matrix({scale} 0 0 -{scale} {x} {y})" fill="{fill}">"#
        ));
        for glyph in &run.glyphs {
            let (font, id, zoom) = (glyph.font, glyph.id, glyph.zoom);
            let place = format!("matrix({zoom} 0 0 {zoom} {} {})", glyph.x, glyph.rise);
            self.write(format!(r##"<use xlink:href="#g{font}-{id}" transform="{place}"/>"##));
            self.glyphs.insert((font, id));
        }
        self.out.raw("</g>");
        Ok(())
    }

    fn outline(&self, (font, id): (usize, u16)) -> String {
        let mut pen = SvgPen::with_precision(0);
        let file = FontRef::from_index(&self.fonts.typeface(font).bytes, 0).ok();
        let glyph = file.and_then(|file| file.outline_glyphs().get(GlyphId::from(id)));
        let settings = DrawSettings::unhinted(Size::new(EM), LocationRef::default());
        // A space has nothing to draw.
        match glyph.map(|glyph| glyph.draw(settings, &mut pen)) {
            Some(Ok(_)) if !pen.is_empty() => format!(r#"<path id="g{font}-{id}" d="{pen}"/>"#),
            _ => format!(r#"<g id="g{font}-{id}"/>"#),
        }
    }

    fn artwork(&mut self, artwork: &Artwork, area: Area) -> Result<(), Problem> {
        let kind = match Format::of(&artwork.bytes) {
            Some(Format::Jpeg) => "jpeg",
            Some(Format::Png) => "png",
            _ => "svg+xml",
        };
        let data = BASE64_STANDARD.encode(picture::for_web(&artwork.bytes)?);
        let (x, y, width, height) = (area.left, area.top, area.width(), area.height());
        // Unless a picture has a layer of its own, resvg draws it on one the size of the page.
        self.write(format!(
            "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
             style=\"isolation:isolate\" xlink:href=\"data:image/{kind};base64,{data}\"/>"
        ));
        Ok(())
    }
}
