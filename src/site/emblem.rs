//! The picture that stands for the site where no board does: on a phone's home screen, and in a
//! link to a site that has no games.

use super::{address, assets, content::Content, links};
use crate::problem::{Problem, read_bytes};
use crate::project::{Config, picture};
use crate::scene::{Gallery, Picture, Scene, point};
use std::sync::Arc;

/// The side of its scene.
const SIDE: i32 = 512;
/// A phone may cut a circle from the picture, so it keeps clear of the edges.
const MARGIN: i32 = 96;

pub struct Emblem {
    /// With the ending of its kind.
    name: String,
    pub bytes: Arc<[u8]>,
    /// Of its bytes. Every page that shares it asks for this.
    pub digest: String,
}

impl Emblem {
    fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, bytes: bytes.into(), digest: address::digest(bytes) }
    }

    /// The theme's icon or logo if it is of a kind that can be drawn, or else the built-in icon.
    pub fn of(config: &Config, content: &Content) -> Result<Self, Problem> {
        let chosen = config.theme.icon.iter().chain(&config.theme.logo);
        let base_url = config.base_url.as_deref();
        for address in chosen.flat_map(|link| links::readings(&link.target, &[""], base_url)) {
            let Some((_, path)) = content.files.iter().find(|(known, _)| *known == address) else {
                continue;
            };
            let bytes = read_bytes(path)?;
            if picture::pixels(&bytes, 1).is_ok() {
                return Ok(Self::new(address, &bytes));
            }
        }
        Ok(Self::new("emblem.svg".to_owned(), assets::ICON.as_bytes()))
    }

    /// A square scene of it, and the gallery to draw that with.
    pub fn scene(&self) -> (Scene, Gallery) {
        let (mut scene, mut gallery) = (Scene::new(SIDE, SIDE), Gallery::default());
        let side = SIDE - 2 * MARGIN;
        scene.add(Picture {
            name: self.name.clone(),
            at: point(MARGIN, MARGIN),
            width: side,
            height: side,
        });
        gallery.add(&self.name, self.bytes.clone());
        (scene, gallery)
    }
}
