//! `puzzlefolio book`: from a book file, or from flags alone.

use super::request::{self, RequestFlags};
use super::terminal::{self, Bar};
use puzzlefolio::book::{self, Printed};
use puzzlefolio::build::output::{self, Guard};
use puzzlefolio::build::{BookJob, BookReport};
use puzzlefolio::catalog::{Catalog, draw_seed, lock::Lock};
use puzzlefolio::games;
use puzzlefolio::kit::Purpose;
use puzzlefolio::problem::{Problem, Problems, Source, counted, shown};
use puzzlefolio::project::{BookFile, MAX_COUNT, Project, is_published};
use puzzlefolio::words::Words;
use std::fs::File;
use std::path::{Path, PathBuf};

/// Build one book, from a file or from flags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlefolio book content/books/volume-1.toml
  puzzlefolio book --game pipes --difficulty hard --count 100 --out pipes.pdf
  puzzlefolio book --game pipes --worksheet --copies 30 --out class.pdf")]
pub struct Book {
    /// A book file. It uses its project's lock or, outside a project, one beside it
    #[arg(value_name = "FILE.toml", required_unless_present = "game")]
    #[arg(conflicts_with_all = ["Quick", "difficulty", "size", "seed"])]
    file: Option<PathBuf>,
    /// The PDF to write. Its cover and records go beside it [default: in output/books/]
    #[arg(long, short, value_name = "X.pdf")]
    out: Option<PathBuf>,
    /// The project [default: the nearest folder above the file with a puzzlefolio.toml]
    #[arg(long, value_name = "DIR", requires = "file")]
    root: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Without a file")]
    quick: Quick,
    #[command(flatten)]
    request: RequestFlags,
}

#[derive(clap::Args)]
struct Quick {
    #[arg(long, short, requires = "out", help = format!("One of: {}", request::game_names()))]
    game: Option<String>,
    /// How many puzzles [default: 24, or 1 on each worksheet]
    #[arg(long, short = 'n', value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT as i64))]
    count: Option<u32>,
    /// How many to a page [default: as many as leave room for a pencil]
    #[arg(long, value_name = "N")]
    per_page: Option<u32>,
    /// The title [default: the game's name]
    #[arg(long)]
    title: Option<String>,
    /// The page size: a4, letter, 6x9, 148x210mm…
    #[arg(long)]
    trim: Option<String>,
    /// home, tablet, kdp, ingram or lulu
    #[arg(long)]
    printer: Option<String>,
    /// black or colour
    #[arg(long)]
    ink: Option<String>,
    /// Larger cells and type
    #[arg(long)]
    large_print: bool,
    /// Loose sheets with a line for the name and the instruction, and a key apart
    #[arg(long)]
    worksheet: bool,
    /// How many different worksheets
    #[arg(long, value_name = "N", requires = "worksheet")]
    copies: Option<u32>,
    /// modern, classic or playful
    #[arg(long)]
    style: Option<String>,
    /// en, es, fr or de
    #[arg(long)]
    language: Option<String>,
}

impl Book {
    pub fn run(self) -> Result<(), Problems> {
        let is_pdf = |out: &&PathBuf| {
            out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
        };
        if let Some(out) = self.out.as_ref().filter(|out| !is_pdf(out)) {
            let message = format!("--out {} does not end in .pdf", out.display());
            return Err(Problem::new(message).hint("name the file to write").into());
        }
        self.out.as_deref().map_or(Ok(()), keep_private)?;
        let Some(file) = &self.file else {
            let book = self.book_of_flags()?;
            let printed = self.print_unlocked(&book)?;
            return Ok(write(
                &printed,
                self.out.clone().unwrap_or_default(),
                &Guard::sparing(book.material()),
            )?);
        };
        let mut job = BookJob::open(file, self.root.as_deref(), super::project::now())?;
        book::check_length(&job.book)?;
        let bar = Bar::new();
        job.fill(&bar)?;
        let printed = book::print_to(scratch_file, &job.book, &job.catalog, job.base_url(), &bar)?;
        drop(bar);
        job.save_lock()?;
        terminal::remark(&job.catalog.notes(false), &job.catalog.warnings());
        Ok(write(&printed, self.out.unwrap_or_else(|| job.default_out()), &job.guard())?)
    }

