//! Picture files, read once and embedded once.

use super::shaping::named;
use super::{INCH, Press, raster, vector};
use crate::problem::{Problem, excerpt};
use crate::scene::fonts;
use lopdf::Stream;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use xxhash_rust::xxh3::xxh3_64;

/// An SVG, PNG or JPEG file. On a page it is drawn in a square of side 1, with y upwards.
pub struct Artwork {
    pub name: String,
    /// A hash of the file, which names it in the PDF.
    pub(super) id: u64,
    width: f32,
    height: f32,
    /// The size of its smallest type, in widths of the picture.
    pub least_type: f32,
    kind: Kind,
}

enum Kind {
    Drawing(Box<usvg::Tree>),
    Pixels(Arc<[u8]>),
}

impl Artwork {
    /// Reads a file, going by its contents and not by its name.
    pub fn read(name: &str, bytes: Arc<[u8]>) -> Result<Self, Problem> {
        let (width, height, least_type, kind) = if image::guess_format(&bytes).is_ok() {
            let (width, height) = raster::size(&bytes).map_err(|it| unreadable(name, &it))?;
            (width as f32, height as f32, f32::INFINITY, Kind::Pixels(bytes.clone()))
        } else {
            let (tree, least_type) = drawing(name, &bytes)?;
            let (width, height) = (tree.size().width(), tree.size().height());
            (width, height, least_type / width, Kind::Drawing(Box::new(tree)))
        };
        Ok(Self { name: name.to_owned(), id: xxh3_64(&bytes), width, height, least_type, kind })
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.width / self.height
    }

    /// The widest that it prints at `dpi`, in points. A drawing prints at any size.
    pub fn widest(&self, dpi: f32) -> f32 {
        match self.kind {
            Kind::Drawing(_) => f32::INFINITY,
            Kind::Pixels(_) => self.width / dpi * INCH,
        }
    }

    /// Its XObject, fit to be printed at any width from `narrowest` to `widest` points.
    pub(super) fn embed(
        &self,
        narrowest: f32,
        widest: f32,
        press: Press,
    ) -> Result<Stream, Problem> {
        match &self.kind {
            Kind::Pixels(bytes) => raster::photograph(bytes, press.space),
            Kind::Drawing(tree) => match vector::form(tree, narrowest, press) {
                Some(form) => Ok(form),
                None => raster::rendering(tree, widest, press.space),
            },
        }
        .map_err(|error| unreadable(&self.name, &error))
    }
}

/// An SVG file that would print with nothing missing, and the size of its smallest type.
fn drawing(name: &str, bytes: &[u8]) -> Result<(usvg::Tree, f32), Problem> {
    let linked = OnceLock::new();
    let tree = fonts::read_svg_noting_links(bytes, |link| _ = linked.set(excerpt(link)));
    let tree = tree.map_err(|it| unreadable(name, &it))?;
    if let Some(link) = linked.get() {
        return Err(Problem::new(format!("the picture {name} links to \"{link}\""))
            .hint("save it again with its images embedded: an SVG cannot read another file"));
    }
    let least_type = smallest_type(tree.root()).map_err(|letter| {
        Problem::new(format!("no font has {}, in the picture {name}", named(letter)))
            .hint("convert the picture's text to paths")
    })?;
    Ok((tree, least_type))
}

/// The size of a drawing's smallest type, or else the first character in it that no font has.
fn smallest_type(group: &usvg::Group) -> Result<f32, char> {
    let mut least = f32::INFINITY;
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => least = least.min(smallest_type(group)?),
            usvg::Node::Text(text) => {
                let shown = text.layouted().iter().filter(|span| span.visible);
                for glyph in shown.flat_map(|span| &span.positioned_glyphs) {
                    if let Some(letter) = glyph.text.chars().next().filter(|_| glyph.id.0 == 0) {
                        return Err(letter);
                    }
                    least = least.min(glyph.font_size() * text.abs_transform().get_scale().1);
                }
            }
            usvg::Node::Path(_) | usvg::Node::Image(_) => {}
        }
    }
    Ok(least)
}

fn unreadable(name: &str, cause: &dyn std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read the picture {name}: {cause}"))
        .hint("save it again as SVG, PNG or JPEG")
}

type Find<'a> = dyn Fn(&str) -> Result<Arc<[u8]>, Problem> + Sync + 'a;
type Entry = Arc<OnceLock<Result<Arc<Artwork>, Problem>>>;

/// The pictures that scenes name, each read when it is first drawn.
pub struct Album<'a> {
    find: Box<Find<'a>>,
    read: Mutex<HashMap<String, Entry>>,
}

impl<'a> Album<'a> {
    /// `find` gives the file for a name.
    pub fn new(find: impl Fn(&str) -> Result<Arc<[u8]>, Problem> + Sync + 'a) -> Self {
        Self { find: Box::new(find), read: Mutex::default() }
    }

    pub(super) fn get(&self, name: &str) -> Result<Arc<Artwork>, Problem> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = read.entry(name.to_owned()).or_default().clone();
        drop(read);
        entry.get_or_init(|| Artwork::read(name, (self.find)(name)?).map(Arc::new)).clone()
    }
}
