//! Sets a book: gathers its puzzles, plans its pages, draws and preflights them, and wraps them in
//! a cover. It knows no particular game.

mod covers;
pub mod export;
mod parts;
mod printers;
mod proof;
mod puzzles;
#[cfg(test)]
mod tests;
mod text;

pub use printers::length::check_length;
pub use proof::{Proof, with_proof};

use crate::catalog::{Catalog, Progress};
use crate::kit::Ink;
use crate::pdf::{Details, INCH, Writer};
use crate::problem::{Problem, Problems};
use crate::project::BookFile;
use parts::volume::Volume;
use printers::preflight::{self, Preflight};

/// A finished book, not yet written anywhere.
pub struct Printed {
    /// The interior.
    pub pdf: Vec<u8>,
    /// Further PDFs, each with the ending that its name takes: `-cover`, `-answers`, `-booklet`.
    pub extras: Vec<(&'static str, Vec<u8>)>,
    /// A record a line, each with `number`, `page` and `answer_page`.
    pub records: String,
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
    pub const ENDINGS: [&str; 3] = ["-booklet", "-answers", "-cover"];

    /// Its files under the name `stem`, the interior first.
    pub fn files<'a>(&'a self, stem: &'a str) -> impl Iterator<Item = (String, &'a [u8])> {
        let extras =
            self.extras.iter().map(move |(ending, pdf)| (format!("{stem}{ending}.pdf"), &pdf[..]));
        let records = (format!("{stem}.jsonl"), self.records.as_bytes());
        [(format!("{stem}.pdf"), &self.pdf[..]), records].into_iter().chain(extras)
    }
}

/// Sets `book`, checks its keys and preflights it. Its arguments are as for [`with_proof`].
pub fn print(
    book: &BookFile,
    catalog: &Catalog,
    base_url: Option<&str>,
    progress: &dyn Progress,
) -> Result<Printed, Problems> {
    with_proof(book, catalog, base_url, |proof| press(proof, progress))
}

fn press(proof: &Proof, progress: &dyn Progress) -> Result<Printed, Problems> {
    let (book, design, plan, pages) =
        (proof.manuscript.book, &proof.manuscript.design, &proof.plan, proof.pages());
    preflight::check_count(design, pages)?;
    let (spine, wrap) = (proof.spine()?, proof.wrap()?);
    let (rules, on_screen) = (printers::rules(design), !design.printer.binds());
    let details = Details {
        title: &design.title,
        author: design.author.as_deref(),
        language: &book.language.tag,
        links: on_screen && plan.answers.is_none(),
        pdf_x: rules.pdf_x.then(|| design.year.unwrap_or(2000)),
        ..Details::default()
    };
    progress.start("pages", proof.all_pages());
    let writer = |ink| Writer::new(proof.style.fonts, &proof.album, printers::press(design, ink));
    let draw = |volume: &Volume| {
        let (mut writer, count) = (writer(design.ink), volume.leaves.len());
        let mut preflight = Preflight::new(design, count);
        let set = |number| {
            progress.step();
            plan.page(volume, number)
        };
        writer
            .add_pages(count, set, |number, survey| preflight.page(number, survey))
            .map_err(|(number, problem)| problem.within(format!("page {number}")))?;
        Ok::<_, Problem>(writer)
    };
    let ([booklet, answers, cover], mut extras) = (Printed::ENDINGS, Vec::new());
    let interior = draw(&plan.main)?;
    if design.booklet {
        extras.push((booklet, interior.booklet(&details)?));
    }
    let bookmarks = if on_screen { proof.contents() } else { &[] };
    let pdf = interior.into_file(&Details { bookmarks, ..details })?;
    if let Some(volume) = &plan.answers {
        extras.push((answers, draw(volume)?.into_file(&details)?));
    }
    if let Some(wrap) = &wrap {
        let mut writer = writer(Ink::Colour);
        writer
            .add_pages(1, |_| Ok(wrap.page.clone()), |_, survey| proof.check_cover(wrap, survey))
            .map_err(|(_, problem)| problem.within("the cover"))?;
        extras.push((
            cover,
            writer.into_file(&Details { bleed: rules.case.wrap * INCH, ..details })?,
        ));
    }
    let of_book = |problem: Problem| problem.within(book.source.name());
    let notes = wrap.and_then(|wrap| wrap.blank_spine).map(of_book).into_iter().collect();
    let warning = printers::spine::unguarded(design, pages).map(|problem| design.locate(problem));
    let (spine, warnings) = (spine.map(f64::from), warning.into_iter().collect());
    Ok(Printed { pdf, extras, records: plan.records(), pages, spine, notes, warnings })
}
