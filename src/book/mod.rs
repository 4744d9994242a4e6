//! Sets a book: gathers its puzzles, plans its pages, draws and preflights them, and wraps them in
//! a cover. It knows no particular game.

mod covers;
mod parts;
mod printers;
mod puzzles;
#[cfg(test)]
mod tests;
mod text;

use crate::catalog::{Catalog, Progress, find_picture};
use crate::pdf::{Album, Details, Fonts, OwnFonts, Writer};
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Printer};
use parts::manuscript::Manuscript;
use parts::plan::{Plan, Volume};
use printers::preflight::{self, Preflight};
use text::style::Style;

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
}

impl Printed {
    /// Its files under the name `stem`, the interior first.
    pub fn files<'a>(&'a self, stem: &'a str) -> impl Iterator<Item = (String, &'a [u8])> {
        let extras =
            self.extras.iter().map(move |(ending, pdf)| (format!("{stem}{ending}.pdf"), &pdf[..]));
        let records = (format!("{stem}.jsonl"), self.records.as_bytes());
        [(format!("{stem}.pdf"), &self.pdf[..]), records].into_iter().chain(extras)
    }
}

/// Sets `book`, checks its keys and preflights it. The catalog has filled what its chapters and
/// the embeds of its introduction ask for. With a `base_url`, puzzles can carry QR codes.
pub fn print(
    book: &BookFile,
    catalog: &Catalog,
    base_url: Option<&str>,
    progress: &dyn Progress,
) -> Result<Printed, Problems> {
    let locate = |problems: Problems| {
        Problems(problems.0.into_iter().map(|problem| book.design.locate(problem)).collect())
    };
    let manuscript = Manuscript::gather(book, catalog, base_url);
    manuscript.and_then(|manuscript| press(&manuscript, progress)).map_err(locate)
}

fn press(manuscript: &Manuscript, progress: &dyn Progress) -> Result<Printed, Problems> {
    let (book, design) = (manuscript.book, &manuscript.book.design);
    printers::check(design)?;
    let fonts = Fonts::new(OwnFonts {
        regular: design.font.as_deref(),
        bold: design.bold_font.as_deref(),
        italic: design.italic_font.as_deref(),
    })?;
    preflight::check_letters(manuscript, &fonts)?;
    let album = album(manuscript.catalog);
    let style = Style::new(design, &fonts, &book.language.words);
    let plan = Plan::settle(manuscript, &style)?;
    let pages = plan.main.leaves.len();
    preflight::check_count(design, pages)?;
    let spine = printers::spine(design, pages)?;

    let at_home = design.printer == Printer::Home;
    let details = Details {
        title: &design.title,
        author: design.author.as_deref(),
        language: &book.language.tag,
        links: at_home && plan.answers.is_none(),
        pdf_x: printers::rules(design).pdf_x.then(|| design.year.unwrap_or(2000)),
        ..Details::default()
    };
    progress.start("pages", pages + plan.answers.as_ref().map_or(0, |it| it.leaves.len()));
    let write = |volume: &Volume| {
        let mut writer = Writer::new(&fonts, &album, printers::press(design, design.ink));
        let mut preflight = Preflight::new(design, volume.leaves.len());
        let set = |number| {
            progress.step();
            plan.page(volume, number)
        };
        writer
            .add_pages(volume.leaves.len(), set, |number, ink| preflight.page(number, ink))
            .map_err(|(number, problem)| problem.within(format!("page {number}")))?;
        let bookmarks = if at_home { &volume.bookmarks[..] } else { &[] };
        Ok::<_, Problem>((writer.file(&Details { bookmarks, ..details })?, writer))
    };
    let (pdf, writer) = write(&plan.main)?;
    let mut extras = Vec::new();
    if design.booklet {
        extras.push(("-booklet", writer.booklet(&details)?));
    }
    if let Some(answers) = &plan.answers {
        extras.push(("-answers", write(answers)?.0));
    }
    if let Some(spine) = spine {
        let cover = covers::print(manuscript, &style, &album, (pages, spine), &details);
        extras.push(("-cover", cover.map_err(|problem| problem.within("the cover"))?));
    }
    Ok(Printed { pdf, extras, records: plan.records(), pages, spine: spine.map(f64::from) })
}

/// The pictures that boards show: the authors' own, and the games' built-in ones.
fn album(catalog: &Catalog) -> Album<'_> {
    Album::new(|name| find_picture(name, catalog.own_pictures()))
}
