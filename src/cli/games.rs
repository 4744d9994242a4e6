//! `puzzlefolio games`.

use super::request::flag;
use super::terminal;
use puzzlefolio::games;
use puzzlefolio::kit::{AnyGame, Request, size};
use puzzlefolio::problem::Problems;
use puzzlefolio::words::Words;

/// List the games, with their levels, sizes and settings
#[derive(clap::Args)]
pub struct Games {
    /// Only this one
    game: Option<String>,
}

impl Games {
    pub fn run(self) -> Result<(), Problems> {
        let chosen = match &self.game {
            Some(name) => vec![games::named(name)?],
            None => games::ALL.to_vec(),
        };
        let words = Words::built_in("en");
        let entries: Vec<_> = chosen.into_iter().map(|game| entry(game, &words)).collect();
        Ok(terminal::print(entries.join("\n").as_bytes())?)
    }
}

fn entry(game: &'static dyn AnyGame, words: &Words) -> String {
    let levels = game.levels().iter().map(|level| format!("{} ({})", level.name, level.size));
    let mut rows = vec![("difficulty".to_owned(), levels.collect::<Vec<_>>().join(", "))];
    rows.extend(sizes(game).map(|sizes| ("size".to_owned(), sizes)));
    for setting in game.settings() {
        let usage = format!("{} (--{} {})", setting.help, flag(setting.name), setting.value);
        rows.push((setting.name.to_owned(), usage));
    }
    if !game.foreign().is_empty() {
        rows.push(("--format".to_owned(), format!("also {}", game.foreign().join(", "))));
    }
    let mut text = format!("{}: {}\n", game.name(), words.of(game.name(), "tagline"));
    text.extend(rows.iter().map(|(key, value)| format!("  {key:<12} {value}\n")));
    text
}

/// A game states its sizes once: in the hint with which it refuses any other.
fn sizes(game: &'static dyn AnyGame) -> Option<String> {
    let level = game.level_named("medium").ok()?;
    let too_small = Request { size: Some(size(1, 1)), ..Request::new(level) };
    game.plan(&too_small).err()?.0.into_iter().find_map(|problem| problem.hint)
}
