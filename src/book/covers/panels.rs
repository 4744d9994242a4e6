//! The parts of a cover, and where its text is safe.

use crate::book::printers::preflight::require;
use crate::book::printers::{BLEED, COVER_MARGIN, Rules};
use crate::book::puzzles::slot::Pair;
use crate::pdf::{Area, INCH, Survey};
use crate::problem::Problem;

/// Where things are on the cover, in points.
pub struct Panels {
    pub back: Area,
    pub spine: Area,
    pub front: Area,
    pub barcode: Area,
    /// Where the spine's text may be, if it may have any.
    pub spine_text: Option<Area>,
}

impl Panels {
    /// `trim` and `spine` are in inches.
    pub fn new(trim: Pair, spine: f32, pages: usize, rules: &Rules) -> Self {
        let (bleed, clear) = (BLEED * INCH, COVER_MARGIN * INCH);
        let back = Area::new(bleed, bleed, trim.0 * INCH, trim.1 * INCH);
        let spine = Area::new(back.right, bleed, spine * INCH, back.height());
        let front = Area::new(spine.right, bleed, back.width(), back.height());
        let (width, height) = (rules.barcode.0 * INCH, rules.barcode.1 * INCH);
        let barcode =
            Area::new(back.right - clear - width, back.bottom - clear - height, width, height);
        let (least_pages, beside) = rules.spine_text;
        let text = Area {
            top: bleed + clear,
            bottom: spine.bottom - clear,
            ..spine.grown(-beside * INCH)
        };
        Self { back, spine, front, barcode, spine_text: (pages >= least_pages).then_some(text) }
    }

    /// Holds each line of text to the places where it is safe.
    pub fn check(&self, survey: &Survey) -> Result<(), Problem> {
        let [back, front] = [self.back, self.front].map(|panel| panel.grown(-COVER_MARGIN * INCH));
        survey.lettering.iter().try_for_each(|&line| {
            let safe = [back, front].into_iter().chain(self.spine_text).any(|it| it.holds(line));
            require(safe && line.within(self.barcode).is_empty(), || {
                Problem::new("some text is too near an edge, a fold or the barcode")
                    .hint("shorten the title, the subtitle or the blurb")
            })
        })
    }
}
