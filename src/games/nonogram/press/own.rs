//! Authors' own pictures: what each is called, which of its pixels are ink, and its few colours.

use super::master::Master;
use crate::games::nonogram::picture::{LONGEST_NAME, MOST_COLOURS};
use crate::kit::{Cell, Side, Size, size};
use crate::problem::{Problem, read_bytes};
use crate::project::picture;
use crate::scene::Rgb;
use image::{Rgba, RgbaImage, imageops};
use std::{cmp::Reverse, collections::BTreeMap, path::Path};
use unicode_normalization::UnicodeNormalization;

/// The longer side of a master: four pixels for each cell of the largest board.
const PIXELS: u32 = 200;
/// A picture no larger is pixel art, and keeps its margins.
const PIXEL_ART: u32 = 50;
/// Colours closer than this in each channel are one.
const SAME_COLOUR: u32 = 40;
/// What is so much lighter or darker than the rest of a shape is a detail of it, such as an eye.
const CONTRAST: u32 = 70;

/// `03_red-fox.png` is "Red fox".
pub fn name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_gap =
        |sign: char| sign == '_' || sign == '-' || sign.is_whitespace() || sign.is_control();
    let mut words: Vec<_> = stem.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() > 1 && words[0].trim_end_matches('.').parse::<u32>().is_ok() {
        words.remove(0);
    }
    let text = if words.is_empty() { "?".to_owned() } else { words.join(" ") };
    let mut letters = text.nfc();
    let mut name: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    name.extend(letters);
    name.truncate(name.floor_char_boundary(LONGEST_NAME));
    name
}

pub fn master(path: &Path) -> Result<Master, Problem> {
    let mut image = picture::pixels(&read_bytes(path)?, PIXELS)?;
    let longest = image.width().max(image.height());
    if longest > PIXELS {
        let shrunk = |side: u32| (side * PIXELS / longest).max(1);
        image = imageops::thumbnail(&image, shrunk(image.width()), shrunk(image.height()));
    }
    let whole = size(image.width() as i32, image.height() as i32);
    let colours: Vec<_> =
        image.pixels().map(|&Rgba([red, green, blue, _])| Rgb(red, green, blue)).collect();
    let subject = subject(&image, whole, &colours);
    let cells: Vec<_> = whole.cells().filter(|&at| subject[whole.index(at)]).collect();
    if cells.is_empty() {
        return Err(Problem::new("it is blank").hint("use a picture with a clear shape"));
    }
    let palette = palette(cells.iter().map(|&at| colours[whole.index(at)]));
    let ink = without_details(whole, &subject, &colours);
    let bounds = |place: fn(&Cell) -> i32, side: i32| match longest {
        ..=PIXEL_ART => 0..side,
        _ => {
            cells.iter().map(place).fold(side, i32::min)
                ..cells.iter().map(place).fold(0, i32::max) + 1
        }
    };
    let (rows, cols) = (bounds(|at| at.row, whole.rows), bounds(|at| at.col, whole.cols));
    let kept = whole.cells().filter(|at| rows.contains(&at.row) && cols.contains(&at.col));
    let pixel = |index: usize| {
        let nearest = (1..).zip(&palette).min_by_key(|&(_, &rgb)| distance(rgb, colours[index]));
        (nearest.filter(|_| subject[index]).map_or(0, |(colour, _)| colour), ink[index])
    };
    let pixels: Vec<_> = kept.map(|at| pixel(whole.index(at))).collect();
    Ok(Master::new(size(cols.len() as i32, rows.len() as i32), palette, &pixels))
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)).max(a.2.abs_diff(b.2)).into()
}

fn lightness(Rgb(red, green, blue): Rgb) -> u32 {
    (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
}

/// The pixels that are not ground. That is what is transparent, or else like the picture's border.
fn subject(image: &RgbaImage, whole: Size, colours: &[Rgb]) -> Vec<bool> {
    let opaque: Vec<_> = image.pixels().map(|pixel| pixel[3] >= 128).collect();
    if 20 * opaque.iter().filter(|&&is_opaque| !is_opaque).count() > opaque.len() {
        return opaque;
    }
    // Pixel art is often drawn right up to its border.
    if image.width().max(image.height()) <= PIXEL_ART
        && colours.iter().any(|&rgb| lightness(rgb) > 240)
    {
        return colours
            .iter()
            .map(|&rgb| distance(rgb, Rgb(255, 255, 255)) > SAME_COLOUR)
            .collect();
    }
    let is_border = |at: &Cell| Side::ALL.iter().any(|&side| !whole.contains(at.step(side)));
    let ground = palette(whole.cells().filter(is_border).map(|at| colours[whole.index(at)]))[0];
    let distances: Vec<_> = colours.iter().map(|&rgb| distance(rgb, ground)).collect();
    // In a photo nothing is quite the ground's colour, so the average distance is the limit.
    let limit = (distances.iter().sum::<u32>() / distances.len() as u32).max(SAME_COLOUR);
    distances
        .iter()
        .zip(opaque)
        .map(|(&distance, is_opaque)| is_opaque && distance > limit)
        .collect()
}

/// The subject, less the details that lie wholly inside it.
fn without_details(whole: Size, subject: &[bool], colours: &[Rgb]) -> Vec<bool> {
    let in_subject = (0..whole.area()).filter(|&index| subject[index]);
    let mut lights: Vec<_> = in_subject.map(|index| lightness(colours[index])).collect();
    lights.sort_unstable();
    let is_plain = |rgb| lightness(rgb).abs_diff(lights[lights.len() / 2]) <= CONTRAST;
    let mut ink: Vec<_> =
        colours.iter().zip(subject).map(|(&rgb, &is_in)| is_in && is_plain(rgb)).collect();
    let mut waiting: Vec<_> = whole.cells().filter(|&at| !subject[whole.index(at)]).collect();
    while let Some(at) = waiting.pop() {
        for next in
            Side::ALL.map(|side| at.step(side)).into_iter().filter(|&next| whole.contains(next))
        {
            let index = whole.index(next);
            // A dark outline belongs to its shape, but white inside a dark outline is paper.
            if subject[index] && !ink[index] && lightness(colours[index]) < 240 {
                ink[index] = true;
                waiting.push(next);
            }
        }
    }
    ink
}

/// The commonest colours that differ from each other, commonest first.
fn palette(colours: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut shades = BTreeMap::new();
    for rgb in colours {
        shades.entry([rgb.0, rgb.1, rgb.2].map(|level| level / 16)).or_insert((rgb, 0)).1 += 1;
    }
    let mut shades: Vec<_> = shades.into_values().collect();
    shades.sort_by_key(|&(_, count)| Reverse(count));
    let mut palette = Vec::new();
    for &(rgb, count) in &shades {
        let is_new = palette.iter().all(|&kept| distance(kept, rgb) > SAME_COLOUR);
        if is_new && palette.len() < MOST_COLOURS && 200 * count >= shades[0].1 {
            palette.push(rgb);
        }
    }
    palette
}
