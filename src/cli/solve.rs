//! `puzzlefolio solve`.

use super::lines::Batches;
use super::request::{self, LanguageFlag};
use super::show::{self, DIAGRAM};
use super::terminal::{self, Bar};
use puzzlefolio::catalog::Progress;
use puzzlefolio::games;
use puzzlefolio::kit::{AnyGame, Verified};
use puzzlefolio::parallel;
use puzzlefolio::problem::{Problem, Problems, Source};
use puzzlefolio::project::{Given, Listed, one_game, read_puzzles};
use puzzlefolio::words::Words;
use std::path::PathBuf;

/// Solve puzzles, and print a record for each, or on a terminal draw its answer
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
    /// [default: diagram on a terminal, else json]
    #[arg(long, short, value_name = "F", value_parser = [DIAGRAM, "json"], ignore_case = true)]
    format: Option<String>,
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
        let is_drawn = show::format(self.format.as_deref(), "json") == DIAGRAM;
        let mut problems = Problems::default();
        // A drawing takes several lines, which the end of a batch could part.
        while let Some(batch) = if game.is_some() { batches.rest()? } else { batches.next()? } {
            let Some(listed) = problems.keep(read(&batch, game)) else { break };
            bar.start("solving", listed.len());
            let solve = |Listed { given, .. }: &Listed| {
                bar.step();
                self.solve(given, is_drawn, &words)
            };
            let (records, faults): (Vec<_>, Vec<_>) =
                parallel::map(&listed, solve).into_iter().unzip();
            bar.aside(|| terminal::print(records.concat().as_bytes()))?;
            problems.0.extend(faults.into_iter().flatten());
        }
        problems.or(())
    }

    /// The text to print, and what went wrong. The record of a board with no solution has both.
    fn solve(&self, given: &Given, is_drawn: bool, words: &Words) -> (String, Option<Problem>) {
        let text = match given.puzzle.solve() {
            Ok(Some(solved)) if is_drawn => self.diagram(&solved, words),
            Ok(Some(solved)) if self.explain => solved.explained_record(words),
            Ok(Some(solved)) => Ok(solved.counted_record()),
            Ok(None) => {
                let problem = Problem::new("this board has no solution").at(&given.place);
                let record = (!is_drawn).then(|| given.puzzle.unsolved_record() + "\n");
                return (record.unwrap_or_default(), Some(problem));
            }
            Err(problem) => Err(problem),
        };
        match text {
            Ok(text) => (text + "\n", None),
            Err(problem) => (String::new(), Some(problem.at(&given.place))),
        }
    }

    fn diagram(&self, solved: &Verified, words: &Words) -> Result<String, Problem> {
        let mut text = show::answer(solved, words)?;
        if self.explain {
            text += &show::steps(solved, words)?;
        }
        if solved.solutions() > 1 {
            text += "This board has more than one solution.\n";
        }
        Ok(text)
    }
}

fn read(batch: &Source, game: Option<&'static dyn AnyGame>) -> Result<Vec<Listed>, Problems> {
    let listed = read_puzzles(batch, game)?;
    game.map_or(Ok(()), |game| one_game(&listed, game))?;
    Ok(listed)
}
