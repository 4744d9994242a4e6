//! The wrap-round cover: back, spine and front on one page, with bleed.

mod back;
mod barcode;
mod colours;
mod fronts;
pub mod panels;
mod pieces;
mod spine;

use crate::book::parts::manuscript::Manuscript;
use crate::book::printers::{self, LEAST_TYPE};
use crate::book::text::paragraph::Align;
use crate::book::text::style::Style;
use crate::pdf::{Area, Artwork, Frame, INCH, Mark, Pair};
use crate::problem::{Problem, Problems};
use colours::Colours;
use panels::Panels;
use std::sync::Arc;

/// How far the design keeps from the trim, which is more than printers ask.
const MARGIN: f32 = 0.5 * INCH;

struct Cover<'a> {
    manuscript: &'a Manuscript<'a>,
    style: Style<'a>,
    colours: Colours,
}

/// A cover, drawn.
pub struct Wrap {
    pub page: Frame,
    pub panels: Panels,
    /// Why the spine has no lettering, if it has none.
    pub blank_spine: Option<Problem>,
}

/// The cover of a book of so many pages, with a spine of so many inches.
pub fn wrap(
    manuscript: &Manuscript,
    style: &Style,
    pages: usize,
    spine: f32,
) -> Result<Wrap, Problems> {
    let (cover, design) = (Cover::new(manuscript, style), &manuscript.design);
    let panels =
        Panels::new((design.trim.width, design.trim.height), spine, pages, printers::rules(design));
    let Panels { sheet, barcode, .. } = panels;
    let mut page = Frame::filled(sheet.width(), sheet.height(), 0.0, cover.colours.ground);
    let (left, safe) = (panels.spine.right, panels.front.grown(-MARGIN));
    let safe = Area::new(safe.left - left, safe.top, safe.width(), safe.height());
    let (front, text) = ((sheet.right - left, sheet.height()), panels.back.grown(-1.3 * MARGIN));
    let text = Area { bottom: barcode.top - MARGIN / 2.0, ..text };
    // Over the author's own picture, we write only where that has no lettering.
    let lettered = design.cover_wrap.is_none() || design.cover_title;
    if let Some(path) = &design.cover_wrap {
        let picture = Artwork::open(path).and_then(|artwork| whole_picture(artwork, &panels));
        page.put(0.0, 0.0, picture.map_err(|problem| problem.about("cover_wrap"))?);
        page.put(left, 0.0, cover.plate(front, safe));
        if lettered && design.blurb.is_some() {
            let blurb = cover.back((text.width() - MARGIN, text.height() - MARGIN), false)?;
            page.put(text.left, text.top, cover.on_panel(blurb, MARGIN / 2.0));
        }
    } else {
        page.put(left, 0.0, cover.front(front, safe)?);
        page.put(text.left, text.top, cover.back((text.width(), text.height()), design.back_text)?);
    }
    if lettered || design.isbn.is_some() {
        let isbn = design.isbn.as_deref().zip(design.barcode());
        page.put(
            barcode.left,
            barcode.top,
            barcode::draw(isbn, (barcode.width(), barcode.height()), style),
        );
    }
    let mut blank_spine = None;
    match lettered.then(|| cover.spine(panels.spine_text, pages)) {
        Some(Ok(words)) => {
            let spine = panels.spine;
            page.put(
                spine.left,
                0.0,
                Frame::filled(spine.width(), sheet.height(), 0.0, cover.colours.ground),
            );
            page.put(
                spine.left + spine.width() / 2.0,
                sheet.height() / 2.0,
                Mark::Turned(90.0, words),
            );
        }
        Some(Err(why)) => blank_spine = Some(why),
        None => {}
    }
    Ok(Wrap { page, panels, blank_spine })
}

/// The front at the size of the pages, for a book that is not bound.
pub fn front_alone(manuscript: &Manuscript, style: &Style) -> Result<Frame, Problem> {
    let trim = manuscript.design.trim;
    let size = (trim.width * INCH, trim.height * INCH);
    Cover::new(manuscript, style).front(size, Area::new(0.0, 0.0, size.0, size.1).grown(-MARGIN))
}

