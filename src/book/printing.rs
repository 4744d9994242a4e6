//! Draws a planned book into its files, and preflights each page on the way.

use super::covers::Wrap;
use super::parts::volume::Volume;
use super::printers::{self, preflight, preflight::Preflight};
use super::{Proof, with_proof};
use crate::catalog::{Catalog, Progress};
use crate::kit::Ink;
use crate::pdf::{Details, Frame, INCH, Writer};
use crate::problem::{Problem, Problems};
use crate::project::BookFile;
use std::io::Write;

const BOOKLET: &str = "-booklet";
const ANSWERS: &str = "-answers";
const COVER: &str = "-cover";

/// A finished book, with each of its files in an `F`.
pub struct Printed<F = Vec<u8>> {
    /// The interior.
    pub pdf: F,
    /// Further PDFs, each with the ending that its name takes.
    pub extras: Vec<(&'static str, F)>,
    /// A record a line, each with `number`, `page` and `answer_page`.
    pub records: F,
    /// The interior's page count.
    pub pages: usize,
    /// The spine's width in inches, if there is a cover.
    pub spine: Option<f64>,
    /// What was left out, though nothing is wrong.
    pub notes: Vec<Problem>,
    /// What the author should know.
    pub warnings: Vec<Problem>,
}

impl Printed {
    /// The endings of the PDFs that may stand beside an interior.
    pub const ENDINGS: [&str; 3] = [BOOKLET, ANSWERS, COVER];
}

impl<F> Printed<F> {
    /// Its files under the name `stem`, the interior first.
    pub fn files(&self, stem: &str) -> Vec<(String, &F)> {
        let mut files =
            vec![(format!("{stem}.pdf"), &self.pdf), (format!("{stem}.jsonl"), &self.records)];
        files.extend(self.extras.iter().map(|(ending, pdf)| (format!("{stem}{ending}.pdf"), pdf)));
        files
    }
}

/// Sets `book` in memory, checks its keys and preflights it. Its arguments are as for
/// [`with_proof`].
pub fn print(
    book: &BookFile,
    catalog: &Catalog,
    base_url: Option<&str>,
    progress: &dyn Progress,
) -> Result<Printed, Problems> {
    print_to(|| Ok(Vec::new()), book, catalog, base_url, progress)
}

/// The same, writing each file as it goes to one that `new_file` gives.
pub fn print_to<F: Write>(
    new_file: fn() -> Result<F, Problem>,
    book: &BookFile,
    catalog: &Catalog,
    base_url: Option<&str>,
    progress: &dyn Progress,
) -> Result<Printed<F>, Problems> {
    with_proof(book, catalog, base_url, |proof| {
        let (design, plan, pages) = (&proof.manuscript.design, &proof.plan, proof.pages());
        preflight::check_count(design, pages)?;
        let (spine, wrap) = (proof.spine()?.map(f64::from), proof.wrap()?);
        let file = |write: &dyn Fn(&mut dyn Write) -> Result<(), Problem>| {
            let mut file = new_file()?;
            write(&mut file).map(|()| file)
        };
        progress.start("pages", proof.all_pages());
        let pdf = file(&|out| proof.write_volume(&plan.main, progress, out))?;
        let mut extras = Vec::new();
        if design.booklet {
            extras.push((BOOKLET, file(&|out| proof.write_booklet(out))?));
        }
        if let Some(answers) = &plan.answers {
            extras.push((ANSWERS, file(&|out| proof.write_volume(answers, progress, out))?));
        }
        if let Some(wrap) = &wrap {
            extras.push((COVER, file(&|out| proof.write_cover(wrap, out))?));
        }
        let records = file(&|out| plan.write_records(out))?;
        let note =
            wrap.and_then(|wrap| wrap.blank_spine).map(|note| note.within(book.source.name()));
        let warning =
            printers::spine::unguarded(design, pages).map(|warning| design.locate(warning));
        let (notes, warnings) = (Vec::from_iter(note), Vec::from_iter(warning));
        Ok(Printed { pdf, extras, records, pages, spine, notes, warnings })
    })
}

impl Proof<'_> {
    /// What all its files say of themselves.
    fn details(&self) -> Details<'_> {
        let design = &self.manuscript.design;
        Details {
            title: &design.title,
            author: design.author.as_deref(),
            language: &self.manuscript.book.language.tag,
            pdf_x: printers::rules(design).pdf_x.then(|| design.year.unwrap_or(2000)),
            ..Details::default()
        }
    }

    fn writer<'a>(&'a self, ink: Ink, details: Details<'a>, out: &'a mut dyn Write) -> Writer<'a> {
        let press = printers::press(&self.manuscript.design, ink);
        Writer::new(self.style.fonts, &self.album, press, details, out)
    }

    fn write_volume(
        &self,
        volume: &Volume,
        progress: &dyn Progress,
        out: &mut dyn Write,
    ) -> Result<(), Problem> {
        let (design, count) = (&self.manuscript.design, volume.leaves.len());
        let mut details = self.details();
        if !design.printer.binds() {
            details.bookmarks = &volume.bookmarks;
            details.links = self.plan.answers.is_none();
        }
        let mut writer = self.writer(design.ink, details, out);
        let mut preflight = Preflight::new(design, count);
        let set = |number| {
            progress.step();
            self.plan.page(volume, number)
        };
        writer
            .add_pages(count, &set, &mut |number, survey| preflight.page(number, survey))
            .map_err(|(number, problem)| problem.within(format!("page {number}")))?;
        writer.finish()
    }

    /// Two pages to a side, in the order that reads rightly once the sheets are printed on both
    /// sides, stacked and folded. Missing pages at the end are left blank.
    fn write_booklet(&self, out: &mut dyn Write) -> Result<(), Problem> {
        let (design, count) = (&self.manuscript.design, self.pages().next_multiple_of(4));
        let (width, height) = (design.trim.width * INCH, design.trim.height * INCH);
        let side = |early: usize| {
            let late = count + 1 - early;
            let pair = if early.is_multiple_of(2) { [early, late] } else { [late, early] };
            let mut side = Frame::new(2.0 * width, height);
            for (number, x) in pair.into_iter().zip([0.0, width]) {
                if number <= self.pages() {
                    side.put(x, 0.0, self.page(number)?);
                }
            }
            Ok(side)
        };
        let mut writer = self.writer(design.ink, self.details(), out);
        writer.add_pages(count / 2, &side, &mut |_, _| Ok(())).map_err(|(_, problem)| problem)?;
        writer.finish()
    }

    fn write_cover(&self, wrap: &Wrap, out: &mut dyn Write) -> Result<(), Problem> {
        let bleed = printers::rules(&self.manuscript.design).case.wrap * INCH;
        let mut writer = self.writer(Ink::Colour, Details { bleed, ..self.details() }, out);
        writer
            .add_pages(1, &|_| Ok(wrap.page.clone()), &mut |_, survey| {
                self.check_cover(wrap, survey)
            })
            .map_err(|(_, problem)| problem.within("the cover"))?;
        writer.finish()
    }
}
