//! What a chapter's puzzles need, and the choice of a grid that meets it: how many to a page, and
//! at what scale.

use super::grid::{Fit, GAP, Grid, Labelling};
use super::label::{self, Label, LabelRoom};
use super::slot::{Needs, Rest, Scales, Slot};
use crate::book::parts::manuscript::{Chapter, Entry, Manuscript, in_order};
use crate::book::text::style::{Style, smallest_type};
use crate::kit::{Sheet, Size};
use crate::pdf::Pair;
use crate::problem::Problem;
use crate::scene::CELL;
use std::collections::BTreeSet;

/// The most puzzles that a page is given unasked.
pub const MOST_UNASKED: usize = 12;
/// The numbers that it may be given, which make a regular grid.
const UNASKED: [usize; 7] = [MOST_UNASKED, 9, 8, 6, 4, 3, 2];
/// The part of its share's height that a puzzle must fill, for that to be worth the smaller cells.
const ENOUGH_HEIGHT: f32 = 0.74;
/// The share of its spares that a puzzle must keep, for a page to be given more puzzles unasked.
const ENOUGH_SPARES: f32 = 0.66;
/// How much larger than the least a board may be printed. Beyond it, a puzzle looks like a toy.
const MOST_ZOOM: f32 = 2.2;
/// The same for one that has a page to itself, and would look lost on it.
const MOST_ZOOM_ALONE: f32 = 3.6;
/// The size, in points, to which that may bring a board's smallest type.
const MOST_SMALL_TYPE: f32 = 22.0;
/// The same for its parts and spares, unless they have a page to themselves.
const MOST_SMALL_ZOOM: f32 = 1.7;
/// How many sheets are measured at a time.
const BATCH: usize = 1024;

const ON_ONE_PAGE: [Rest; 3] = [Rest::Under, Rest::Split, Rest::Beside];
const CENTRED: [Labelling; 2] = [Labelling::Over, Labelling::CodeAside];
const OFF_CENTRE: [Labelling; 2] = [Labelling::CodeSqueezed, Labelling::Beside];

/// What a chapter's puzzles need, whatever the page.
#[derive(Default)]
pub struct Demands {
    needs: BTreeSet<Needs>,
    least: Scales,
    /// The smallest type on a board, in its own units. `None` if they have none.
    smallest_type: Option<f32>,
    label: LabelRoom,
}

impl Demands {
    pub fn measure(
        chapter: &Chapter,
        manuscript: &Manuscript,
        style: &Style,
    ) -> Result<Self, Problem> {
        // No book has more pages than this, and no digit is wider than 0.
        let last_page = style.counted("book.answer-on", 4 * manuscript.count() + 100);
        let reference = style
            .width(&last_page.replace(|letter: char| letter.is_ascii_digit(), "0"), style.small);
        let measure = |_, entry: &Entry| {
            let sheet = entry.sheet(style.ink)?;
            let label = Label::new(entry, &sheet, manuscript, style).room(reference, style);
            Ok((Needs::of(&sheet), Scales::least(&sheet, style), label))
        };
        let first = chapter.entries[0].sheet(style.ink)?.board;
        let smallest_type = Some(smallest_type(&first.items)).filter(|size| size.is_finite());
        let mut all = Self { smallest_type, ..Self::default() };
        for batch in chapter.entries.chunks(BATCH) {
            for (needs, least, label) in in_order(batch, measure)? {
                all.needs.insert(needs);
                all.least = all.least.with(least);
                all.label = all.label.with(label);
            }
        }
        Ok(all)
    }

    /// What `sheet` would need in place of these puzzles.
    pub fn replaced_by(&self, sheet: &Sheet, style: &Style) -> Self {
        let needs = BTreeSet::from([Needs::of(sheet)]);
        Self { needs, least: Scales::least(sheet, style), ..*self }
    }

    /// About what the same puzzles would need, were their boards of size `to` and not `from`.
    pub fn shrunk(&self, from: Size, to: Size) -> Self {
        let shrink = |needs: &Needs| {
            let (width, height) = needs.board;
            let board = (width * to.cols / from.cols, height * to.rows / from.rows);
            Needs { board, ..needs.clone() }
        };
        Self { needs: self.needs.iter().map(shrink).collect(), ..*self }
    }

