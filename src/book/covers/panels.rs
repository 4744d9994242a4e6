//! The parts of a cover, and where its text is safe.

use crate::book::printers::preflight::require;
use crate::book::printers::{COVER_MARGIN, Rules};
use crate::pdf::{Area, INCH, Pair, Survey};
use crate::problem::Problem;

/// Where things are on the cover, in points.
pub struct Panels {
    /// All of it, with what is trimmed off or folded under.
    pub sheet: Area,
    /// As far as the hinge.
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
        let (case, clear) = (&rules.case, COVER_MARGIN * INCH);
        let (wrap, hinge) = (case.wrap * INCH, case.hinge * INCH - clear);
        let (width, height) =
            ((trim.0 + case.overhang.0) * INCH, (trim.1 + case.overhang.1) * INCH);
        let back = Area::new(wrap, wrap, width - hinge, height);
        let spine = Area::new(wrap + width, wrap, spine * INCH, height);
        let front = Area::new(spine.right + hinge, wrap, back.width(), height);
        let (across, down) = (rules.barcode.0 * INCH, rules.barcode.1 * INCH);
        let barcode = Area::new(
            back.right - hinge - clear - across,
            back.bottom - hinge - clear - down,
            across,
            down,
        );
        let (least_pages, beside) = rules.spine_text;
        let text =
            Area { top: wrap + clear, bottom: spine.bottom - clear, ..spine.grown(-beside * INCH) };
        let sheet = Area { right: front.right, ..back }.grown(wrap);
        Self {
            sheet,
            back,
            spine,
            front,
            barcode,
            spine_text: (pages >= least_pages).then_some(text),
        }
    }

    /// Holds each line of text to the places where it is safe. A barcode of our own has text too.
    pub fn check(&self, survey: &Survey, own_barcode: bool) -> Result<(), Problem> {
        let [back, front] = [self.back, self.front].map(|panel| panel.grown(-COVER_MARGIN * INCH));
        survey.lettering.iter().try_for_each(|&line| {
            let safe =
                [back, front].into_iter().chain(self.spine_text).any(|area| area.holds(line));
            let clear =
                line.within(self.barcode).is_empty() || own_barcode && self.barcode.holds(line);
            require(safe && clear, || {
                Problem::new("some text is too near an edge, a fold or the barcode")
                    .hint("shorten the title, the subtitle or the blurb")
            })
        })
    }
}
