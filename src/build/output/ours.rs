//! Tells the pages, PDFs and records that this program made from an author's own.

use crate::paths::has_extension;
use crate::problem::{Problem, shown};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How much of a file is searched at a time.
const PIECE: u64 = 1 << 16;

/// Fails if writing to `path` would lose a file of the author's.
pub(super) fn refuse_stranger(path: &Path) -> Result<(), Problem> {
    let has_contents = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
    if !has_contents || is_marked(path) {
        return Ok(());
    }
    let fault = format!("{} would be written over, and puzzlefolio did not make it", shown(path));
    Err(Problem::new(fault).hint("move or delete that file, or choose another name with --out"))
}

/// Whether a file names this program as its maker.
pub(super) fn is_marked(path: &Path) -> bool {
    let marks: &[&str] = if has_extension(path, "html") {
        &[r#"<meta name="generator" content="puzzlefolio"#]
    } else if has_extension(path, "pdf") {
        &["/Creator(puzzlefolio)", "/Creator (puzzlefolio)"]
    } else if has_extension(path, "jsonl") {
        &[r#","answer_page":"#]
    } else {
        return false;
    };
    let Ok(file) = File::open(path) else { return false };
    let longest = marks.iter().map(|mark| mark.len()).max().unwrap_or(0);
    let mut bytes = Vec::new();
    while (&file).take(PIECE).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
        let is_there =
            |mark: &&str| bytes.windows(mark.len()).any(|found| found == mark.as_bytes());
        if marks.iter().any(is_there) {
            return true;
        }
        // A mark may lie across two pieces.
        bytes.drain(..bytes.len().saturating_sub(longest));
    }
    false
}
