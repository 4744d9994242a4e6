//! Names this program in the pictures and pages that commands write, so that a later run knows them.

use puzzlefolio::problem::read_bytes;
use puzzlefolio::project::picture::png_chunk;
use std::path::Path;

/// For the end of an SVG or HTML file.
const COMMENT: &[u8] = b"<!-- puzzlefolio -->";
/// A JPEG's comment segment, and then the marker that ends it.
const JPEG_END: &[u8] = b"\xff\xfe\x00\x0dpuzzlefolio\xff\xd9";
/// The length of a PNG's signature and header, which must come first.
const PNG_HEAD: usize = 33;

pub fn add(contents: &mut Vec<u8>) {
    if contents.starts_with(b"\x89PNG") {
        contents.splice(PNG_HEAD..PNG_HEAD, png_mark());
    } else if contents.starts_with(b"\xff\xd8") {
        contents.splice(contents.len() - 2.., JPEG_END.iter().copied());
    } else {
        contents.extend(COMMENT);
    }
}

pub fn is_on(file: &Path) -> bool {
    let contents = read_bytes(file).unwrap_or_default();
    let after_head = contents.get(PNG_HEAD..).unwrap_or_default();
    contents.ends_with(COMMENT)
        || contents.ends_with(JPEG_END)
        || after_head.starts_with(&png_mark())
}

fn png_mark() -> Vec<u8> {
    png_chunk(b"tEXt", b"Software\0puzzlefolio")
}
