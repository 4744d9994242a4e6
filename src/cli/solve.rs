//! `puzzlefolio solve`.

use super::lines::Batches;
use super::terminal::{self, Bar};
use puzzlefolio::catalog::Progress;
use puzzlefolio::games;
use puzzlefolio::kit::AnyPuzzle;
use puzzlefolio::problem::{Place, Problem, Problems};
use rayon::prelude::*;
use std::path::PathBuf;

/// Solve codes, Net IDs or records, and print a record for each
#[derive(clap::Args)]
#[command(after_help = "A board with no solution gets \"answer\": null, and the exit status is 1.

Example:
  echo 2x2:3c48 | puzzlefolio solve")]
pub struct Solve {
    /// One puzzle a line [default: standard input]
    file: Option<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Problems> {
        let (mut batches, bar) = (Batches::open(self.file.as_deref())?, Bar::new());
        let mut problems = Problems::default();
        while let Some(batch) = batches.next()? {
            let lines: Vec<_> = batch.data_lines().collect();
            bar.start("solving", lines.len());
            let read =
                |(line, place): &(&str, Place)| games::read_line(line).map_err(|it| it.at(place));
            let puzzles = Problems::gather(lines.par_iter().map(read).collect::<Vec<_>>());
            let Some(puzzles) = problems.keep(puzzles) else { break };
            let solve = |(puzzle, (_, place)): (Box<dyn AnyPuzzle>, &(&str, Place))| {
                bar.step();
                match puzzle.solve() {
                    Ok(Some(solved)) => (solved.counted_record() + "\n", None),
                    Ok(None) => {
                        let problem = Problem::new("this board has no solution").at(place);
                        (puzzle.unsolved_record() + "\n", Some(problem))
                    }
                    Err(problem) => (String::new(), Some(problem.at(place))),
                }
            };
            let (records, faults): (Vec<_>, Vec<_>) =
                puzzles.into_par_iter().zip(&lines).map(solve).unzip();
            bar.aside(|| terminal::print(records.concat().as_bytes()))?;
            problems.0.extend(faults.into_iter().flatten());
        }
        problems.or(())
    }
}
