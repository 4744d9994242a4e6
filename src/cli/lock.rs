//! `puzzlefolio lock`.

use super::project::{self, Root};
use super::terminal::{self, Bar};
use puzzlefolio::build::{self, output};
use puzzlefolio::catalog::{Catalog, lock};
use puzzlefolio::problem::{Problem, Problems, counted};
use puzzlefolio::project::Project;
use std::path::PathBuf;

/// Change locked puzzles, which nothing else does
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
        let project = root.as_deref().map(project::open).transpose()?;
        let path = self.file.or(project.as_ref().map(Project::lock)).unwrap_or_default();
        let path = path.canonicalize().map_err(|error| Problem::io("read", &path, &error))?;
        let _turn = output::take_turn(path.parent().unwrap_or(&path))?;
        let mut catalog = match &project {
            Some(project) => build::open_catalog(project)?,
            None => Catalog::new(lock::Lock::read(&path)?, Some(""), [])?,
        };
        let orders = |drafts| {
            let asked = project.as_ref().map(|it| build::orders(it, drafts));
            asked.transpose().map(Option::unwrap_or_default)
        };
        let done = match self.change {
            Change::Refresh { name, from, .. } => {
                let dropped =
                    catalog.release(name.as_deref(), project::date("--from", from.as_deref())?)?;
                catalog.refill(&orders(false)?.iter().collect::<Vec<_>>(), &Bar::new())?;
                format!("dropped {}, generated {}", counted(dropped, "puzzle"), catalog.generated)
            }
            Change::Rename { old, new } => {
                format!("moved {}", counted(catalog.rename(&old, &new)?, "puzzle"))
            }
            Change::Prune => {
                let dropped = catalog.prune(&orders(true)?.iter().collect::<Vec<_>>());
                format!("dropped {}", counted(dropped, "puzzle"))
            }
        };
        catalog.save(&path)?;
        terminal::say(done);
        Ok(())
    }
}
