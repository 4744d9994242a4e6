//! `puzzlefolio games`.

use super::request::flag;
use super::terminal;
use puzzlefolio::games;
use puzzlefolio::kit::AnyGame;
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

fn entry(game: &dyn AnyGame, words: &Words) -> String {
    let levels = game.levels().iter().map(|level| format!("{} ({})", level.name, level.size));
    let mut rows = vec![("difficulty".to_owned(), levels.collect::<Vec<_>>().join(", "))];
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
