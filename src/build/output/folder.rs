//! An output folder, while a build is making its files.

use super::commit::{self, Commit, Unlisted};
use super::hash::{hash_bytes, hash_file, seed_of};
use super::{Guard, beside, create, folded, holds, ours, resolve};
use crate::parallel;
use crate::problem::{Problem, shown};
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fs::{self, File},
    io::{self, Write},
    path::{Component, Path, PathBuf},
    sync::Mutex,
};
use walkdir::WalkDir;

/// An output folder that is being brought up to date. Changed files wait in a folder beside it
/// until [`Folder::commit`].
pub struct Folder<'a> {
    path: PathBuf,
    guard: &'a Guard,
    /// `None` in a rehearsal.
    staging: Option<PathBuf>,
    existed: bool,
    /// The files that it held at the start, spelt as the disk has them.
    present: HashSet<String>,
    /// The files that earlier builds made, unless their list has been lost.
    listed: Option<HashSet<String>>,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    /// Each file and folder, by its folded name, with the file that first needed it.
    taken: HashMap<String, String>,
    names: BTreeSet<String>,
    changed: usize,
    /// The hashes of the files, combined.
    digest: u64,
}

impl<'a> Folder<'a> {
    /// Starts on `path`, unless it would mix with what `guard` spares.
    pub fn open(path: &Path, guard: &'a Guard) -> Result<Self, Problem> {
        let mut folder = Self::rehearse(path, guard)?;
        let staging = beside(&folder.path, "staging");
        // Whatever is there was left by a build that was killed.
        _ = fs::remove_dir_all(&staging);
        folder.staging = Some(staging);
        Ok(folder)
    }

