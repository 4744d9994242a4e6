//! Tells an author's pictures from their words, checks them, and names them by their content.

use crate::games::quartets::group::Face;
use crate::kit::Material;
use crate::problem::{Problem, read_bytes};
use crate::project::list::Word;
use crate::project::picture;
use imagesize::ImageType;
use std::path::Path;
use xxhash_rust::xxh3::xxh3_64;

/// A board loads up to 32 pictures, and shows each about a centimetre wide.
const MOST_BYTES: usize = 4 << 20;
const MOST_PIXELS: usize = 4096;

/// Endings that mean a picture, even of a kind that is then refused.
const ENDINGS: [&str; 10] =
    ["svg", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tiff", "heic", "avif"];

/// A picture is read from `folder` and added to `material`.
pub fn face(word: &Word, folder: &Path, material: &mut Material) -> Result<Face, Problem> {
    let (label, file) = match (&word.picture, stem(&word.text)) {
        (Some(file), _) => (word.text.clone(), file),
        (None, Some(stem)) => (stem.replace(['_', '-'], " "), &word.text),
        (None, None) => return Face::new(&word.text, None),
    };
    let path = folder.join(file.trim().replace('\\', "/"));
    let bytes = read_bytes(&path)
        .map_err(|problem| problem.hint("a picture's path starts from the folder of its list"))?;
    let (bytes, ending) = publishable(bytes).map_err(|problem| problem.within(file.trim()))?;
    let name = format!("{:016x}.{ending}", xxh3_64(&bytes));
    material.pictures.add(&name, bytes.into());
    material.files.push(path);
    Face::new(&label, Some(name))
}

/// The name of the file that `text` is the path of, if that is a picture.
fn stem(text: &str) -> Option<&str> {
    let (stem, ending) = text.trim().rsplit(['/', '\\']).next()?.rsplit_once('.')?;
    let is_picture = ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending));
    (is_picture && !stem.is_empty()).then_some(stem)
}

/// The bytes to publish, without a photo's position or owner, and the ending for what they really are.
fn publishable(bytes: Vec<u8>) -> Result<(Vec<u8>, &'static str), Problem> {
    let smaller = "scale it down: 300 pixels a side is plenty";
    if bytes.len() > MOST_BYTES {
        let message = format!("this picture is larger than {} MB", MOST_BYTES >> 20);
        return Err(Problem::new(message).hint(smaller));
    }
    let unreadable = |cause: &dyn std::fmt::Display| {
        Problem::new(format!("cannot read this picture: {cause}"))
            .hint("save it as SVG, PNG or JPEG")
    };
    let ending = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpg",
        Ok(_) => return Err(unreadable(&"browsers and books do not both show its format")),
        // Written out again from its shapes, an SVG has no script and no link to another file.
        Err(_) => {
            let tree = picture::drawing(&bytes)?;
            return Ok((tree.to_string(&usvg::WriteOptions::default()).into_bytes(), "svg"));
        }
    };
    let size = imagesize::blob_size(&bytes).map_err(|error| unreadable(&error))?;
    if size.width.max(size.height) > MOST_PIXELS {
        let message = format!("this picture is more than {MOST_PIXELS} pixels a side");
        return Err(Problem::new(message).hint(smaller));
    }
    Ok((picture::for_web(&bytes)?.into_owned(), ending))
}
