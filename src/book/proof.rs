//! A book that has been planned, and whose pages can be drawn one at a time: for the PDF, for the
//! preview, or as pictures.

use super::covers::{self, Wrap};
use super::parts::manuscript::Manuscript;
use super::parts::plan::Plan;
use super::printers::preflight::{self, Preflight, check_marks};
use super::printers::{self, spine};
use super::text::style::Style;
use crate::catalog::{Catalog, find_picture};
use crate::kit::Ink;
use crate::parallel;
use crate::pdf::{self, Album, Fonts, Frame, OwnFonts, Survey};
use crate::problem::{Problem, Problems};
use crate::project::BookFile;

/// A book with its pages planned.
pub struct Proof<'a> {
    pub(super) manuscript: &'a Manuscript<'a>,
    pub(super) style: &'a Style<'a>,
    pub(super) album: Album<'a>,
    pub(super) plan: Plan<'a>,
}

/// Plans `book` and hands it to `work`. The catalog has filled all that the book
/// [needs](BookFile::needs). With a `base_url`, puzzles can carry QR codes.
pub fn with_proof<T>(
    book: &BookFile,
    catalog: &Catalog,
    base_url: Option<&str>,
    work: impl FnOnce(&Proof) -> Result<T, Problems>,
) -> Result<T, Problems> {
    let manuscript = Manuscript::gather(book, catalog, base_url);
    manuscript
        .and_then(|manuscript| plan(&manuscript, work))
        .map_err(|problems| locate(problems, book))
}

pub(super) fn locate(problems: Problems, book: &BookFile) -> Problems {
    Problems(problems.0.into_iter().map(|problem| book.design.locate(problem)).collect())
}

pub(super) fn plan<T>(
    manuscript: &Manuscript,
    work: impl FnOnce(&Proof) -> Result<T, Problems>,
) -> Result<T, Problems> {
    let design = &manuscript.design;
    printers::check(design)?;
    let own = OwnFonts {
        regular: design.font.as_deref(),
        bold: design.bold_font.as_deref(),
        italic: design.italic_font.as_deref(),
    };
    let fonts = Fonts::new(design.style, own)?;
    preflight::check_letters(manuscript, &fonts)?;
    let style = Style::new(design, &fonts, &manuscript.book.language);
    let album = Album::new(|name| find_picture(name, manuscript.catalog.own_pictures()));
    work(&Proof { manuscript, style: &style, album, plan: Plan::settle(manuscript, &style)? })
}

impl Proof<'_> {
    /// The interior's page count.
    pub fn pages(&self) -> usize {
        self.plan.main.leaves.len()
    }

    /// The same, with those of a separate file of answers, which [`Proof::page`] numbers after them.
    pub fn all_pages(&self) -> usize {
        self.pages() + self.plan.answers.as_ref().map_or(0, |answers| answers.leaves.len())
    }

    /// The page of this number, from 1.
    pub fn page(&self, number: usize) -> Result<Frame, Problem> {
        match &self.plan.answers {
            Some(answers) if number > self.pages() => {
                self.plan.page(answers, number - self.pages())
            }
            _ => self.plan.page(&self.plan.main, number),
        }
    }

    /// Its parts, each with its first page.
    pub fn contents(&self) -> &[(String, usize)] {
        &self.plan.main.bookmarks
    }

    /// The spine's width in inches, if it is bound.
    pub fn spine(&self) -> Result<Option<f32>, Problem> {
        spine::width(&self.manuscript.design, self.pages())
    }

    pub(super) fn wrap(&self) -> Result<Option<Wrap>, Problems> {
        let wrap = |spine| covers::wrap(self.manuscript, self.style, self.pages(), spine);
        self.spine()?.map(wrap).transpose()
    }

    /// The back, the spine and the front, if it is bound.
    pub fn cover(&self) -> Result<Option<Frame>, Problems> {
        Ok(self.wrap()?.map(|wrap| wrap.page))
    }

    /// The front cover, as a reader sees it.
    pub fn front(&self) -> Result<Frame, Problems> {
        let Some(Wrap { page, panels, .. }) = self.wrap()? else {
            return Ok(covers::front_alone(self.manuscript, self.style)?);
        };
        let mut front = Frame::new(panels.front.right - panels.spine.right, panels.front.height());
        front.put(-panels.spine.right, -panels.front.top, page);
        Ok(front.cropped())
    }

    /// One of its frames as an SVG file.
    pub fn svg(&self, frame: &Frame) -> Result<String, Problem> {
        pdf::svg(frame, self.style.fonts, &self.album)
    }

    /// Whether its pages are printed in black alone.
    pub fn is_black(&self) -> bool {
        self.manuscript.design.ink == Ink::Black
    }

    pub(super) fn check_cover(&self, wrap: &Wrap, survey: &Survey) -> Result<(), Problem> {
        let design = &self.manuscript.design;
        let picture = if design.cover_wrap.is_some() { "cover_wrap" } else { "cover" };
        check_marks(survey, printers::rules(design)).map_err(|problem| problem.about(picture))?;
        wrap.panels.check(survey, design.isbn.is_some())
    }

    /// What a build would say of it, found without writing a PDF: its faults, and then its notes.
    pub fn preflight(&self) -> (Problems, Problems) {
        let (design, mut faults) = (&self.manuscript.design, Problems::default());
        let survey = |page: &Frame, ink| {
            pdf::survey(page, self.style.fonts, &self.album, printers::press(design, ink))
        };
        faults.keep(preflight::check_count(design, self.pages()));
        let numbers: Vec<_> = (1..=self.pages()).collect();
        let mut preflight = Preflight::new(design, self.pages());
        faults.keep(numbers.chunks(64).try_for_each(|batch| {
            let surveys = parallel::map(batch, |&number| survey(&self.page(number)?, design.ink));
            batch.iter().zip(surveys).try_for_each(|(&number, survey)| {
                let checked = survey.and_then(|survey| preflight.page(number, &survey));
                checked.map_err(|problem| problem.within(format!("page {number}")))
            })
        }));
        let mut notes = Problems(spine::unguarded(design, self.pages()).into_iter().collect());
        if let Some(wrap) = faults.keep(self.wrap()).flatten() {
            let checked =
                survey(&wrap.page, Ink::Colour).and_then(|survey| self.check_cover(&wrap, &survey));
            faults.keep(checked.map_err(|problem| problem.within("the cover")));
            notes.0.extend(wrap.blank_spine);
        }
        (locate(faults, self.manuscript.book), notes)
    }
}
