//! Draws and compresses pages in parallel, a batch at a time, so that memory stays small and the
//! bytes do not depend on the number of threads.

use super::canvas::Canvas;
use super::content::deflated;
use super::subset::Subsets;
use super::{Album, Area, Artwork, Fonts, Frame, Press, Survey};
use crate::problem::Problem;
use lopdf::{Dictionary, Stream};
use rayon::prelude::*;
use std::{collections::BTreeMap, sync::Arc};

const BATCH: usize = 64;

/// A PDF in the making. All its pages are the same size.
pub struct Writer<'a> {
    pub(super) fonts: &'a Fonts,
    album: &'a Album<'a>,
    pub(super) press: Press,
    pub(super) size: (f32, f32),
    pub(super) pages: Vec<Page>,
    pub(super) subsets: Subsets,
    /// Each picture, with the least and the greatest width at which it is shown.
    pub(super) pictures: BTreeMap<u64, (Arc<Artwork>, f32, f32)>,
}

pub(super) struct Page {
    pub content: Stream,
    pub links: Vec<(Area, usize)>,
}

impl<'a> Writer<'a> {
    pub fn new(fonts: &'a Fonts, album: &'a Album<'a>, press: Press) -> Self {
        let (size, pages, subsets, pictures) = Default::default();
        Self { fonts, album, press, size, pages, subsets, pictures }
    }

    /// Adds `count` pages, numbered from 1. `set` makes each, and `inspect` sees their ink in
    /// order. The first problem stops it, and comes with its page's number.
    pub fn add_pages(
        &mut self,
        count: usize,
        set: impl Fn(usize) -> Result<Frame, Problem> + Sync,
        mut inspect: impl FnMut(usize, &Survey) -> Result<(), Problem>,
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
            self.pages.par_extend(batch.into_par_iter().map(|canvas| Page {
                content: deflated(Dictionary::new(), &canvas.out.0),
                links: canvas.links,
            }));
        }
        Ok(())
    }

    /// Notes the page's pictures and glyphs, and writes in the glyphs' codes.
    fn enrol(&mut self, canvas: &mut Canvas) {
        for (artwork, width) in canvas.survey.pictures.drain(..) {
            let (_, least, most) =
                self.pictures.entry(artwork.id).or_insert((artwork, width, width));
            (*least, *most) = (least.min(width), most.max(width));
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
