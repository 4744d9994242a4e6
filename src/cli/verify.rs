//! `puzzlefolio verify`.

use super::lines::Batches;
use super::terminal::{self, Bar};
use puzzlefolio::catalog::Progress;
use puzzlefolio::games;
use puzzlefolio::parallel;
use puzzlefolio::problem::{Place, Problem, Problems, counted};
use std::path::PathBuf;

/// Replay each record's answer through its game's win condition
#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzlefolio verify output/books/volume-1.jsonl")]
pub struct Verify {
    /// One record a line [default: standard input]
    file: Option<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<(), Problems> {
        let (mut batches, bar) = (Batches::open(self.file.as_deref())?, Bar::new());
        let (mut problems, mut count) = (Problems::default(), 0);
        while let Some(batch) = batches.next()? {
            let lines: Vec<_> = batch.data_lines().collect();
            bar.start("verifying", lines.len());
            let fault = |(line, place): &(&str, Place)| {
                bar.step();
                Some(games::verify_record(line).err()?.at(place))
            };
            problems.0.extend(parallel::map(&lines, fault).into_iter().flatten());
            count += lines.len();
        }
        drop(bar);
        if count == 0 {
            return Err(Problem::new("there are no records to verify")
                .hint("`generate --format json` and `solve` print them")
                .into());
        }
        problems.or(())?;
        terminal::say(format!("verified {}: every answer wins", counted(count, "record")));
        Ok(())
    }
}
