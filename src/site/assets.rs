//! The styles, scripts and pictures that pages share. Each name changes with its content, so a
//! host may cache them for ever.

use super::scripts::{self, SOLVER, Series, SiteData};
use super::{Site, address, lineup, pictures, styles};
use crate::problem::{Problem, Source};
use std::{collections::BTreeMap, sync::Arc};

pub const ICON: &str = include_str!("../../styles/built-in/icon.svg");

#[derive(Default)]
pub struct Assets {
    /// By address.
    pub files: Vec<(String, Arc<[u8]>)>,
    pub styles: Vec<String>,
    /// What a page with a board loads: the site's data, then the shell.
    pub scripts: Vec<String>,
    /// The script of each wasm module and bank, by the name that the shell asks for.
    pub loadable: BTreeMap<String, String>,
    /// The folder of the pictures that boards show.
    pub pictures: String,
    pub icon: String,
    /// With `offline`, the script that starts the service worker.
    pub installer: Option<String>,
}

impl Assets {
    pub fn new(site: &Site) -> Result<Self, Problem> {
        let (config, mut assets) = (&site.project.config, Self::default());
        assets.icon = assets.add("icon", "svg", ICON);
        let built_in = assets.add("site", "css", &styles::sheet(&config.theme));
        assets.styles.push(built_in);
        for path in site.project.styles()? {
            let stem = slug::slugify(path.file_stem().unwrap_or_default().to_string_lossy());
            let address = assets.add(&format!("own-{stem}"), "css", Source::read(&path)?.text());
            assets.styles.push(address);
        }
        if config.hosting.offline {
            let script = include_str!("../../player/src/site/install.js");
            assets.installer = Some(assets.add("install", "js", script));
        }
        if !site.played.is_empty() {
            assets.add_pictures(site)?;
            assets.add_modules_and_banks(site);
            assets.add_loadable(scripts::PAGES, scripts::PAGES, scripts::pages());
            let data = scripts::handing("site", &assets.data(site));
            let shell = scripts::shell();
            assets.scripts =
                vec![assets.add("data", "js", &data), assets.add("shell", "js", shell)];
        }
        Ok(assets)
    }

    fn add(&mut self, stem: &str, extension: &str, text: &str) -> String {
        let address = format!("assets/{stem}-{}.{extension}", address::digest(text.as_bytes()));
        self.files.push((address.clone(), text.as_bytes().into()));
        address
    }

    fn add_loadable(&mut self, stem: &str, name: &str, script: &str) {
        let address = self.add(stem, "js", script);
        self.loadable.insert(name.to_owned(), address);
    }

    fn add_modules_and_banks(&mut self, site: &Site) {
        let config = &site.project.config;
        let games = site.played.iter().map(|game| (game.name(), vec![game.name()]));
        let campaigns = config.campaigns().map(|each| (each.name, vec![each.name, each.game]));
        let solver = (!config.dailies.is_empty()).then_some((SOLVER, Vec::new()));
        for (name, topics) in games.chain(campaigns).chain(solver) {
            self.add_loadable(name, name, &scripts::module(name, &topics, site.words()));
        }
        for order in config.collections.iter().map(|collection| &collection.order) {
            let bank = scripts::bank(&order.name, site.catalog.puzzles(order));
            self.add_loadable(
                &format!("bank-{}", order.name.replace('/', "-")),
                &order.name,
                &bank,
            );
        }
    }

    fn add_pictures(&mut self, site: &Site) -> Result<(), Problem> {
        // An author's pictures are named by their content already.
        let mut digests = String::new();
        for &game in &site.played {
            digests
                .extend(pictures::built_in(game).iter().map(|(_, bytes)| address::digest(bytes)));
        }
        self.pictures = format!("assets/pictures-{}/", address::digest(digests.as_bytes()));
        for (name, bytes) in site.needed_pictures()?.iter() {
            self.files.push((self.pictures.clone() + name, bytes.clone()));
        }
        Ok(())
    }

    fn data<'a>(&self, site: &'a Site) -> SiteData<'a> {
        let config = &site.project.config;
        let collections = config.collections.iter().map(|collection| {
            let (variant, level) = lineup::kind(site.first_of(collection));
            (collection.order.name.as_str(), variant.unwrap_or(""), level.unwrap_or(""))
        });
        let dailies = config.dailies.iter().map(|run| Series {
            name: run.name(),
            game: run.game.name(),
            title: site.run_name(run),
            start: run.dates[0].to_string(),
        });
        SiteData {
            loadable: self.loadable.clone(),
            pictures: self.pictures.clone().into(),
            collections: collections.collect(),
            dailies: dailies.collect(),
            campaigns: config.campaigns().map(|campaign| campaign.name).collect(),
            ending: if config.hosting.clean_urls { "" } else { ".html" },
            ..SiteData::new(site.words(), &site.played)
        }
    }
}
