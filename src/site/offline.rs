//! With `offline`: the manifest and icons that let a phone install the site, and the service worker
//! that plays it with no network.

use super::{Site, address, lineup::Lineup, styles};
use crate::problem::Problem;
use crate::scene::{Markup, Palette, png};
use serde_json::{Map, Value, json};

pub const MANIFEST: &str = "manifest.webmanifest";
/// At the root, since a worker only serves the folder that it lies in.
pub const WORKER: &str = "sw.js";
/// Each with its side in pixels.
pub const ICONS: [(&str, u32); 2] = [("app-icon-192.png", 192), ("app-icon-512.png", 512)];

/// How many of a game's collections are kept for a reader who has visited it.
const KEPT_COLLECTIONS: usize = 24;

impl Site {
    pub(super) fn manifest(&self) -> String {
        let config = &self.project.config;
        let mut colour = Markup::default();
        colour.colour(styles::chosen(&config.theme.light, "page", styles::PAGE.light));
        let icons = ICONS.map(|(address, side)| {
            json!({ "src": address, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" })
        });
        let manifest = json!({
            "name": config.title,
            "description": config.description.as_deref().unwrap_or_default(),
            "lang": config.language.tag,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": colour.0,
            "theme_color": colour.0,
            "icons": icons,
        });
        format!("{manifest:#}\n")
    }

    pub(super) fn app_icon(&self, side: u32) -> Result<Vec<u8>, Problem> {
        let (scene, gallery) = self.emblem.scene();
        png::file(scene, side, Palette::Light(styles::SITE_ACCENT), &gallery)
    }

    /// The worker's script, after the plan of the site that it calls `SITE`. A browser takes up a
    /// worker whose bytes have changed, and the plan changes with whatever pages load.
    pub(super) fn worker(&self) -> String {
        let (config, assets) = (&self.project.config, &self.assets);
        let games =
            self.lineups.iter().map(|lineup| (lineup.game.name().into(), self.kept_for(lineup)));
        let banks = config.collections.iter().map(|collection| &collection.order.name);
        let banks = banks.map(|name| (name.clone(), json!(assets.loadable[name])));
        let dailies = config.dailies.iter().map(|run| {
            json!({ "name": run.name(), "start": run.dates[0].to_string(), "days": self.uploaded(run).len() })
        });
        let pages = [address::HOME, address::PROGRESS];
        let pages: Vec<_> =
            pages.into_iter().filter(|page| self.routes.get(page).is_some()).collect();
        let mut plan = json!({
            "pages": pages,
            "shared": assets.styles.iter().chain(&assets.scripts).chain(assets.loadable.get(super::scripts::PAGES)).collect::<Vec<_>>(),
            "games": games.collect::<Map<_, _>>(),
            "banks": banks.collect::<Map<_, _>>(),
            "dailies": dailies.collect::<Value>(),
        });
        plan["version"] = address::digest(plan.to_string().as_bytes()).into();
        format!("const SITE = {plan};\n{}", include_str!("../../player/src/site/worker.js"))
    }

    /// The addresses that a game needs with no network, beside what those pages load.
    fn kept_for(&self, lineup: &Lineup) -> Value {
        let (game, assets) = (lineup.game, &self.assets);
        let mut kept = vec![address::game(game, "index"), address::game(game, "play")];
        kept.extend(lineup.specials.iter().map(|offer| offer.address.clone()));
        for offer in lineup.collections.iter().take(KEPT_COLLECTIONS) {
            let name = address::folder(&offer.address).trim_end_matches('/');
            kept.extend([offer.address.clone(), assets.loadable[name].clone()]);
        }
        kept.push(assets.loadable[game.name()].clone());
        kept.extend(game.picture_names().iter().map(|name| assets.pictures.clone() + name));
        kept.retain(|address| self.routes.get(address).is_some());
        kept.into()
    }
}
