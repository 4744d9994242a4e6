//! `puzzlefolio export`.

use super::mark;
use super::terminal::{self, Bar};
use puzzlefolio::book;
use puzzlefolio::build::BookJob;
use puzzlefolio::problem::{Problem, Problems, counted, shown};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Write a book's puzzles, answers, front cover and pages as pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlefolio export content/books/volume-1.toml --out pictures
  puzzlefolio export content/books/volume-1.toml --out listing --dpi 150 --pages 1-6,40")]
pub struct Export {
    /// A book file. It has the same puzzles as its PDF
    #[arg(value_name = "BOOK.toml")]
    file: PathBuf,
    /// The folder for puzzles/, answers/, pages/ and cover-front.jpg
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Pixels to an inch
    #[arg(long, value_name = "N", default_value_t = 300)]
    #[arg(value_parser = clap::value_parser!(u16).range(20..=1200))]
    dpi: u16,
    /// Which pages to draw, such as 1-6 or 3,8-9 [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = pages)]
    pages: Vec<RangeInclusive<usize>>,
    /// The project [default: the nearest folder above the file with a puzzlefolio.toml]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

fn pages(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse()) {
        [Ok(first @ 1..), Ok(last)] if first <= last => Ok(first..=last),
        _ => Err("write a page, or the first and the last, such as 1-6"),
    }
}

impl Export {
    pub fn run(self) -> Result<(), Problems> {
        super::book::keep_private(&self.out.join("answers"))?;
        let mut job = BookJob::open(&self.file, self.root.as_deref(), super::project::now())?;
        let bar = Bar::new();
        job.fill(&bar)?;
        // No picture may be of a puzzle that the lock does not hold.
        job.save_lock()?;
        let guard = job.guard();
        let (puzzles, pages) =
            book::with_proof(&job.book, &job.catalog, job.base_url(), |proof| {
                let pages = self.chosen(proof.all_pages())?;
                proof.export(&pages, self.dpi, &bar, |name, mut bytes| {
                    let path = self.out.join(name);
                    refuse_stranger(&path)?;
                    mark::add(&mut bytes);
                    guard.write(&path, &bytes)
                })?;
                Ok((proof.count(), pages.len()))
            })?;
        drop(bar);
        let (what, pages) = (counted(puzzles, "puzzle"), counted(pages, "page"));
        terminal::say(format!(
            "wrote {what} with answers, {pages} and the front cover to {}",
            shown(&self.out)
        ));
        terminal::remark(&[], &Vec::from_iter(left_over(&self.out, puzzles)));
        Ok(())
    }

    fn chosen(&self, count: usize) -> Result<Vec<usize>, Problem> {
        if let Some(beyond) = self.pages.iter().find(|range| *range.start() > count) {
            let fault = format!("--pages asks for page {}, and there are {count}", beyond.start());
            return Err(Problem::new(fault));
        }
        let is_chosen = |page: &usize| {
            self.pages.is_empty() || self.pages.iter().any(|range| range.contains(page))
        };
        Ok((1..=count).filter(is_chosen).collect())
    }
}

fn refuse_stranger(path: &Path) -> Result<(), Problem> {
    if !path.is_file() || mark::is_on(path) {
        return Ok(());
    }
    let fault = format!("{} would be written over, and puzzlefolio did not make it", shown(path));
    Err(Problem::new(fault).hint("move or delete that file, or choose another folder with --out"))
}

/// The folder is the author's, so what a longer book left there is named and not removed.
fn left_over(out: &Path, puzzles: usize) -> Option<Problem> {
    let next = out.join(format!("puzzles/{}.svg", puzzles + 1));
    next.exists().then(|| {
        Problem::new(format!("{} and the files after it are not of this book", shown(&next)))
            .hint("delete them, or export to an empty folder")
    })
}