/// A picture that fills a frame of this size, cropped about its middle.
fn filling(artwork: Arc<Artwork>, size: Pair) -> Frame {
    let width = size.0.max(size.1 * artwork.aspect());
    let (picture, mut window) = (Frame::of_artwork(artwork, width), Frame::new(size.0, size.1));
    window.centre((size.1 - picture.height) / 2.0, picture);
    window.cropped()
}

/// A picture for the whole sheet. More than a bleed's worth too wide or too narrow, it was made for
/// another book.
fn whole_picture(artwork: Arc<Artwork>, panels: &Panels) -> Result<Frame, Problem> {
    let (width, height) = (panels.sheet.width() / INCH, panels.sheet.height() / INCH);
    if (artwork.aspect() * height - width).abs() > 2.0 * printers::BLEED {
        let fault = format!(
            "{} is not the shape of this cover, which is {width:.3} by {height:.3} in",
            artwork.name
        );
        let pixels = format!("{} by {} pixels", (width * 300.0).ceil(), (height * 300.0).ceil());
        let spine = panels.spine.width() / INCH;
        return Err(Problem::new(fault)
            .hint(format!("make it {pixels}, with a spine of {spine:.3} in at its middle")));
    }
    Ok(filling(artwork, (panels.sheet.width(), panels.sheet.height())))
}

impl<'a> Cover<'a> {
    fn new(manuscript: &'a Manuscript<'a>, style: &Style<'a>) -> Self {
        // What is large print inside is no rule for the ornament outside.
        let (body, small) = (style.body.sized(10.0), style.small.sized(8.0));
        let style = Style { body, small, least_type: LEAST_TYPE, ..*style };
        Self { manuscript, style, colours: Colours::of(manuscript) }
    }

    /// A front of this `size`, bleed and all, with its text within `safe`.
    fn front(&self, size: Pair, safe: Area) -> Result<Frame, Problem> {
        let Some(path) = &self.manuscript.design.cover else {
            return self.designed_front(size, safe);
        };
        let artwork = Artwork::open(path).map_err(|problem| problem.about("cover"))?;
        let fronts = artwork.aspect() * size.1 / size.0;
        if fronts > 1.85 {
            let fault = format!(
                "{} is as wide as a whole cover, and half of it would be cut off",
                artwork.name
            );
            let hint =
                "name it as `cover_wrap` if it is the back, spine and front; or else crop it";
            return Err(Problem::new(fault).hint(hint).about("cover"));
        }
        let mut front = filling(artwork, size);
        front.put(0.0, 0.0, self.plate(size, safe));
        Ok(front)
    }

    /// The words of a front that is the author's picture, on panels that keep them readable.
    fn plate(&self, size: Pair, safe: Area) -> Frame {
        let (mut plate, pad) = (Frame::new(size.0, size.1), safe.width() * 0.06);
        if !self.manuscript.design.cover_title {
            return plate;
        }
        let width = safe.width() - 2.0 * pad;
        let mut words =
            self.titles(safe.width() * 0.11, (width, safe.height() * 0.3), Align::Centre);
        words.stack(pad / 2.0, self.author((width, safe.width() * 0.08), Align::Centre));
        let (panel, badge) = (self.on_panel(words, pad), self.badge(safe.width()));
        let foot = safe.top + panel.height;
        plate.put(safe.left, safe.top, panel);
        plate.put(safe.left, foot - badge.height / 2.0, badge.centred_in(safe.width()));
        let side = safe.width().min(safe.height() * 0.66) * 0.26;
        plate.put(safe.left, safe.bottom - side, self.count_stamp(side, false));
        plate.put(safe.right - side, safe.bottom - side, self.volume_stamp(side));
        plate
    }

    fn on_panel(&self, words: Frame, pad: f32) -> Frame {
        let (width, height) = (words.width + 2.0 * pad, words.height + 2.0 * pad);
        let mut panel = Frame::filled(width, height, pad / 3.0, self.colours.ground);
        panel.put(pad, pad, words);
        panel
    }
}
