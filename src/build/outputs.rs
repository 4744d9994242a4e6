//! The two folders of a build: the site's and the books'.

use super::output::{Batch, Folder, Guard, Unlisted, beside, resolve};
use super::{BookReport, Options, Report};
use crate::book;
use crate::catalog::{Catalog, Progress};
use crate::problem::{Problem, Problems, counted, shown};
use crate::project::{BookFile, Order, Project};
use crate::site::{self, Site, routes::Body};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

/// Whether a run writes what it makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    Build,
    Check,
}

/// Where a build writes.
pub(super) struct Places {
    /// It holds the others.
    pub folder: PathBuf,
    pub site: PathBuf,
    pub books: PathBuf,
    pub receipt: PathBuf,
}

impl Places {
    pub fn new(root: &Path, options: &Options) -> Self {
        let folder = options.output.clone().unwrap_or_else(|| resolve(root).join("output"));
        let site = folder.join(if options.drafts { "preview" } else { "site" });
        let books = folder.join(if options.drafts { "preview-books" } else { "books" });
        let receipt = beside(if options.with_site() { &site } else { &books }, "receipt");
        Self { folder, site, books, receipt }
    }
}

pub(super) struct Outputs<'a> {
    pub places: Places,
    guard: &'a Guard,
    /// Each is `None` if that half is not being built.
    site: Option<Folder<'a>>,
    books: Option<Folder<'a>>,
    /// What the books would have beside them under other settings, such as a cover.
    unmade: Vec<PathBuf>,
}

impl<'a> Outputs<'a> {
    pub fn open(
        places: Places,
        options: &Options,
        run: Run,
        guard: &'a Guard,
    ) -> Result<Self, Problem> {
        let open = |path| match run {
            Run::Build => Folder::open(path, guard),
            Run::Check => Folder::rehearse(path, guard),
        };
        let site = options.with_site().then(|| open(&places.site)).transpose()?;
        let books = options.with_books().then(|| open(&places.books)).transpose()?;
        Ok(Self { places, guard, site, books, unmade: Vec::new() })
    }

    /// Where an earlier build has left puzzles in the place of those of `order`, if it has.
    pub fn earlier(&self, project: &Project, order: &Order) -> Option<PathBuf> {
        let has_it = |book: &&BookFile| book.orders().any(|own| own.name == order.name);
        let path = match project.books.iter().find(has_it) {
            Some(book) => self.places.books.join(format!("{}.pdf", book.name)),
            None => self.places.site.join(order.recipe.game.name()),
        };
        path.exists().then_some(path)
    }

    pub fn add_book(
        &mut self,
        book: &BookFile,
        project: &Project,
        catalog: &Catalog,
        progress: &dyn Progress,
        report: &mut Report,
    ) -> Result<(), Problems> {
        let printed = book::print(book, catalog, project.config.base_url.as_deref(), progress)?;
        report.notes.extend(printed.notes.iter().cloned());
        report.warnings.extend(printed.warnings.iter().cloned());
        let at_book = |problem: Problem| problem.at(&book.source.whole());
        if let Some(folder) = self.site.as_ref().filter(|_| book.publish) {
            for (address, pdf) in site::downloads(book, &printed) {
                folder.put(&address, pdf).map_err(at_book)?;
            }
        }
        let Some(folder) = &self.books else { return Ok(()) };
        for (name, bytes) in printed.files(&book.name) {
            folder.put(&name, bytes).map_err(at_book)?;
        }
        let path = |ending: &str| self.places.books.join(format!("{}{ending}.pdf", book.name));
        let made = BookReport::new(path(""), &printed);
        let unmade =
            book::Printed::ENDINGS.into_iter().filter(|ending| !made.extras.contains(ending));
        self.unmade.extend(unmade.map(path));
        report.books.push(made);
        Ok(())
    }

    pub fn add_site(
        &self,
        site: &Site,
        progress: &dyn Progress,
        report: &mut Report,
    ) -> Result<(), Problem> {
        let Some(folder) = &self.site else { return Ok(()) };
        let routes: Vec<_> = site.routes.iter().collect();
        progress.start("pages", routes.len());
        let new_batch = || Batch::new(folder);
        let batches = routes.par_iter().try_fold(new_batch, |mut batch, &(address, route)| {
            progress.step();
            match site.render(address, route)? {
                Body::Bytes(bytes) => batch.put(address, bytes)?,
                Body::File(path) => folder.copy(address, path)?,
                Body::Book(_) => {}
            }
            Ok::<_, Problem>(batch)
        });
        batches.try_for_each(|batch| batch?.write())?;
        report.site = Some((self.places.site.clone(), routes.len()));
        report.notes.extend(site.content.notes());
        report.warnings.extend(site.warnings());
        Ok(())
    }

    /// A number that changes with any file in either folder.
    pub fn digest(&self) -> u64 {
        let folders = [&self.site, &self.books].into_iter().flatten();
        folders.map(Folder::digest).fold(0, |all, one| all.rotate_left(1) ^ one)
    }

    /// Moves all that has been made into place, and clears away what has been withdrawn.
    pub fn commit(&mut self, report: &mut Report) -> Result<(), Problem> {
        if let Some(site) = &mut self.site {
            report.written += site.commit(Unlisted::Remove)?;
            report.warnings.extend(strangers(site, &self.places.site));
        }
        if let Some(books) = &mut self.books {
            report.written += books.commit(Unlisted::Keep)?;
        }
        self.unmade.iter().try_for_each(|path| self.guard.retire(path))
    }
}

/// A warning of the files that will be uploaded with the site, though the project does not make them.
fn strangers(site: &Folder, path: &Path) -> Option<Problem> {
    const MOST_NAMED: usize = 10;
    let names = site.strangers();
    let mut named: Vec<_> = names.iter().take(MOST_NAMED).map(String::as_str).collect();
    named.extend((names.len() > MOST_NAMED).then_some("…"));
    let (count, named) = (counted(names.len(), "file"), named.join(", "));
    let message = format!("{} holds {count} that this build did not make: {named}", shown(path));
    let hint = "delete what should not be published, and move the rest to static/";
    (!names.is_empty()).then(|| Problem::new(message).hint(hint))
}