    /// The best grid of `per_page` puzzles, or else of as many as leave room for a pencil.
    pub fn grid(&self, per_page: Option<usize>, room: Pair, style: &Style) -> Option<Grid> {
        let of = |count: usize, rests: &[Rest], labellings: [Labelling; 2]| {
            let is_allowed = |columns: &usize| per_page.is_some() || count.is_multiple_of(*columns);
            let grids = |columns| {
                labellings
                    .map(|labelling| self.grids((count, columns), rests, labelling, room, style))
            };
            best((1..=count).filter(is_allowed).flat_map(grids).flatten())
        };
        let anyhow = |count, rests: &[Rest]| {
            of(count, rests, CENTRED).or_else(|| of(count, rests, OFF_CENTRE))
        };
        let alone = || {
            let ways: [&[Rest]; 3] = [&ON_ONE_PAGE, &[Rest::Opposite], &[Rest::Across]];
            ways.into_iter().find_map(|rests| anyhow(1, rests))
        };
        let is_roomy = |Grid { fit, share, .. }: &Grid| {
            let cell = fit.slot.scales.board * CELL as f32;
            let fills = fit.tallest >= share.1 * ENOUGH_HEIGHT;
            cell >= style.roomy_cell && fills && fit.spares >= ENOUGH_SPARES
        };
        match per_page {
            Some(1) => alone(),
            Some(count) => anyhow(count, &ON_ONE_PAGE),
            None => {
                let grid = |count| of(count, &ON_ONE_PAGE, CENTRED);
                UNASKED.into_iter().filter_map(grid).find(is_roomy).or_else(alone)
            }
        }
    }

    /// Each arrangement that fits, grown as far as it can be without losing a spare.
    fn grids(
        &self,
        (per_page, columns): (usize, usize),
        rests: &[Rest],
        labelling: Labelling,
        room: Pair,
        style: &Style,
    ) -> Vec<Grid> {
        let share = |length: f32, ways: usize| (length + GAP) / ways as f32 - GAP;
        let share = (share(room.0, columns), share(room.1, per_page.div_ceil(columns)));
        let (code, words) = (self.label.qr + label::GAP, self.label.without_qr().over(style));
        let (room, label) = match labelling {
            Labelling::Over => (share, self.label.over(style)),
            Labelling::Beside => (share, self.label.beside(style)),
            _ if self.label.qr == 0.0 || share.1 < words.1 + code => return Vec::new(),
            Labelling::CodeAside => ((share.0 - 2.0 * code, share.1), words),
            Labelling::CodeSqueezed => ((share.0 - code, share.1), words),
        };
        let is_label_beside = labelling == Labelling::Beside;
        let ruled = self.needs.iter().any(|needs| !needs.parts.is_empty());
        let most_zoom = if per_page == 1 { self.most_zoom_alone() } else { MOST_ZOOM };
        let grow = |&rest: &Rest| {
            let at = |zoom: f32, small: f32| {
                let Scales { board, parts, spares } = self.least;
                let scales =
                    Scales { board: board * zoom, parts: parts * small, spares: spares * small };
                self.fit(Slot { room, scales, rest, label, is_label_beside })
            };
            // First everything grows together, and then the small scenes take what is left.
            let (zoom, fit) = grown(1.0, at(1.0, 1.0)?, most_zoom, |zoom| at(zoom, zoom.sqrt()));
            let most = if rest == Rest::Opposite { MOST_ZOOM } else { zoom.min(MOST_SMALL_ZOOM) };
            let (_, fit) = grown(zoom.sqrt(), fit, most, |small| at(zoom, small));
            Some(Grid { per_page, columns, share, fit, label: self.label, labelling, ruled })
        };
        rests.iter().filter_map(grow).collect()
    }

    fn most_zoom_alone(&self) -> f32 {
        let by_type = self.smallest_type.map(|size| MOST_SMALL_TYPE / (size * self.least.board));
        by_type.map_or(MOST_ZOOM_ALONE, |zoom| zoom.clamp(MOST_ZOOM, MOST_ZOOM_ALONE))
    }

    /// `None` unless every puzzle has room in `slot`.
    fn fit(&self, slot: Slot) -> Option<Fit> {
        let mut fit = Fit { slot, spares: 1.0, tallest: 0.0 };
        for needs in &self.needs {
            let placed = slot.place(needs)?;
            if !needs.spares.is_empty() {
                fit.spares = fit.spares.min(placed.spares.len() as f32 / needs.spares.len() as f32);
            }
            fit.tallest = fit.tallest.max(placed.size.1);
        }
        Some(fit)
    }
}

/// The greatest zoom, from `zoom` with its `fit` up to `most`, at which no spare is lost.
fn grown(
    mut zoom: f32,
    mut fit: Fit,
    mut most: f32,
    at: impl Fn(f32) -> Option<Fit>,
) -> (f32, Fit) {
    for _ in 0..8 {
        let between = (zoom + most) / 2.0;
        match at(between).filter(|larger| larger.spares >= fit.spares) {
            Some(larger) => (zoom, fit) = (between, larger),
            None => most = between,
        }
    }
    (zoom, fit)
}

/// The grid with the most spares, then the largest scenes. The plainer wins a near tie.
fn best(grids: impl Iterator<Item = Grid>) -> Option<Grid> {
    let size = |fit: Fit| fit.slot.scales.board + fit.slot.scales.spares;
    let is_better =
        |next: Fit, best: Fit| (next.spares, size(next)) > (best.spares, size(best) * 1.06);
    grids.reduce(|best, next| if is_better(next.fit, best.fit) { next } else { best })
}
