//! Finds the pictures that boards show.

use crate::games;
use crate::problem::Problem;
use crate::scene::{Gallery, Scene};
use std::sync::Arc;

/// The picture that a scene calls `name`: one of the author's `own`, or a game's built-in one.
pub fn find_picture(name: &str, own: &Gallery) -> Result<Arc<[u8]>, Problem> {
    let built_in = || games::ALL.iter().find_map(|game| game.picture(name));
    own.get(name).cloned().or_else(built_in).ok_or_else(|| {
        Problem::new("a board shows a picture that the project does not have")
            .hint("a board with an author's pictures needs the groups file that names them")
    })
}

/// The pictures that some scenes show.
pub fn gallery_of<'a>(
    scenes: impl IntoIterator<Item = &'a Scene>,
    own: &Gallery,
) -> Result<Gallery, Problem> {
    let mut gallery = Gallery::default();
    for name in scenes.into_iter().flat_map(Scene::pictures) {
        gallery.add(name, find_picture(name, own)?);
    }
    Ok(gallery)
}
