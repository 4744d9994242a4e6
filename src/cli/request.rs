//! The flags that say which puzzles to make, shared by `generate` and `book`.

use super::terminal;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use puzzlefolio::catalog;
use puzzlefolio::games;
use puzzlefolio::kit::{AnyGame, Purpose, Request, Setting};
use puzzlefolio::problem::{Problem, Problems};
use puzzlefolio::project::{Language, Recipe};
use puzzlefolio::words;
use std::collections::BTreeMap;

#[derive(Args)]
pub struct RequestFlags {
    /// One of the game's levels, such as easy, medium or hard [default: medium]
    #[arg(long, short, value_name = "D")]
    difficulty: Option<String>,
    /// Columns by rows [default: the level's]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Any text or integer. The same seed gives the same puzzles [default: drawn, and printed]
    #[arg(long, short, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    settings: GameFlags,
}

impl RequestFlags {
    pub fn recipe(&self, game: &'static dyn AnyGame, purpose: Purpose) -> Result<Recipe, Problems> {
        self.recipe_in(game, purpose, &Language::default())
    }

    /// The same, with any words on the board in `language`.
    pub fn recipe_in(
        &self,
        game: &'static dyn AnyGame,
        purpose: Purpose,
        language: &Language,
    ) -> Result<Recipe, Problems> {
        let level = game.level_named(self.difficulty.as_deref().unwrap_or("medium"));
        let level = level.map_err(|problem| problem.within("--difficulty"))?;
        let size = self.size.as_deref().map(str::parse).transpose();
        let size = size.map_err(|problem: Problem| problem.within("--size"))?;
        let settings = self.settings.0.clone();
        let foreign = |name: &&&str| game.setting(name).is_none();
        if let Some(name) = settings.keys().find(foreign) {
            let message = format!("{} has no use for --{}", game.name(), flag(name));
            return Err(Problem::new(message).hint("remove it").into());
        }
        let language = language.tag.clone();
        let request = Request { size, purpose, settings, language, ..Request::new(level) };
        Recipe::new(game, request).map_err(|Problems(problems)| {
            let flagged = |problem: Problem| match (problem.setting, &problem.place) {
                (Some(name), None) => problem.within(format!("--{}", flag(name))),
                _ => problem,
            };
            Problems(problems.into_iter().map(flagged).collect())
        })
    }

    /// The seed given, or a fresh one, which is printed so that the run can be repeated.
    pub fn seed(&self) -> Result<String, Problem> {
        match &self.seed {
            Some(seed) => Ok(seed.trim().to_owned()),
            None => catalog::draw_seed().inspect(|seed| terminal::say(format!("seed: {seed}"))),
        }
    }
}

/// The games' names, for help text.
pub fn game_names() -> String {
    games::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", ")
}

#[derive(Args)]
pub struct LanguageFlag {
    #[arg(long, value_name = "TAG", default_value = "en")]
    #[arg(help = format!("The language of any words: {}", words::languages().collect::<Vec<_>>().join(", ")))]
    language: String,
}

impl LanguageFlag {
    pub fn read(&self) -> Result<Language, Problem> {
        Ok(Language::built_in(built_in_language(&self.language)?.to_owned()))
    }
}

/// The built-in language that is meant by a tag such as `FR`, `en_US` or `es-MX`.
pub fn built_in_language(typed: &str) -> Result<&'static str, Problem> {
    let typed = typed.trim().replace('_', "-");
    let called = |tag: &str| words::languages().find(|known| known.eq_ignore_ascii_case(tag));
    let known = called(&typed).or_else(|| called(typed.split('-').next()?));
    known.ok_or_else(|| Problem::unknown("language", &typed, words::languages()))
}

/// A setting's name as a flag.
pub fn flag(setting: &str) -> String {
    setting.replace('_', "-")
}

/// A flag for each setting that a game declares.
struct GameFlags(BTreeMap<&'static str, String>);

/// The flag for a setting, with the help of each game that has it.
fn game_flag(name: &'static str) -> Arg {
    let owned = games::ALL.iter().filter_map(|game| Some((game.name(), game.setting(name)?)));
    let (owners, settings): (Vec<_>, Vec<&Setting>) = owned.unzip();
    let help: Vec<_> = settings.iter().map(|setting| setting.help).collect();
    let arg = Arg::new(name).long(flag(name)).value_name(settings[0].value);
    arg.help(help.join("; ")).help_heading(format!("For {}", owners.join(" and ")))
}

impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command.args(games::setting_names().map(game_flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name| Some((name, matches.get_one(name).cloned()?));
        Ok(Self(games::setting_names().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
