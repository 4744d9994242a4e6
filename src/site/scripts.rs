//! What the build hands to the shell. Data travels as classic scripts, since browsers
//! refuse `fetch` and modules in a page that is opened from disk.

use super::pictures;
use crate::games;
use crate::kit::{AnyGame, Verified};
use crate::words::Words;
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/player/built");

/// The module that solves a past daily on request.
pub const SOLVER: &str = "solver";

pub const PAGES: &str = "pages";

/// The topics of words that only the build uses.
const BUILD_TOPICS: [&str; 5] = ["book", "group", "prose", "site", "tile"];
/// The entries of `site` that the shell says too.
const SITE_WORDS: [&str; 10] = [
    "copy",
    "embed-note",
    "next-daily",
    "new-daily",
    "numbered",
    "other-dailies",
    "play-number",
    "streak",
    "streak-one",
    "titled",
];

/// What every page with a board is told about its site, as `player/src/types.js` describes it.
#[derive(Default, Serialize)]
pub struct SiteData<'a> {
    pub words: Vec<(&'a str, &'a str)>,
    pub games: Vec<&'static str>,
    pub campaigns: Vec<&'static str>,
    /// Every level's name, from easy to hard.
    pub levels: Vec<&'static str>,
    pub lessons: Vec<(String, &'static str)>,
    /// The address of each module and bank.
    pub loadable: BTreeMap<String, String>,
    /// Their folder, or each one as a data URL.
    pub pictures: Value,
    /// Each collection's name, variant and level.
    pub collections: Vec<(&'a str, &'static str, &'static str)>,
    pub dailies: Vec<Series>,
    /// What a link to a page ends with.
    pub ending: &'static str,
}

/// A run of dailies.
#[derive(Serialize)]
pub struct Series {
    pub name: String,
    pub game: &'static str,
    pub title: String,
    pub start: String,
}

impl<'a> SiteData<'a> {
    pub fn new(words: &'a Words, games: &[&'static dyn AnyGame]) -> Self {
        let is_shared = |(key, _): &(&str, &str)| {
            let (topic, name) = key.split_once('.').unwrap_or_default();
            if games.iter().any(|game| game.name() == topic) {
                return name == "name" || name.ends_with("-name");
            }
            let is_other = is_module(topic) || BUILD_TOPICS.contains(&topic);
            !is_other || topic == "site" && SITE_WORDS.contains(&name)
        };
        let mut levels: Vec<_> = games.iter().flat_map(|game| game.levels()).collect();
        levels.sort_by_key(|level| (level.difficulty as u8, level.name));
        levels.dedup_by_key(|level| level.name);
        Self {
            levels: levels.iter().map(|level| level.name).collect(),
            words: words.entries().filter(is_shared).collect(),
            games: games.iter().map(|game| game.name()).collect(),
            lessons: games.iter().flat_map(|&game| pictures::lessons(game)).collect(),
            ..Self::default()
        }
    }
}

fn is_module(name: &str) -> bool {
    games::ALL.iter().any(|game| game.name() == name)
        || games::CAMPAIGNS.iter().any(|campaign| campaign.name == name)
}

/// A script that hands the shell a value under a name.
pub fn handing(name: &str, value: &impl Serialize) -> String {
    // With `<` escaped, the script is as safe inside a page as in a file.
    let value = json!(value).to_string().replace('<', "\\u003c");
    format!("(self.puzzlefolio??={{}})[{}]={value};\n", json!(name))
}

pub fn shell() -> &'static str {
    PLAYER.get_file("shell.js").and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The script for what lies round boards, which the shell loads by the name [`PAGES`].
pub fn pages() -> &'static str {
    PLAYER.get_file("pages.js").and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// A wasm module, with the words of these topics, which only it says.
pub fn module(name: &str, topics: &[&str], words: &Words) -> String {
    let is_said = |(key, _): &(&str, &str)| {
        let (topic, name) = key.split_once('.').unwrap_or_default();
        let is_printed = ["pencil", "tagline"].contains(&name) || name.starts_with("paper-");
        topics.contains(&topic) && !is_printed
    };
    let games = games::ALL.iter().filter(|game| topics.contains(&game.name()));
    let names: Vec<_> = games.flat_map(|game| game.module_words(words)).collect();
    let names = names.iter().map(|(key, text)| (*key, text.as_str()));
    let said: Vec<_> = words.entries().filter(is_said).chain(names).collect();
    let file = PLAYER.get_file(format!("{name}.columns.gz"));
    // Gzipped before it is spelt out in base 64, which would spoil the compression.
    let wasm = BASE64_STANDARD.encode(file.map_or(&[][..], |file| file.contents()));
    handing(&format!("{name}:words"), &said) + &handing(name, &wasm)
}

/// The codes of a collection.
pub fn bank<'a>(name: &str, puzzles: impl Iterator<Item = &'a Verified>) -> String {
    let codes: Vec<_> = puzzles.map(|puzzle| puzzle.code()).collect();
    handing(name, &codes.join(" "))
}
