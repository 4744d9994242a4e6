//! `puzzlefolio lock`.

use super::project::{self, Root};
use super::terminal::{self, Bar};
use puzzlefolio::build::{self, output};
use puzzlefolio::catalog::{Catalog, lock};
use puzzlefolio::problem::{Problem, Problems, counted};
use puzzlefolio::project::Project;
use std::path::PathBuf;

/// Replace, rename or drop locked puzzles
#[derive(clap::Args)]
#[command(
    after_help = "A NAME is the first word of a line of the lock, such as pipes/hard, or the \
                        start of one, such as book/volume-1."
)]
pub struct Lock {
    #[command(subcommand)]
    change: Change,
    #[command(flatten)]
    root: Root,
    /// The lock of a book outside a project, in place of the project's
    #[arg(long, value_name = "FILE.lock", global = true, conflicts_with = "root")]
    file: Option<PathBuf>,
    /// Allow dailies that have been played to be replaced or dropped
    #[arg(long, global = true)]
    past: bool,
    /// The day to take for today [default: today in the project's timezone]
    #[arg(long, value_name = "YYYY-MM-DD", global = true)]
    date: Option<String>,
}

#[derive(clap::Subcommand)]
enum Change {
    /// Replace the puzzles under a name with what the project now asks for
    Refresh {
        #[arg(required_unless_present = "all")]
        name: Option<String>,
        /// Replace every puzzle
        #[arg(long, conflicts_with = "name")]
        all: bool,
        /// Replace only dailies, from this day on
        #[arg(long, value_name = "YYYY-MM-DD")]
        from: Option<String>,
    },
    /// Keep the puzzles of a book, chapter or collection that has been renamed
    Rename { old: String, new: String },
    /// Drop the puzzles that the project no longer asks for
    Prune,
}

impl Lock {
    pub fn run(self) -> Result<(), Problems> {
        let root = self.file.is_none().then(|| self.root.find()).transpose()?;
        let when = project::when(self.date.as_deref())?;
        let project = root.as_deref().map(|root| Project::open(root, when)).transpose()?;
        let path = self.file.or(project.as_ref().map(Project::lock)).unwrap_or_default();
        let real = path.canonicalize().map_err(|error| Problem::io("read", &path, &error))?;
        let _turn = output::take_turn(root.as_deref().or(real.parent()).unwrap_or(&real))?;
        let lock = lock::Lock::read(&path)?;
        let wanted = match (&project, &self.change) {
            (Some(project), Change::Refresh { .. }) => build::orders(project)?,
            (Some(project), Change::Prune) => build::orders_to_keep(project, &lock)?,
            _ => Vec::new(),
        };
        let wanted: Vec<_> = wanted.iter().collect();
        let mut catalog = match &project {
            Some(project) => build::open_catalog(project, lock, None)?,
            None => Catalog::new(lock, Some(""), [])?,
        };
        catalog.may_change_past = self.past;
        let done = match self.change {
            Change::Refresh { name, from, .. } => {
                let from = project::date("--from", from.as_deref())?;
                let dropped = catalog.release(name.as_deref(), from)?;
                catalog.refill(&wanted, &Bar::new())?;
                format!("dropped {}, generated {}", counted(dropped, "puzzle"), catalog.generated)
            }
            Change::Rename { old, new } => {
                format!("moved {}", counted(catalog.rename(&old, &new)?, "puzzle"))
            }
            // A book's own lock does not say what its book asks for now, so all of it stays.
            Change::Prune if project.is_none() => "dropped 0 puzzles".to_owned(),
            Change::Prune => format!("dropped {}", counted(catalog.prune(&wanted)?, "puzzle")),
        };
        build::save_lock(&catalog, &path)?;
        terminal::remark(&catalog.notes(false), &[]);
        terminal::say(done);
        Ok(())
    }
}
