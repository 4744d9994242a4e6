//! The author's files as they are published: each as it is, but that no picture keeps its position
//! or its owner.

use super::Content;
use crate::paths::has_extension;
use crate::problem::{Problem, read_bytes, read_within, shown};
use crate::project::is_html;
use crate::project::picture::{self, Format};
use crate::site::routes::Body;
use std::{borrow::Cow, fs::File, io::Read, path::Path};

/// The largest picture or film, which has to be read whole.
const MAX_BYTES: u64 = 2 << 30;

impl Content {
    /// What is published for the file with this index.
    pub fn body(&self, index: usize) -> Result<Body<'_>, Problem> {
        let path = &self.files[index].1;
        let named = |problem: Problem| problem.within(shown(path));
        if Format::of(&head(path)?).is_some() {
            let bytes = read_within(path, MAX_BYTES)?;
            return Ok(Body::Bytes(picture::for_web(&bytes).map_err(named)?.into_owned()));
        }
        if is_html(path) || has_extension(path, "css") {
            let bytes = read_within(path, MAX_BYTES)?;
            if let Cow::Owned(cleaned) = picture::for_web_within(&bytes).map_err(named)? {
                return Ok(Body::Bytes(cleaned));
            }
        }
        Ok(Body::File(path))
    }

    /// The width and height in pixels of the picture at an address, if it has a size of its own.
    pub fn picture_size(&self, address: &str) -> Option<(u32, u32)> {
        let index = self.files.binary_search_by(|(known, _)| known.as_str().cmp(address)).ok()?;
        *self.sizes[index].get_or_init(|| {
            let bytes = read_bytes(&self.files[index].1).ok()?;
            picture::size(&bytes).or_else(|| drawing_size(&bytes))
        })
    }
}

fn head(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut head = Vec::with_capacity(Format::HEAD);
    let read =
        File::open(path).and_then(|file| file.take(Format::HEAD as u64).read_to_end(&mut head));
    read.map_err(|error| Problem::io("read", path, &error))?;
    Ok(head)
}

/// An SVG's size in pixels. One that gives only its `viewBox` is drawn as large as that says.
fn drawing_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let options = usvg::roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        usvg::roxmltree::Document::parse_with_options(str::from_utf8(bytes).ok()?, options).ok()?;
    let root = document.root_element();
    let pixels = |text: &str| {
        text.trim().trim_end_matches("px").parse::<f64>().ok().map(|length| length.round() as u32)
    };
    if root.has_attribute("width") || root.has_attribute("height") {
        return pixels(root.attribute("width")?).zip(pixels(root.attribute("height")?));
    }
    let sides: Vec<_> = root.attribute("viewBox")?.split([' ', ',']).filter_map(pixels).collect();
    // A small box is in units of the author's own, and the browser fits it to the column.
    sides.get(2).copied().zip(sides.get(3).copied()).filter(|&(width, _)| width >= 300)
}
