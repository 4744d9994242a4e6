//! Tells the pages and PDFs that this program made from an author's own.

use crate::problem::read_bytes;
use crate::project::has_extension;
use std::path::Path;

/// Whether a file names this program as its maker.
pub(super) fn is_marked(path: &Path) -> bool {
    let marks: &[&str] = if has_extension(path, "html") {
        &[r#"<meta name="generator" content="puzzlefolio"#]
    } else if has_extension(path, "pdf") {
        &["/Creator(puzzlefolio)", "/Creator (puzzlefolio)"]
    } else {
        return false;
    };
    let bytes = read_bytes(path).unwrap_or_default();
    marks.iter().any(|mark| bytes.windows(mark.len()).any(|window| window == mark.as_bytes()))
}
