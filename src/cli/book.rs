//! `puzzlefolio book`: from a book file, or from flags alone.

use super::request::{self, RequestFlags};
use super::terminal::{self, Bar};
use puzzlefolio::book::{self, Printed};
use puzzlefolio::build::BookReport;
use puzzlefolio::build::output;
use puzzlefolio::catalog::{Catalog, lock::Lock};
use puzzlefolio::games;
use puzzlefolio::kit::Purpose;
use puzzlefolio::problem::{Problem, Problems, Source, counted, shown};
use puzzlefolio::project::{BookFile, LOOSE, MAX_COUNT, Project, is_published};
use std::path::{Path, PathBuf};

/// Build one book, from a file or from flags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlefolio book content/books/volume-1.toml
  puzzlefolio book --game pipes --difficulty hard --count 100 --out pipes.pdf")]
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
    /// How many puzzles [default: 24]
    #[arg(long, short = 'n', value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT as i64))]
    count: Option<u32>,
    /// How many to a page [default: as many as fit]
    #[arg(long, value_name = "N")]
    per_page: Option<u32>,
    /// The title [default: the game's name]
    #[arg(long)]
    title: Option<String>,
    /// The page size: a4, letter, 6x9, 148x210mm…
    #[arg(long)]
    trim: Option<String>,
    /// home, kdp, ingram or lulu
    #[arg(long)]
    printer: Option<String>,
    /// black or colour
    #[arg(long)]
    ink: Option<String>,
    /// Larger cells and type
    #[arg(long)]
    large_print: bool,
    /// en, es, fr or de
    #[arg(long)]
    language: Option<String>,
}

impl Book {
    pub fn run(self) -> Result<(), Problems> {
        let is_pdf =
            |out: &&PathBuf| out.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        if let Some(out) = self.out.as_ref().filter(|out| !is_pdf(out)) {
            let message = format!("--out {} does not end in .pdf", out.display());
            return Err(Problem::new(message).hint("name the file to write").into());
        }
        self.out.as_deref().map_or(Ok(()), keep_private)?;
        let (printed, out) = match &self.file {
            Some(file) => self.print_file(file)?,
            None => (self.print_flags()?, self.out.clone().unwrap_or_default()),
        };
        let stem = out.file_stem().unwrap_or_default().to_string_lossy();
        let mut files: Vec<_> =
            printed.files(&stem).map(|(name, bytes)| (out.with_file_name(name), bytes)).collect();
        files[0].0.clone_from(&out);
        let folder = out.parent().filter(|it| *it != "").unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
        let _turn = output::take_turn(folder)?;
        output::replace(&files)?;
        announce(&BookReport::new(out, &printed));
        Ok(())
    }

    fn print_file(&self, file: &Path) -> Result<(Printed, PathBuf), Problems> {
        let real = file.canonicalize().map_err(|error| Problem::io("read", file, &error))?;
        let folder = real.parent().unwrap_or(&real);
        let root = self.root.as_deref().or(Project::find(folder));
        let project = root.map(Project::load).transpose()?;
        let config = project.as_ref().map(|project| &project.config);
        let mut shelf = project.iter().flat_map(|project| &project.books);
        let book = match shelf.find(|it| it.source.path().canonicalize().is_ok_and(|it| it == real))
        {
            Some(shelved) => shelved.clone(),
            None => BookFile::read(&real, LOOSE, config)?,
        };
        let pdf = format!("{}.pdf", book.name);
        let (lock, out) = match &project {
            Some(project) => (project.lock(), project.root.join("output/books").join(pdf)),
            None => (folder.join(format!("{}.lock", book.original)), file.with_file_name(pdf)),
        };
        let _turn = output::take_turn(root.unwrap_or(folder))?;
        let asked = project.iter().flat_map(Project::orders).chain(book.orders());
        let seed = config.and_then(|it| it.seed.as_deref());
        // Outside a project, a book's own seed is the whole of it.
        let seed = seed.or((project.is_none() && book.has_seed()).then_some(""));
        let mut catalog = Catalog::new(Lock::read(&lock)?, seed, asked)?;
        let bar = Bar::new();
        if project.is_none() {
            catalog.lock_flag = format!(" --file {}", shown(&lock));
        }
        catalog.today = Some(super::project::today());
        catalog.hold_dates(&book)?;
        catalog.fill(&book.needs(config)?.iter().collect::<Vec<_>>(), &bar)?;
        let base_url = config.and_then(|config| config.base_url.as_deref());
        let printed = book::print(&book, &catalog, base_url, &bar)?;
        catalog.save(&lock)?;
        Ok((printed, self.out.clone().unwrap_or(out)))
    }

    /// Spells the flags out as a book file, so that one reader checks both.
    fn print_flags(&self) -> Result<Printed, Problems> {
        let Quick { game, count, per_page, title, trim, printer, ink, large_print, language } =
            &self.quick;
        let game = games::named(game.as_deref().unwrap_or_default())?;
        let request = self.request.recipe(game, Purpose::Paper)?.request;
        let words = puzzlefolio::words::Words::built_in(language.as_deref().unwrap_or("en"));
        let title = title.clone().or(Some(words.of(game.name(), "name").to_owned()));
        let mut text = format!("large_print = {large_print}\n");
        let mut set = |key: &str, value: Option<String>| {
            text.extend(value.map(|value| format!("{key} = {}\n", toml::Value::from(value))));
        };
        let design = [("title", &title), ("trim", trim), ("printer", printer), ("ink", ink)];
        for (key, value) in design.into_iter().chain([("language", language)]) {
            set(key, value.clone());
        }
        set("[[chapter]]\ngame", Some(game.name().into()));
        set("difficulty", Some(request.level.name.into()));
        set("size", request.size.map(|size| size.to_string()));
        set("count", Some(count.unwrap_or(24).to_string()));
        set("per_page", per_page.map(|count| count.to_string()));
        request.settings.into_iter().for_each(|(key, value)| set(key, Some(value)));
        let book = BookFile::from_source(Source::new("command line", text))?;
        let mut catalog =
            Catalog::new(Lock::default(), Some(&self.request.seed()?), book.orders())?;
        let bar = Bar::new();
        catalog.fill(&book.orders().collect::<Vec<_>>(), &bar)?;
        book::print(&book, &catalog, None, &bar)
    }
}

/// A book's records hold its answers, and are written beside it.
fn keep_private(out: &Path) -> Result<(), Problem> {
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
