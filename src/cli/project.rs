//! Finds the project that a command is about.

use jiff::{Timestamp, civil::Date};
use puzzlefolio::problem::{Problem, shown};
use puzzlefolio::project::{self, CONFIG, Project, When};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Root {
    /// The project [default: the nearest folder with a puzzlefolio.toml]
    #[arg(long, value_name = "DIR", global = true)]
    root: Option<PathBuf>,
}

impl Root {
    pub fn find(&self) -> Result<PathBuf, Problem> {
        let start = self.root.as_deref().unwrap_or(Path::new("."));
        let start = start.canonicalize().map_err(|error| Problem::io("read", start, &error))?;
        let found = Project::find(&start).filter(|found| self.root.is_none() || *found == start);
        let above = if self.root.is_none() { ", or above it" } else { "" };
        found.map(Path::to_owned).ok_or_else(|| {
            Problem::new(format!("there is no {CONFIG} in {}{above}", shown(&start)))
                .hint("`puzzlefolio init` starts a project, and --root DIR names one")
        })
    }
}

/// The date that a flag gives.
pub fn date(flag: &str, text: Option<&str>) -> Result<Option<Date>, Problem> {
    text.map(project::fields::date).transpose().map_err(|problem| problem.within(flag))
}

/// The day that `--date` gives, or else what the clock says.
pub fn when(flag: Option<&str>) -> Result<When, Problem> {
    Ok(date("--date", flag)?.map_or_else(now, When::Day))
}

/// What the clock says.
pub fn now() -> When {
    When::Instant(Timestamp::now())
}
