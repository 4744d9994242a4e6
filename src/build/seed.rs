//! Stops a project that has neither a seed nor a lock from replacing what it has published.

use super::{Options, outputs::Outputs};
use crate::catalog::Catalog;
use crate::problem::{Problem, shown};
use crate::project::{Order, Project};
use std::path::{Path, PathBuf};

/// Checks a build whose lock may have been lost. With a seed that is only worth a warning, since
/// the same release makes the same puzzles again.
pub(super) fn check_lock(
    project: &Project,
    catalog: &Catalog,
    options: &Options,
    outputs: &Outputs,
) -> Result<Option<Problem>, Problem> {
    if options.drafts {
        return Ok(None);
    }
    let lock = project.lock();
    let earlier = |order: &Order| outputs.earlier(project, order);
    check_seed(catalog, &lock, earlier)?;
    if options.unattended {
        check_seed_is_kept(catalog, &lock)?;
    }
    let is_lost = !lock.exists() && project.orders().find_map(earlier).is_some();
    Ok(is_lost.then(|| {
        Problem::new(format!("{} was missing, so every puzzle has been made again", shown(&lock)))
            .hint(
                "another release may make other puzzles from one seed: restore the lock if you can",
            )
    }))
}

/// Refuses puzzles from a new seed, where `earlier` finds an output that holds their forerunners.
pub(super) fn check_seed(
    catalog: &Catalog,
    lock: &Path,
    earlier: impl Fn(&Order) -> Option<PathBuf>,
) -> Result<(), Problem> {
    let Some(output) = catalog.newly_seeded().find_map(earlier) else { return Ok(()) };
    let (lock, output) = (shown(lock), shown(&output));
    let message = format!(
        "the puzzles in {output} would be replaced: there is no `seed`, and {lock} is missing or \
         has lost its own"
    );
    Err(Problem::new(message)
        .hint(format!("restore {lock}; or, to start afresh, delete the earlier output")))
}

/// Refuses puzzles from a new seed in a run that keeps no lock, since each such run would publish
/// other ones.
fn check_seed_is_kept(catalog: &Catalog, lock: &Path) -> Result<(), Problem> {
    if catalog.newly_seeded().next().is_none() {
        return Ok(());
    }
    let lock = shown(lock);
    Err(Problem::new(format!(
        "with no `seed` and no {lock}, each run in CI would publish other puzzles"
    ))
    .hint(format!("run `puzzlefolio build` outside CI, and commit {lock}")))
}
