//! `build` and `check`: load and check everything, render, and only then write.

mod options;
mod orders;
pub mod output;
mod report;
mod serve;

pub use options::{Only, Options};
pub use orders::{open_catalog, orders};
pub use report::{BookReport, Report};
pub use serve::{Event, Server};

use crate::book;
use crate::catalog::Progress;
use crate::problem::Problems;
use crate::project::{BookFile, Project};
use crate::site::{Site, address, content::Content, routes::Body};
use orders::needs;
use output::Folder;
use rayon::prelude::*;
use std::path::Path;

/// Builds the project in `root`, and adds any new puzzles to its lock.
pub fn build(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    let _turn = output::take_turn(root)?;
    run(root, options, true, progress)
}

/// Does all that [`build`] does, but writes nothing.
pub fn check(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    run(root, options, false, progress)
}

fn run(
    root: &Path,
    options: &Options,
    write: bool,
    progress: &dyn Progress,
) -> Result<Report, Problems> {
    let with_site = options.only != Some(Only::Books);
    let with_books = options.only != Some(Only::Site) && !(options.drafts && with_site);
    let output = options.output.clone().unwrap_or_else(|| root.join("output"));
    let site_path = output.join(if options.drafts { "preview" } else { "site" });
    let books_path = output.join(if options.drafts { "preview-books" } else { "books" });
    let open = |path, wanted: bool| (write && wanted).then(|| Folder::open(path, root)).transpose();
    let (site_folder, books_folder) =
        (open(&site_path, with_site)?, open(&books_path, with_books)?);

    let (project, content) = read(root, options, with_site)?;
    let today = project.config.now.today;
    let wanted = |book: &&BookFile| with_books || book.publish;
    let books = needs(&project, project.books.iter().filter(wanted))?;
    let mut catalog = open_catalog(&project)?;
    (catalog.frozen, catalog.today) = (options.locked, Some(today));
    Problems::gather(project.books.iter().filter(wanted).map(|book| catalog.hold_dates(book)))?;
    let site;
    let (project, catalog, site) = match content {
        Some(content) => {
            site = Site::load(project, content, catalog, &books, today, progress)?;
            (&site.project, &site.catalog, Some(&site))
        }
        None => {
            catalog.fill(&books.iter().collect::<Vec<_>>(), progress)?;
            (&project, &catalog, None)
        }
    };

    let mut report = Report { generated: catalog.generated, ..Report::default() };
    report.warnings.extend(catalog.withdrawn());
    let base_url = project.config.base_url.as_deref();
    Problems::gather(project.books.iter().filter(wanted).map(|book| {
        let printed = book::print(book, catalog, base_url, progress)?;
        if let Some(folder) = site_folder.as_ref().filter(|_| book.publish) {
            folder.put(&address::book(book, "pdf"), &printed.pdf)?;
        }
        if let Some(folder) = &books_folder {
            printed.files(&book.name).try_for_each(|(name, it)| folder.put(&name, it))?;
        }
        let path = books_path.join(format!("{}.pdf", book.name));
        report.books.extend(with_books.then(|| BookReport::new(path, &printed)));
        Ok::<_, Problems>(())
    }))?;
    if let Some(site) = site {
        render(site, site_folder.as_ref(), progress)?;
        report.site = Some((site_path, site.routes.len()));
        report.warnings.extend(site.warnings());
    }

    // The lock goes first: nothing may be published that it does not hold.
    if write && !options.drafts {
        catalog.save(&project.lock())?;
    }
    for folder in [site_folder, books_folder].into_iter().flatten() {
        report.written += folder.commit()?;
    }
    Ok(report)
}

/// Reads the config, the books and the pages, so that the faults of all are reported together.
fn read(
    root: &Path,
    options: &Options,
    pages: bool,
) -> Result<(Project, Option<Content>), Problems> {
    let mut project = Project::open(root, options.when).map_err(|mut problems| {
        if pages {
            problems.add(Content::faults(root, options.drafts));
        }
        problems
    })?;
    project.config.base_url = options.base_url.clone().or(project.config.base_url);
    let read =
        || Content::read(&project, project.config.now.today, options.drafts, &Default::default());
    let content = pages.then(read).transpose()?;
    Ok((project, content))
}

fn render(site: &Site, folder: Option<&Folder>, progress: &dyn Progress) -> Result<(), Problems> {
    let routes: Vec<_> = site.routes.iter().collect();
    progress.start("pages", routes.len());
    let file = |&(address, route): &(&str, _)| {
        progress.step();
        match (site.render(address, route)?, folder) {
            (Body::Bytes(bytes), Some(folder)) => folder.put(address, &bytes),
            (Body::File(path), Some(folder)) => folder.copy(address, path),
            (Body::Book(_), _) | (_, None) => Ok(()),
        }
    };
    Ok(routes.par_iter().try_for_each(file)?)
}