    /// The same, to find every fault and write nothing.
    pub fn rehearse(path: &Path, guard: &'a Guard) -> Result<Self, Problem> {
        guard.check_folder(path)?;
        let path = resolve(path);
        let mut present = HashSet::new();
        let walk = WalkDir::new(&path).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".git").flatten() {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(&path).unwrap_or(entry.path());
                present.insert(name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
            } else if entry.path_is_symlink() && entry.path().is_dir() {
                guard.check_folder(entry.path())?;
            }
        }
        let was_built = present.iter().any(|name| name.starts_with("assets/"));
        let listed = match fs::read_to_string(commit::list_of(&path)) {
            Ok(list) if !list.is_empty() => Some(list.lines().map(String::from).collect()),
            _ if was_built => None,
            _ => Some(HashSet::new()),
        };
        let (existed, made) = (path.exists(), Mutex::default());
        Ok(Self { path, guard, staging: None, existed, present, listed, made })
    }

    /// Makes the file `name`, a relative path with `/` between its parts.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        if self.claim_for(name, bytes)? {
            self.stage(name, |file| file.write_all(bytes))?;
        }
        Ok(())
    }

    /// Makes the file `name` a copy of `from`, which may be larger than memory.
    pub fn copy(&self, name: &str, from: &Path) -> Result<(), Problem> {
        let mut source = File::open(from).map_err(|error| Problem::io("read", from, &error))?;
        let hash = hash_file(from, seed_of(name));
        let same = self.present.contains(name) && hash.is_some() && hash == self.hash_of(name);
        if self.claim(name, hash.unwrap_or(0), same)? {
            self.stage(name, |file| io::copy(&mut source, file).map(drop))?;
        }
        Ok(())
    }

    /// Takes `name` for a file of these bytes, and says whether that has to be [staged](Self::stage).
    pub(super) fn claim_for(&self, name: &str, bytes: &[u8]) -> Result<bool, Problem> {
        let same = self.present.contains(name) && holds(&self.path.join(name), bytes);
        self.claim(name, hash_bytes(bytes, seed_of(name)), same)
    }

    fn claim(&self, name: &str, hash: u64, same: bool) -> Result<bool, Problem> {
        if !is_inside(name) {
            return Err(Problem::new(format!("\"{name}\" would lie outside the output folder")));
        }
        let added = self.made.lock().expect("no holder panics").add(name, hash, same);
        added.map_err(|problem| problem.within(shown(&self.path)))?;
        if same {
            return Ok(false);
        }
        let path = self.path.join(name);
        self.guard.spare(&path)?;
        if self.is_authors(name) {
            let message = format!("{} would be replaced, and no build made it", shown(&path));
            return Err(
                Problem::new(message).hint("move it out of the output folder, or delete it")
            );
        }
        Ok(true)
    }

    /// Writes a file where it waits for the commit.
    pub(super) fn stage(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let Some(staging) = &self.staging else { return Ok(()) };
        let written = create(&staging.join(name)).and_then(|mut file| write(&mut file));
        written.map_err(|error| Problem::io("write", &self.path.join(name), &error))
    }

    /// Whether the folder has a file of this name that the author put there.
    fn is_authors(&self, name: &str) -> bool {
        let is_unlisted = self.listed.as_ref().is_some_and(|listed| !listed.contains(name));
        // `book` writes here too, and lists nothing.
        let is_ours = || ours::is_marked(&self.path.join(name)) || name.ends_with(".jsonl");
        is_unlisted && self.present.contains(name) && !is_ours()
    }

    /// Moves the changed files in, and removes those that are no longer made. Gives the number
    /// changed.
    pub fn commit(&mut self, unlisted: Unlisted) -> Result<usize, Problem> {
        let Self { path, guard, staging: Some(staging), present, listed, made, .. } = self else {
            return Ok(0);
        };
        let Made { names, changed, .. } = made.get_mut().expect("no holder panics");
        let commit = Commit { path, staging, guard, names, listed: listed.as_ref() };
        for name in commit.run(present, unlisted)? {
            present.remove(&name);
        }
        Ok(*changed)
    }

    /// A number that changes with any of its files, or with their list. It is the same once a
    /// build has been committed as it is when the next one opens the folder.
    pub fn digest(&self) -> u64 {
        let made = self.made.lock().expect("no holder panics");
        let others: Vec<_> =
            self.present.iter().filter(|name| !made.names.contains(*name)).collect();
        let hashes = parallel::map(&others, |name| self.hash_of(name)).into_iter().flatten();
        let list = hash_file(&commit::list_of(&self.path), 0).unwrap_or(0);
        hashes.fold(made.digest ^ list, |digest, hash| digest ^ hash)
    }

    fn hash_of(&self, name: &str) -> Option<u64> {
        hash_file(&self.path.join(name), seed_of(name))
    }

    /// The files in it, other than hidden ones, that this build did not make.
    pub fn strangers(&self) -> BTreeSet<String> {
        let made = self.made.lock().expect("no holder panics");
        let is_hidden = |name: &str| name.split('/').any(|part| part.starts_with('.'));
        let is_strange = |name: &&String| !made.names.contains(*name) && !is_hidden(name);
        self.present.iter().filter(is_strange).cloned().collect()
    }
}

impl Made {
    /// Takes a name, unless another file has it, or it would be both a file and a folder.
    fn add(&mut self, name: &str, hash: u64, same: bool) -> Result<(), Problem> {
        let key = folded(name);
        let is_file = |key: &str, first: &str| folded(first) == key;
        let mut clash = self.taken.get(&key).cloned();
        for folder in key.match_indices('/').map(|(end, _)| &key[..end]) {
            match self.taken.get(folder) {
                Some(first) if is_file(folder, first) => clash = Some(first.clone()),
                Some(_) => {}
                None => _ = self.taken.insert(folder.to_owned(), name.to_owned()),
            }
        }
        if let Some(first) = clash {
            let shorter = if first.len() < name.len() { &first } else { name };
            let message = if is_file(&key, &first) {
                format!("two different files would be written to {name}")
            } else {
                format!("{shorter} would be both a file and a folder")
            };
            return Err(
                Problem::new(message).hint("rename the file or the book that has this name")
            );
        }
        self.taken.insert(key, name.to_owned());
        self.names.insert(name.to_owned());
        self.changed += usize::from(!same);
        self.digest ^= hash;
        Ok(())
    }
}

impl Drop for Folder<'_> {
    fn drop(&mut self) {
        let Some(staging) = &self.staging else { return };
        _ = fs::remove_dir_all(staging);
        // A first build that fails leaves no empty `output` behind.
        if !self.existed {
            _ = self.path.parent().map(fs::remove_dir);
        }
    }
}

pub(super) fn is_inside(name: &str) -> bool {
    let plain = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    plain && !name.is_empty() && !name.contains('\n')
}
