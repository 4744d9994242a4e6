//! `puzzlefolio build` and `puzzlefolio check`.

use super::project::{self, Root};
use super::terminal::{self, Bar};
use puzzlefolio::build::{self, Only, Options};
use puzzlefolio::problem::{Problems, counted, shown};
use puzzlefolio::project::{LOCK, base_url};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Build {
    #[command(flatten)]
    root: Root,
    /// Where the site is published, in place of the config's base_url
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// The day to build for. Later posts are held back [default: today in the project's timezone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// Build only the site, or only the books
    #[arg(long, value_name = "PART", value_parser = ["site", "books"], ignore_case = true)]
    only: Option<String>,
    /// Include drafts and future posts, build into output/preview/, and lock nothing
    #[arg(long)]
    drafts: bool,
    /// Fail if the lock lacks a puzzle [default when CI is set and there is a lock]
    #[arg(long)]
    locked: bool,
    /// Allow dailies that have been played to be withdrawn or replaced
    #[arg(long)]
    past: bool,
    /// The folder to build into, in place of output/
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Build {
    fn options(self) -> Result<(PathBuf, Options), Problems> {
        let root = self.root.find()?;
        let off = |value: &std::ffi::OsString| {
            ["", "0", "false"].iter().any(|word| value.eq_ignore_ascii_case(word))
        };
        let in_ci = std::env::var_os("CI").is_some_and(|value| !off(&value));
        let base_url = self.base_url.as_deref().map(base_url).transpose();
        let options = Options {
            when: project::when(self.date.as_deref())?,
            base_url: base_url.map_err(|problem| problem.within("--base-url"))?,
            drafts: self.drafts,
            // A preview's boards are never locked, so they cannot be expected in the lock.
            locked: self.locked || (in_ci && !self.drafts && root.join(LOCK).exists()),
            only: self.only.map(|part| {
                if part.eq_ignore_ascii_case("site") { Only::Site } else { Only::Books }
            }),
            past: self.past,
            unattended: in_ci,
            output: self.output,
        };
        Ok((root, options))
    }

    pub fn build(self) -> Result<(), Problems> {
        let (root, options) = self.options()?;
        let report = build::build(&root, &options, &Bar::new())?;
        terminal::remark(&report.notes, &report.warnings);
        if let Some((path, files)) = &report.site {
            terminal::say(format!("{}: {}", shown(path), counted(*files, "file")));
        }
        report.books.iter().for_each(super::book::announce);
        let (generated, written) =
            (counted(report.generated, "puzzle"), counted(report.written, "file"));
        terminal::say(format!("generated {generated}, wrote {written}"));
        Ok(())
    }

    pub fn check(self) -> Result<(), Problems> {
        let (root, options) = self.options()?;
        let report = build::check(&root, &options, &Bar::new())?;
        terminal::remark(&report.notes, &report.warnings);
        let files = counted(report.site.map_or(0, |(_, files)| files), "file");
        terminal::say(format!(
            "checked {files} and {}: all is well",
            counted(report.books.len(), "book")
        ));
        Ok(())
    }
}
