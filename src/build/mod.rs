//! `build` and `check`: load and check everything, render, and only then write.

mod book_job;
mod loaded;
mod options;
mod orders;
pub mod output;
mod outputs;
mod report;
mod seed;
mod serve;

pub use book_job::BookJob;
pub use options::{Only, Options};
pub use orders::{open_catalog, orders, orders_to_keep};
pub use report::{BookReport, Report};
pub use serve::{Event, Server};

use crate::catalog::Progress;
use crate::problem::Problems;
use loaded::Sources;
use outputs::{Outputs, Run};
use std::path::Path;

/// Builds the project in `root`, and adds any new puzzles to its lock.
pub fn build(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    let _turn = output::take_turn(root)?;
    steps(root, options, Run::Build, progress)
}

/// Does all that [`build`] does, but writes nothing.
pub fn check(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    steps(root, options, Run::Check, progress)
}

fn steps(
    root: &Path,
    options: &Options,
    run: Run,
    progress: &dyn Progress,
) -> Result<Report, Problems> {
    let sources = Sources::read(root, options)?;
    let guard = sources.guard();
    let mut outputs = Outputs::open(&sources.project, options, run, &guard)?;

    let loaded = sources.fill(options, progress)?;
    let (project, catalog) = (loaded.project(), loaded.catalog());
    let mut report = Report::of_puzzles(catalog, run == Run::Check);
    report.warnings.extend(seed::check_lock(project, catalog, options, &outputs)?);

    let books = options.books(project);
    Problems::gather(
        books.map(|book| outputs.add_book(book, project, catalog, progress, &mut report)),
    )?;
    if let Some(site) = loaded.site() {
        outputs.add_site(site, progress, &mut report)?;
    }

    if run == Run::Build {
        // The lock goes first: nothing may be published that it does not hold.
        if !options.drafts {
            catalog.save(&project.lock())?;
        }
        outputs.commit(&mut report)?;
    }
    Ok(report)
}
