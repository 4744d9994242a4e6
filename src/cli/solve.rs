//! `puzzlefolio solve`.

use super::lines::Batches;
use super::request::{self, LanguageFlag};
use super::terminal::{self, Bar};
use puzzlefolio::catalog::Progress;
use puzzlefolio::games;
use puzzlefolio::kit::AnyGame;
use puzzlefolio::problem::{Problem, Problems, Source};
use puzzlefolio::project::{Given, Listed, one_game, read_puzzles};
use puzzlefolio::words::Words;
use rayon::prelude::*;
use std::path::PathBuf;

/// Solve puzzles, and print a record for each
#[derive(clap::Args)]
#[command(after_help = "A board with no solution gets \"answer\": null, and the exit status is 1.

Examples:
  echo 2x2:3c48 | puzzlefolio solve
  puzzlefolio generate twinline --count 3 | puzzlefolio solve --game twinline --explain")]
pub struct Solve {
    /// A code, a record or another program's ID a line, or a .non file [default: standard input]
    file: Option<PathBuf>,
    #[arg(long, short, help = format!(
        "Also read this game's boards as `generate` prints them, with blank lines between. One of: {}",
        request::game_names()
    ))]
    game: Option<String>,
    /// Add the steps of the solution, each with its reason
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    language: LanguageFlag,
}

impl Solve {
    pub fn run(self) -> Result<(), Problems> {
        let game = self.game.as_deref().map(games::named).transpose()?;
        let words = self.language.read()?.words;
        let (mut batches, bar) = (Batches::open(self.file.as_deref())?, Bar::new());
        let mut problems = Problems::default();
        // A drawing takes several lines, which the end of a batch could part.
        while let Some(batch) = if game.is_some() { batches.rest()? } else { batches.next()? } {
            let Some(listed) = problems.keep(read(&batch, game)) else { break };
            bar.start("solving", listed.len());
            let solve = |Listed { given, .. }: &Listed| {
                bar.step();
                self.solve(given, &words)
            };
            let (records, faults): (Vec<_>, Vec<_>) = listed.par_iter().map(solve).unzip();
            bar.aside(|| terminal::print(records.concat().as_bytes()))?;
            problems.0.extend(faults.into_iter().flatten());
        }
        problems.or(())
    }

    /// The line to print, and what went wrong. A board with no solution has both.
    fn solve(&self, Given { puzzle, place }: &Given, words: &Words) -> (String, Option<Problem>) {
        let record = match puzzle.solve() {
            Ok(Some(solved)) if self.explain => solved.explained_record(words),
            Ok(Some(solved)) => Ok(solved.counted_record()),
            Ok(None) => {
                let problem = Problem::new("this board has no solution").at(place);
                return (puzzle.unsolved_record() + "\n", Some(problem));
            }
            Err(problem) => Err(problem),
        };
        match record {
            Ok(record) => (record + "\n", None),
            Err(problem) => (String::new(), Some(problem.at(place))),
        }
    }
}

fn read(batch: &Source, game: Option<&'static dyn AnyGame>) -> Result<Vec<Listed>, Problems> {
    let listed = read_puzzles(batch, game)?;
    game.map_or(Ok(()), |game| one_game(&listed, game))?;
    Ok(listed)
}
