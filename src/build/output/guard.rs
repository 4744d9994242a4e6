//! What every command writes through, so that no output lands on an input or on another output.

use super::{Contents, create, folded, holds, ours, replace, resolve};
use crate::problem::{Problem, shown};
use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

/// The files and folders that a command reads.
#[derive(Default)]
pub struct Guard {
    /// Each by its [`key`].
    files: HashSet<String>,
    folders: Vec<PathBuf>,
}

impl Guard {
    /// A guard for a command that reads these files.
    pub fn sparing(files: impl IntoIterator<Item = PathBuf>) -> Self {
        let files: HashSet<_> = files.into_iter().collect();
        Self { files: files.iter().map(|path| key(&resolve(path))).collect(), folders: Vec::new() }
    }

    /// Also keeps output folders from holding these folders, or lying in them.
    pub fn with_folders(self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { folders: folders.into_iter().map(|path| resolve(&path)).collect(), ..self }
    }

    /// Writes all of a book's `files`, or none, and never over one that this program did not make.
    /// The caller has [taken its turn](super::take_turn).
    pub fn replace<C: Contents + ?Sized>(&self, files: &[(PathBuf, &C)]) -> Result<(), Problem> {
        let mut taken = HashSet::new();
        for (path, bytes) in files {
            let real = resolve(path);
            if !taken.insert(key(&real)) {
                let message = format!("two different files would be written to {}", shown(path));
                return Err(Problem::new(message).hint("choose another name with --out"));
            }
            if !holds(&real, *bytes) {
                self.spare(&real)?;
                ours::refuse_stranger(path)?;
            }
        }
        replace(files)
    }

    /// Writes one of many files that stand each by itself.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        if !self.files.is_empty() {
            self.spare(&resolve(path))?;
        }
        let written = create(path).and_then(|mut file| file.write_all(bytes));
        written.map_err(|error| Problem::io("write", path, &error))
    }

    /// Removes a PDF that an earlier run made beside a book, such as a cover that it no longer
    /// has. An author's own file of that name stays, and so does another book.
    pub fn retire(&self, path: &Path) -> Result<(), Problem> {
        let is_a_book = path.with_extension("jsonl").exists();
        if is_a_book || !ours::is_marked(path) || self.spare(&resolve(path)).is_err() {
            return Ok(());
        }
        fs::remove_file(path).map_err(|error| Problem::io("remove", path, &error))
    }

    /// Refuses a path, whose links have been followed, if it is an input.
    pub(super) fn spare(&self, real: &Path) -> Result<(), Problem> {
        if !self.files.contains(&key(real)) {
            return Ok(());
        }
        let message = format!("{} would be written over, and it is one of the inputs", shown(real));
        Err(Problem::new(message).hint("rename that file, or write the output somewhere else"))
    }

    /// Refuses an output folder that would mix with the sources.
    pub(super) fn check_folder(&self, path: &Path) -> Result<(), Problem> {
        let real = resolve(path);
        if self.folders.iter().any(|source| real.starts_with(source) || source.starts_with(&real)) {
            let message = format!("the output folder {} overlaps the sources", shown(path));
            return Err(Problem::new(message).hint("build into a folder of its own"));
        }
        Ok(())
    }
}

fn key(real: &Path) -> String {
    folded(&real.to_string_lossy())
}
