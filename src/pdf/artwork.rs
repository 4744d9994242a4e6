//! Picture files, read once and embedded once.

use super::{Area, INCH, Press, raster, vector};
use crate::problem::{Problem, read_bytes};
use crate::project::picture::{self, Photo};
use crate::scene::Picture;
use lopdf::Stream;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use usvg::{ImageKind, Node, Paint, Transform};
use xxhash_rust::xxh3::xxh3_64;

/// An SVG, PNG or JPEG file. On a page it is drawn in a square of side 1, with y upwards.
pub struct Artwork {
    pub name: String,
    /// A hash of the file, which names it in the PDF.
    pub(super) id: u64,
    pub(super) bytes: Arc<[u8]>,
    width: f32,
    height: f32,
    /// The size of its smallest type, in widths of the picture.
    pub least_type: f32,
    /// How many of its coarsest pixels would span it. Endless for a drawing with no photo in it.
    pub pixels_across: f32,
    drawing: Option<Box<usvg::Tree>>,
}

/// What limits how small and how large a drawing can be printed, in its own units.
struct Grain {
    least_type: f32,
    largest_pixel: f32,
}

impl Artwork {
    pub fn read(name: &str, bytes: Arc<[u8]>) -> Result<Self, Problem> {
        let blame = |problem: Problem| problem.within(format!("the picture {name}"));
        let mut grain = Grain { least_type: f32::INFINITY, largest_pixel: 0.0 };
        let (width, height, drawing) = if Photo::is(&bytes) {
            let (width, height) = Photo::size(&bytes).map_err(blame)?;
            grain.largest_pixel = 1.0;
            (width as f32, height as f32, None)
        } else {
            let tree = picture::drawing(&bytes).map_err(blame)?;
            grain.measure(tree.root(), Transform::identity());
            (tree.size().width(), tree.size().height(), Some(Box::new(tree)))
        };
        Ok(Self {
            name: name.to_owned(),
            id: xxh3_64(&bytes),
            bytes,
            width,
            height,
            least_type: grain.least_type / width,
            pixels_across: width / grain.largest_pixel,
            drawing,
        })
    }

    /// Reads a file.
    pub fn open(path: &Path) -> Result<Arc<Self>, Problem> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Arc::new(Self::read(&name, read_bytes(path)?.into())?))
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.width / self.height
    }

    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    /// Its width in points at `dpi`. A drawing has no size of its own.
    pub fn width_at(&self, dpi: f32) -> f32 {
        if self.is_drawing() { f32::INFINITY } else { self.width / dpi * INCH }
    }

    /// Its XObject, fit to be printed at any width from `narrowest` to `widest` points.
    pub(super) fn embed(
        &self,
        narrowest: f32,
        widest: f32,
        press: Press,
    ) -> Result<Stream, Problem> {
        match &self.drawing {
            None => raster::photograph(&self.bytes, press.space),
            Some(tree) => match vector::form(tree, narrowest, press) {
                Some(form) => Ok(form),
                None => raster::rendering(tree, widest, press.space),
            },
        }
        .map_err(|problem| problem.within(format!("the picture {}", self.name)))
    }
}

impl Grain {
    fn measure(&mut self, group: &usvg::Group, outer: Transform) {
        let matrix = outer.pre_concat(group.transform());
        let (across, down) = matrix.get_scale();
        for node in group.children() {
            match node {
                Node::Group(group) => self.measure(group, matrix),
                Node::Text(text) => {
                    let shown = text.layouted().iter().filter(|span| span.visible);
                    for glyph in shown.flat_map(|span| &span.positioned_glyphs) {
                        self.least_type = self.least_type.min(glyph.font_size() * down);
                    }
                }
                Node::Image(image) => match image.kind() {
                    _ if !image.is_visible() => {}
                    ImageKind::SVG(tree) => self.measure(tree.root(), matrix),
                    _ => self.largest_pixel = self.largest_pixel.max(across).max(down),
                },
                // Some editors place a photo by filling a shape with it.
                Node::Path(path) => {
                    if let Some(Paint::Pattern(pattern)) = path.fill().map(usvg::Fill::paint) {
                        self.measure(pattern.root(), matrix.pre_concat(pattern.transform()));
                    }
                }
            }
        }
    }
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

    /// A scene's picture, and the part of its box that it fills.
    pub(super) fn place(&self, picture: &Picture) -> Result<(Arc<Artwork>, Area), Problem> {
        let artwork = self.get(&picture.name)?;
        let (across, down) = (picture.width as f32, picture.height as f32);
        let width = across.min(down * artwork.aspect());
        let height = width / artwork.aspect();
        let left = picture.at.x as f32 + (across - width) / 2.0;
        let top = picture.at.y as f32 + (down - height) / 2.0;
        Ok((artwork, Area::new(left, top, width, height)))
    }

    fn get(&self, name: &str) -> Result<Arc<Artwork>, Problem> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = read.entry(name.to_owned()).or_default().clone();
        drop(read);
        entry.get_or_init(|| Artwork::read(name, (self.find)(name)?).map(Arc::new)).clone()
    }
}
