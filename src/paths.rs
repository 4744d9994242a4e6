//! What the name of a file says, without a look at the disk.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

/// Whether a name is that of a hidden file, or of an editor's backup, which may hold a draft.
pub fn is_hidden(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    let endings = [&b"~"[..], b"#", b".bak", b".orig", b".swp", b".tmp"];
    // Windows hides these, and the `~$` files in which Office names whoever has a file open.
    let is_windows =
        [&b"thumbs.db"[..], b"desktop.ini"].iter().any(|known| name.eq_ignore_ascii_case(known));
    is_windows
        || name.starts_with(b"~$")
        || name.starts_with(b".")
        || endings.iter().any(|ending| name.ends_with(ending))
}

/// Whether a file's name ends so, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A path with its `.` and `..` worked out, so that two spellings of it compare equal.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => _ = tidied.pop(),
            part => tidied.push(part),
        }
    }
    tidied
}
