//! Writes files so that no input is written over, and so that a build that fails, or is killed,
//! leaves the last good ones usable.

mod batch;
mod commit;
mod folder;
mod guard;
mod hash;
mod ours;

pub use batch::Batch;
pub use commit::Unlisted;
pub use folder::Folder;
pub use guard::Guard;
pub(super) use hash::hash_file;

use crate::paths;
use crate::problem::Problem;
use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek},
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

/// Waits until no other command is changing what is in `root`, and keeps the others waiting
/// until the result is dropped.
pub fn take_turn(root: &Path) -> Result<File, Problem> {
    // Windows cannot lock a folder.
    let file =
        if cfg!(windows) { File::create(root.join(".puzzlefolio.busy")) } else { File::open(root) };
    let locked = file.and_then(|file| file.lock().map(|()| file));
    locked.map_err(|error| Problem::io("lock", root, &error))
}

/// What a file is to hold.
pub trait Contents {
    /// How many bytes that is.
    fn length(&self) -> io::Result<u64>;
    /// Reads them from the start.
    fn reader(&self) -> io::Result<impl BufRead>;
}

impl Contents for [u8] {
    fn length(&self) -> io::Result<u64> {
        Ok(self.len() as u64)
    }

    fn reader(&self) -> io::Result<impl BufRead> {
        Ok(self)
    }
}

impl Contents for File {
    fn length(&self) -> io::Result<u64> {
        Ok(self.metadata()?.len())
    }

    fn reader(&self) -> io::Result<impl BufRead> {
        let mut reader = BufReader::new(self);
        reader.rewind()?;
        Ok(reader)
    }
}

fn holds(path: &Path, contents: &(impl Contents + ?Sized)) -> bool {
    let compare = || -> io::Result<bool> {
        if fs::metadata(path)?.len() != contents.length()? {
            return Ok(false);
        }
        let (mut file, mut reader, mut found) = (File::open(path)?, contents.reader()?, Vec::new());
        loop {
            let wanted = reader.fill_buf()?;
            found.resize(wanted.len(), 0);
            file.read_exact(&mut found)?;
            if wanted.is_empty() || found != wanted {
                return Ok(wanted.is_empty());
            }
            reader.consume(found.len());
        }
    };
    compare().unwrap_or(false)
}

/// A hidden name beside `path`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{ending}", path.file_name().unwrap_or_default().display()))
}

/// Creates a file, and the folders that it needs.
fn create(path: &Path) -> io::Result<File> {
    File::create(path).or_else(|_| {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::create(path)
    })
}

/// Replaces those of `files` that differ. None is replaced until all have been written, and a link
/// stays a link. The caller has [taken its turn](take_turn).
pub(crate) fn replace<C: Contents + ?Sized>(files: &[(PathBuf, &C)]) -> Result<(), Problem> {
    let changed = files.iter().filter(|(path, bytes)| !holds(path, *bytes));
    let changed: Vec<_> = changed.map(|(path, bytes)| (resolve(path), *bytes)).collect();
    let replace_all = || {
        for (path, bytes) in &changed {
            write_part(path, *bytes).map_err(|error| Problem::io("write", path, &error))?;
        }
        changed.iter().try_for_each(|(path, _)| {
            fs::rename(part(path), path).map_err(|error| Problem::io("write", path, &error))
        })
    };
    replace_all().inspect_err(|_| {
        for (path, _) in &changed {
            _ = fs::remove_file(part(path));
        }
    })
}

/// Where a file waits until it is whole.
fn part(path: &Path) -> PathBuf {
    beside(path, "part")
}

fn write_part(path: &Path, contents: &(impl Contents + ?Sized)) -> io::Result<()> {
    let mut file = create(&part(path))?;
    io::copy(&mut contents.reader()?, &mut file)?;
    if let Ok(old) = fs::metadata(path) {
        file.set_permissions(old.permissions())?;
    }
    file.sync_all()
}

/// A path with its links followed, as far as it exists.
pub fn resolve(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    // A link may lead to a file that is still to be made.
    if !path.exists()
        && let Ok(target) = path.read_link()
    {
        path = path.with_file_name("").join(target);
    }
    let real = path
        .ancestors()
        .find_map(|known| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?)));
    paths::tidy(&real.unwrap_or(path))
}

/// Equal for two names that are one file on the disks of macOS and Windows.
fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}
