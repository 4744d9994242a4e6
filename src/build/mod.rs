//! `build` and `check`: load and check everything, render, and only then write.

mod book_job;
mod loaded;
mod options;
mod orders;
pub mod output;
mod outputs;
mod receipt;
mod report;
mod seed;
mod serve;

pub use book_job::BookJob;
pub use options::{Only, Options};
pub use orders::{open_catalog, orders, orders_to_keep, save_lock};
pub use report::{BookReport, Report};
pub use serve::{Event, Server};

use crate::catalog::Progress;
use crate::problem::Problems;
use loaded::{Loaded, Sources};
use outputs::{Outputs, Places, Run};
use receipt::Clerk;
use std::path::Path;

/// Builds the project in `root`, and adds any new puzzles to its lock.
pub fn build(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    let _turn = output::take_turn(root)?;
    let places = Places::new(root, options);
    let mut clerk = Clerk::start(root, &places);
    let sources = Sources::read(root, options)?;
    let guard = sources.guard();
    let mut outputs = Outputs::open(places, options, Run::Build, &guard)?;
    if let Some(unchanged) = clerk.compare(&sources, options, &outputs) {
        return Ok(unchanged);
    }

    let loaded = sources.fill(options, progress)?;
    let (project, catalog) = (loaded.project(), loaded.catalog());
    let lost_lock = seed::check_lock(project, catalog, options, &outputs)?;
    let mut report = make(&loaded, options, &mut outputs, progress)?;

    // The lock goes first: nothing may be published that it does not hold.
    clerk.check_lock();
    if !options.drafts {
        save_lock(catalog, &project.lock())?;
    }
    outputs.commit(&mut report)?;
    clerk.finish(&outputs, &report)?;
    let report = report.after(catalog.notes(false), lost_lock);
    // Freeing a large site takes a while, which a command that is about to end need not wait for.
    rayon::spawn(move || drop(loaded));
    Ok(report)
}

/// Does all that [`build`] does, but writes nothing.
pub fn check(root: &Path, options: &Options, progress: &dyn Progress) -> Result<Report, Problems> {
    let sources = Sources::read(root, options)?;
    let guard = sources.guard();
    let mut outputs = Outputs::open(Places::new(root, options), options, Run::Check, &guard)?;
    let loaded = sources.fill(options, progress)?;
    let lost_lock = seed::check_lock(loaded.project(), loaded.catalog(), options, &outputs)?;
    let report = make(&loaded, options, &mut outputs, progress)?;
    Ok(report.after(loaded.catalog().notes(true), lost_lock))
}

/// Makes the books and the site, and hands their files to `outputs`.
fn make(
    loaded: &Loaded,
    options: &Options,
    outputs: &mut Outputs,
    progress: &dyn Progress,
) -> Result<Report, Problems> {
    let (project, catalog) = (loaded.project(), loaded.catalog());
    let mut report = Report::of_puzzles(catalog);
    let books = options.books(project);
    Problems::gather(
        books.map(|book| outputs.add_book(book, project, catalog, progress, &mut report)),
    )?;
    if let Some(site) = loaded.site() {
        outputs.add_site(site, progress, &mut report)?;
    }
    Ok(report)
}
