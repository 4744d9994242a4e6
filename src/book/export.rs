//! Puzzles, keys, pages and the front cover as picture files, for other layout programs and for
//! shop listings.

use super::Proof;
use super::parts::manuscript::Entry;
use super::puzzles::card::key_text;
use super::puzzles::figure::Figures;
use super::text::paragraph::Align;
use super::text::style::Style;
use crate::catalog::{Progress, find_picture};
use crate::kit::{Ink, Verified};
use crate::pdf::{self, Album, Fonts, Frame, INCH, MM, OwnFonts};
use crate::problem::{Problem, Problems};
use crate::project::{BookStyle, picture};
use crate::scene::Gallery;
use crate::words::Words;
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbImage};
use rayon::prelude::*;

/// The width of a cell in a puzzle's or a key's picture, where the book's own are no wider.
const CELL: f32 = 10.0 * MM;
/// The white round a picture.
const BORDER: f32 = 4.0;

/// Which picture of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Its board, with all that is needed to solve it with a pencil.
    Paper,
    /// Its key.
    Answer,
}

/// Draws puzzles that are in no book.
pub struct Artist<'a> {
    fonts: Fonts,
    album: Album<'a>,
    words: &'a Words,
}

impl<'a> Artist<'a> {
    /// `own` has the author's pictures.
    pub fn new(words: &'a Words, own: &'a Gallery) -> Result<Self, Problem> {
        let fonts = Fonts::new(BookStyle::default(), OwnFonts::default())?;
        Ok(Self { fonts, album: Album::new(|name| find_picture(name, own)), words })
    }

    /// An SVG file, in black ink.
    pub fn svg(&self, puzzle: &Verified, form: Form) -> Result<String, Problem> {
        let style = Style::plain(&self.fonts, self.words, Ink::Black);
        let entry = Entry::new(1, puzzle.clone(), false, style.ink)?;
        pdf::svg(&draw(&entry, form, &style)?, &self.fonts, &self.album)
    }
}

fn draw(entry: &Entry, form: Form, style: &Style) -> Result<Frame, Problem> {
    let (puzzle, cell) = (&entry.puzzle, style.cell.max(CELL));
    let sheet = entry.sheet(style.ink)?;
    let width = sheet.board.width as f32 * style.least_scale(&sheet.board, cell);
    let mut picture = Frame::default();
    if form == Form::Paper {
        if let Some(target) = &sheet.target {
            picture.stack(
                0.0,
                style.text(&style.words.say(target), style.body.bold(), width, Align::Left),
            );
        }
        let figures = Figures::new(style, puzzle.game(), width);
        let roomy = |width| figures.draw_sheet(sheet.clone(), cell, (width, f32::MAX));
        let drawn = roomy(width + 1.0).or_else(|| roomy(f32::MAX));
        picture.stack(BORDER, drawn.expect("an endless page holds any sheet"));
    } else {
        if let Some(scene) = entry.solved(style.ink)? {
            let scale = style.least_scale(&scene, cell);
            picture.stack(0.0, style.draw(scene, scale, puzzle.game()));
        }
        let text = key_text(entry, picture.width.max(width), Align::Left, style)?;
        if text.height > 0.0 {
            picture.stack(BORDER, text);
        }
    }
    let mut bordered = Frame::new(picture.width + 2.0 * BORDER, picture.height + 2.0 * BORDER);
    bordered.put(BORDER, BORDER, picture);
    Ok(bordered)
}

/// An SVG file as pixels. A unit of one that states no size in points is a 96th of an inch.
fn pixels(svg: &str, dpi: u16) -> Result<RgbImage, Problem> {
    let tree = picture::drawing(svg.as_bytes())?;
    let pixels = picture::render(&tree, tree.size().width() / 96.0 * f32::from(dpi));
    Ok(pixels.map_err(|problem| problem.hint("use a lower --dpi"))?.convert())
}

fn unwritable(error: image::ImageError) -> Problem {
    Problem::new(format!("cannot write a picture: {error}"))
}

/// An SVG file as a PNG file that states its resolution.
pub fn png(svg: &str, dpi: u16, grey: bool) -> Result<Vec<u8>, Problem> {
    const AFTER_HEADER: usize = 33;
    let (mut pixels, mut bytes) = (DynamicImage::from(pixels(svg, dpi)?), Vec::new());
    if grey {
        pixels = pixels.into_luma8().into();
    }
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
    pixels.write_with_encoder(encoder).map_err(unwritable)?;
    let to_a_metre = ((f32::from(dpi) * 1000.0 * MM / INCH).round() as u32).to_be_bytes();
    let resolution = picture::png_chunk(b"pHYs", &[&to_a_metre[..], &to_a_metre, &[1]].concat());
    bytes.splice(AFTER_HEADER..AFTER_HEADER, resolution);
    Ok(bytes)
}

fn jpeg(svg: &str, dpi: u16) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 93);
    encoder.set_pixel_density(PixelDensity::dpi(dpi));
    encoder.encode_image(&pixels(svg, dpi)?).map_err(unwritable)?;
    Ok(bytes)
}

impl Proof<'_> {
    /// Hands `write` each file with its name: every puzzle and key, the front, and these `pages`.
    pub fn export(
        &self,
        pages: &[usize],
        dpi: u16,
        progress: &dyn Progress,
        write: impl Fn(&str, Vec<u8>) -> Result<(), Problem> + Sync,
    ) -> Result<(), Problems> {
        let entries: Vec<_> = self.manuscript.entries().collect();
        progress.start("pictures", entries.len() + pages.len());
        write("cover-front.jpg", jpeg(&self.svg(&self.front()?)?, dpi)?)?;
        entries.par_iter().try_for_each(|entry| {
            progress.step();
            for (folder, form) in [("puzzles", Form::Paper), ("answers", Form::Answer)] {
                let svg = self.svg(&draw(entry, form, self.style)?)?;
                let stem = format!("{folder}/{}", entry.number);
                write(&format!("{stem}.png"), png(&svg, dpi, self.is_black())?)?;
                write(&format!("{stem}.svg"), svg.into_bytes())?;
            }
            Ok::<_, Problem>(())
        })?;
        Ok(pages.par_iter().try_for_each(|&number| {
            progress.step();
            let svg = self.svg(&self.page(number)?)?;
            write(&format!("pages/{number}.png"), png(&svg, dpi, self.is_black())?)
        })?)
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        self.manuscript.count()
    }
}
