//! The styles, scripts and pictures that pages share. Each name changes with its content, so a
//! host may cache them for ever.

use super::{address, styles};
use crate::catalog::Catalog;
use crate::kit::{AnyGame, Verified};
use crate::problem::{Problem, Source};
use crate::project::{Daily, Project};
use crate::scene::Gallery;
use crate::words::Words;
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use std::{collections::BTreeMap, sync::Arc};

static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/player/built");

#[derive(Default)]
pub struct Assets {
    /// By address.
    pub files: Vec<(String, Arc<[u8]>)>,
    pub styles: Vec<String>,
    /// What a page with a board loads: the site's data, then the shell.
    pub scripts: Vec<String>,
    /// The script of each wasm module and bank, by the name that the shell asks for.
    pub parcels: BTreeMap<String, String>,
    /// The folder of the pictures that boards show.
    pub pictures: String,
    pub icon: String,
}

impl Assets {
    pub fn new(
        project: &Project,
        own_pictures: &Gallery,
        catalog: &Catalog,
        games: &[&'static dyn AnyGame],
    ) -> Result<Self, Problem> {
        let (config, mut assets) = (&project.config, Self::default());
        assets.icon = assets.add("icon", "svg", include_str!("../../styles/built-in/icon.svg"));
        let built_in = assets.add("site", "css", &styles::sheet(&config.theme));
        assets.styles.push(built_in);
        for path in project.styles()? {
            let stem = slug::slugify(path.file_stem().unwrap_or_default().to_string_lossy());
            let address = assets.add(&format!("own-{stem}"), "css", Source::read(&path)?.text());
            assets.styles.push(address);
        }
        if games.is_empty() {
            return Ok(assets);
        }
        assets.add_pictures(games, own_pictures);
        let campaigns = config.campaigns().map(|campaign| campaign.name);
        let modules = games.iter().map(|game| game.name()).chain(campaigns);
        for name in modules.clone() {
            assets.add_parcel(name, &module(name));
        }
        for collection in &config.collections {
            assets.add_parcel(&collection.order.name, &bank(catalog.puzzles(&collection.order)));
        }
        if let Some(daily) = &config.daily {
            assets.add_parcel("solver", &module("solver"));
            for &game in &daily.games {
                let puzzles = daily.dates.iter().map(|&date| catalog.daily(game, date));
                assets.add_parcel(&Daily::name(game), &bank(puzzles));
            }
        }
        let daily = config
            .daily
            .as_ref()
            .map(|it| json!({ "start": it.dates[0].to_string(), "days": it.dates.len() }));
        let data = json!({
            "words": player_words(&config.language.words, &modules.collect::<Vec<_>>()),
            "lessons": lessons(games),
            "parcels": assets.parcels,
            "pictures": assets.pictures,
            "daily": daily,
        });
        let scripts = [("data", parcel("site", &data)), ("shell", shell().to_owned())];
        assets.scripts = scripts.map(|(stem, script)| assets.add(stem, "js", &script)).into();
        Ok(assets)
    }

    fn add(&mut self, stem: &str, extension: &str, text: &str) -> String {
        let address = format!("assets/{stem}-{}.{extension}", address::digest(text.as_bytes()));
        self.files.push((address.clone(), text.as_bytes().into()));
        address
    }

    fn add_parcel(&mut self, name: &str, value: &Value) {
        let stem = if name.contains('/') {
            format!("bank-{}", name.replace('/', "-"))
        } else {
            name.to_owned()
        };
        let address = self.add(&stem, "js", &parcel(name, value));
        self.parcels.insert(name.to_owned(), address);
    }

    /// Any built-in picture may be wanted by a code in an address, or by the campaign.
    fn add_pictures(&mut self, games: &[&'static dyn AnyGame], own: &Gallery) {
        let named = |game: &&'static dyn AnyGame| {
            let names = game.picture_names().into_iter();
            names.filter_map(|name| Some((game.picture(&name)?, name))).collect::<Vec<_>>()
        };
        let mut pictures: Vec<_> = games.iter().flat_map(named).collect();
        let digests: String = pictures.iter().map(|(bytes, _)| address::digest(bytes)).collect();
        self.pictures = format!("assets/pictures-{}/", address::digest(digests.as_bytes()));
        // An author's pictures are named by their content already.
        pictures.extend(own.iter().map(|(name, bytes)| (bytes.clone(), name.to_owned())));
        let files =
            pictures.into_iter().map(|(bytes, name)| (self.pictures.clone() + &name, bytes));
        self.files.extend(files);
    }
}

/// Data as a classic script, since browsers refuse `fetch` and modules in a page opened from disk.
pub fn parcel(name: &str, value: &Value) -> String {
    // With `<` escaped, the script is as safe inside a page as in a file.
    let value = value.to_string().replace('<', "\\u003c");
    format!("(self.puzzlefolio??={{}})[{}]={value}\n", json!(name))
}

pub fn shell() -> &'static str {
    PLAYER.get_file("shell.js").and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// A wasm module, gzipped before it is spelt out in base 64, which would spoil the compression.
pub fn module(name: &str) -> Value {
    let file = PLAYER.get_file(format!("{name}.wasm.gz"));
    BASE64_STANDARD.encode(file.map_or(&[][..], |file| file.contents())).into()
}

fn bank<'a>(puzzles: impl Iterator<Item = &'a Verified>) -> Value {
    puzzles.map(|puzzle| puzzle.code()).collect::<Vec<_>>().join(" ").into()
}

pub fn lessons(games: &[&'static dyn AnyGame]) -> Value {
    games.iter().map(|game| json!([game.name(), game.lesson().code])).collect()
}

/// The words that the browser needs, as pairs sorted by key.
pub fn player_words(words: &Words, modules: &[&str]) -> Value {
    let wanted = |(key, _): &(&str, &str)| {
        let (topic, name) = key.split_once('.').unwrap_or_default();
        let printed = ["pencil", "tagline", "paper-"].iter().any(|start| name.starts_with(start));
        ["date", "level", "pencil", "play", "shell"].contains(&topic)
            || (modules.contains(&topic) && !printed)
    };
    words.entries().filter(wanted).map(|(key, text)| json!([key, text])).collect()
}
