//! Draws, compresses and writes pages in parallel, a batch at a time, so that memory stays small
//! and the bytes do not depend on the number of threads.

use super::canvas::Canvas;
use super::content::deflated;
use super::document::information;
use super::subset::Subsets;
use super::syntax::File;
use super::{Album, Area, Artwork, Details, Fonts, Frame, Pair, Press, Survey};
use crate::problem::Problem;
use lopdf::{Dictionary, ObjectId};
use rayon::prelude::*;
use std::{collections::BTreeMap, io::Write, sync::Arc};

/// How many pages are in memory at a time.
pub(super) const BATCH: usize = 64;
/// It comes first, so that the start of a file is enough to tell what made it.
pub(super) const INFORMATION: ObjectId = (1, 0);
/// The number of the object that holds the first page's content. The others follow.
pub(super) const FIRST_CONTENT: u32 = 2;

/// A PDF in the making. All its pages are the same size.
pub struct Writer<'a> {
    pub(super) fonts: &'a Fonts,
    album: &'a Album<'a>,
    pub(super) press: Press,
    pub(super) details: Details<'a>,
    pub(super) file: File<'a>,
    pub(super) size: Pair,
    pub(super) pages: Vec<Page>,
    pub(super) subsets: Subsets,
    pub(super) pictures: BTreeMap<u64, Shown>,
}

/// A page whose content has been written.
pub(super) struct Page {
    pub content: ObjectId,
    pub links: Vec<(Area, usize)>,
}

/// A picture, with the least and the greatest width at which the pages show it.
pub(super) struct Shown {
    pub artwork: Arc<Artwork>,
    pub narrowest: f32,
    pub widest: f32,
}

impl<'a> Writer<'a> {
    pub fn new(
        fonts: &'a Fonts,
        album: &'a Album<'a>,
        press: Press,
        details: Details<'a>,
        destination: &'a mut dyn Write,
    ) -> Self {
        let mut file = File::new(if details.pdf_x.is_some() { "1.3" } else { "1.4" }, destination);
        file.add(INFORMATION, &information(&details).into());
        let (size, pages, subsets, pictures) = Default::default();
        Self { fonts, album, press, details, file, size, pages, subsets, pictures }
    }

    /// Adds `count` pages, numbered from 1. `set` makes each, and `inspect` sees their ink in
    /// order. The first problem stops it, and comes with its page's number.
    pub fn add_pages(
        &mut self,
        count: usize,
        set: &(dyn Fn(usize) -> Result<Frame, Problem> + Sync),
        inspect: &mut dyn FnMut(usize, &Survey) -> Result<(), Problem>,
    ) -> Result<(), (usize, Problem)> {
        let (fonts, album, press) = (self.fonts, self.album, self.press);
        for first in (1..=count).step_by(BATCH) {
            let draw = |number| {
                let page = set(number)?;
                Ok((Canvas::draw(&page, fonts, album, press)?, (page.width, page.height)))
            };
            let numbers = first..(first + BATCH).min(count + 1);
            let drawn: Vec<_> = numbers.clone().into_par_iter().map(draw).collect();
            let mut batch = Vec::new();
            for (number, drawn) in numbers.zip(drawn) {
                let (mut canvas, size) = drawn.map_err(|problem| (number, problem))?;
                inspect(number, &canvas.survey).map_err(|problem| (number, problem))?;
                self.size = size;
                self.enrol(&mut canvas);
                batch.push(canvas);
            }
            let compress =
                |canvas: Canvas| (deflated(Dictionary::new(), &canvas.out.0), canvas.links);
            let compressed: Vec<_> = batch.into_par_iter().map(compress).collect();
            for (stream, links) in compressed {
                let content = (FIRST_CONTENT + self.pages.len() as u32, 0);
                self.file.add(content, &stream.into());
                self.pages.push(Page { content, links });
            }
            self.file.flush().map_err(|problem| (first, problem))?;
        }
        Ok(())
    }

    /// Notes the page's pictures and glyphs, and writes in the glyphs' codes.
    fn enrol(&mut self, canvas: &mut Canvas) {
        for (artwork, width) in canvas.survey.pictures.drain(..) {
            let entry = self.pictures.entry(artwork.id);
            let shown = entry.or_insert(Shown { artwork, narrowest: width, widest: width });
            shown.narrowest = shown.narrowest.min(width);
            shown.widest = shown.widest.max(width);
        }
        let glyphs =
            canvas.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (glyph, run)));
        for ((glyph, run), &at) in glyphs.zip(&canvas.blanks) {
            let code = usize::from(self.subsets.code(glyph, &run.text, self.fonts));
            let digits = [12, 8, 4, 0].map(|shift| b"0123456789ABCDEF"[code >> shift & 15]);
            canvas.out.0[at..at + 4].copy_from_slice(&digits);
        }
    }
}