    /// Spells the flags out as a book file, so that one reader checks both.
    fn book_of_flags(&self) -> Result<BookFile, Problems> {
        let quick = &self.quick;
        let game = games::named(quick.game.as_deref().unwrap_or_default())?;
        let recipe = self.request.recipe(game, Purpose::Paper)?;
        let words = Words::built_in(quick.language.as_deref().unwrap_or("en"));
        let name = words.of_variant(game.name(), recipe.plan.qualifier(), "name");
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let flag = |set: bool| set.then(|| "true".to_owned());
        let mut book = table([
            ("title", quick.title.clone().or(Some(name.to_owned()))),
            ("trim", quick.trim.clone()),
            ("printer", quick.printer.clone()),
            ("ink", quick.ink.clone()),
            ("style", quick.style.clone()),
            ("language", quick.language.clone()),
            ("large_print", flag(quick.large_print)),
            ("worksheet", flag(quick.worksheet)),
            ("copies", number(quick.copies)),
        ]);
        let request = recipe.request;
        let chapter = [
            ("game", Some(game.name().to_owned())),
            ("difficulty", Some(request.level.name.to_owned())),
            ("size", request.size.map(|size| size.to_string())),
            ("count", number(quick.count.or((!quick.worksheet).then_some(24)))),
            ("per_page", number(quick.per_page)),
        ];
        let settings = request.settings.into_iter().map(|(key, value)| (key, Some(value)));
        book.insert("chapter".into(), vec![table(chapter.into_iter().chain(settings))].into());
        BookFile::from_source(Source::new("command line", book.to_string()))
    }

    fn print_unlocked(&self, book: &BookFile) -> Result<Printed<File>, Problems> {
        book::check_length(book)?;
        let mut catalog =
            Catalog::new(Lock::default(), Some(&self.request.seed()?), book.orders())?;
        let bar = Bar::new();
        catalog.fill(&book.orders().collect::<Vec<_>>(), &bar)?;
        bar.aside(|| terminal::remark(&catalog.notes(false), &catalog.warnings()));
        book::print_to(scratch_file, book, &catalog, None, &bar)
    }
}

/// A file with no name, so that a long book need not be held in memory and nothing is left behind.
fn scratch_file() -> Result<File, Problem> {
    let path = std::env::temp_dir().join(format!("puzzlefolio-{}", draw_seed()?));
    let failure = |error| Problem::io("write", &path, &error);
    let file = File::create_new(&path).map_err(failure)?;
    std::fs::remove_file(&path).map_err(failure)?;
    Ok(file)
}

/// The settings that have a value.
fn table(settings: impl IntoIterator<Item = (&'static str, Option<String>)>) -> toml::Table {
    settings.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?.into()))).collect()
}

/// Writes a book's files with its interior at `out`, and removes any that it no longer has.
fn write(printed: &Printed<File>, out: PathBuf, guard: &Guard) -> Result<(), Problem> {
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    let mut files: Vec<_> = printed
        .files(&stem)
        .into_iter()
        .map(|(name, file)| (out.with_file_name(name), file))
        .collect();
    files[0].0.clone_from(&out);
    let folder = out.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
    let _turn = output::take_turn(folder)?;
    guard.replace(&files)?;
    let report = BookReport::new(out.clone(), printed);
    for ending in Printed::ENDINGS.iter().filter(|ending| !report.extras.contains(ending)) {
        guard.retire(&out.with_file_name(format!("{stem}{ending}.pdf")))?;
    }
    terminal::remark(&printed.notes, &printed.warnings);
    announce(&report);
    Ok(())
}

/// A book's records hold its answers, and are written beside it.
pub(super) fn keep_private(out: &Path) -> Result<(), Problem> {
    let out = output::resolve(out);
    if Project::find(&out).is_some_and(|root| is_published(&out, root)) {
        return Err(Problem::new(format!(
            "{} would be copied to the site, with its records",
            shown(&out)
        ))
        .hint("to offer a book on the site, set publish = true in its file"));
    }
    Ok(())
}

/// Names a book's files, with the page count and the spine, which decide whether its cover must be
/// uploaded again.
pub fn announce(BookReport { path, extras, pages, spine }: &BookReport) {
    let mut line = format!("{}: {}", shown(path), counted(*pages, "page"));
    line.extend(spine.map(|inches| format!(", spine {inches:.3} in ({:.1} mm)", inches * 25.4)));
    let stem = path.file_stem().unwrap_or_default().display();
    let extras: String = extras.iter().map(|ending| format!("{stem}{ending}.pdf, ")).collect();
    line += &format!("; beside it {extras}{stem}.jsonl");
    terminal::say(line);
}
