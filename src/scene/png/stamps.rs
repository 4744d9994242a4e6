//! A scene's words and pictures, each made once by way of its SVG. The same few come on board
//! after board.

use super::failure;
use crate::problem::Problem;
use crate::project::picture::drawing;
use crate::scene::svg::{self, Page};
use crate::scene::{Gallery, Item, Markup, Paint, Picture, Point, Rgb, Scene, Text};
use resvg::tiny_skia::{Path, Pixmap, Transform};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use usvg::{Group, Node, Tree};
use xxhash_rust::xxh3::xxh3_64;

/// The size at which words are outlined.
pub const TYPE_SIZE: i32 = 100;
/// The most that are kept of each kind.
const MOST_KEPT: usize = 2048;

/// What has lately been made.
struct Kept<K, V>(Mutex<BTreeMap<K, Arc<V>>>);

impl<K: Ord, V> Kept<K, V> {
    fn get(&self, key: K, make: impl FnOnce() -> Result<V, Problem>) -> Result<Arc<V>, Problem> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = kept().get(&key) {
            return Ok(value.clone());
        }
        let value = Arc::new(make()?);
        let mut kept = kept();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, value.clone());
        Ok(value)
    }
}

/// The outlines of a text, about its point and at [`TYPE_SIZE`].
pub fn lettering(text: &Text) -> Result<Arc<Vec<Path>>, Problem> {
    static KEPT: Kept<(String, bool, u8), Vec<Path>> = Kept(Mutex::new(BTreeMap::new()));
    KEPT.get((text.text.clone(), text.bold, text.align as u8), || {
        let paint = Paint::Fixed(Rgb(0, 0, 0));
        let text = Text { at: Point::default(), size: TYPE_SIZE, paint, ..text.clone() };
        Ok(outlines(tree(text.into(), TYPE_SIZE, TYPE_SIZE)?.root()))
    })
}

/// A picture within its box, with so many pixels to a unit.
pub fn picture(picture: &Picture, scale: f32, gallery: &Gallery) -> Result<Arc<Pixmap>, Problem> {
    static KEPT: Kept<(Option<u64>, i32, i32, u32), Pixmap> = Kept(Mutex::new(BTreeMap::new()));
    let Picture { ref name, width, height, .. } = *picture;
    let file = gallery.get(name).map(|bytes| xxh3_64(bytes));
    KEPT.get((file, width, height, scale.to_bits()), || {
        let name = gallery.data_url(name).unwrap_or_default();
        let tree =
            tree(Picture { name, at: Point::default(), width, height }.into(), width, height)?;
        let [across, down] = [width, height].map(|side| (side as f32 * scale).ceil() as u32);
        let mut pixels =
            Pixmap::new(across, down).ok_or_else(|| failure("a picture has no area"))?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels)
    })
}

fn tree(item: Item, width: i32, height: i32) -> Result<Tree, Problem> {
    let (scene, mut file) = (Scene { width, height, items: vec![item] }, Markup::default());
    svg::element(&scene, &Page(""), r#" xmlns="http://www.w3.org/2000/svg""#, &mut file);
    drawing(file.0.as_bytes())
}

fn outlines(group: &Group) -> Vec<Path> {
    let within = |node: &Node| match node {
        Node::Group(group) => outlines(group),
        Node::Text(text) => outlines(text.flattened()),
        Node::Path(path) => vec![path.data().clone()],
        Node::Image(_) => Vec::new(),
    };
    group.children().iter().flat_map(within).collect()
}
