//! Writes files so that a build that fails, or is killed, leaves the last good ones usable.

use crate::problem::Problem;
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Component, Path, PathBuf},
    sync::Mutex,
};

/// Waits until no other command is changing what is in `root`, and keeps the others waiting
/// until the result is dropped.
pub fn take_turn(root: &Path) -> Result<File, Problem> {
    // Windows cannot lock a folder.
    let file = match cfg!(windows) {
        true => File::create(root.join(".puzzlefolio.busy")),
        false => File::open(root),
    };
    file.and_then(|file| file.lock().map(|()| file)).map_err(|e| Problem::io("lock", root, &e))
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let same_length = fs::metadata(path).is_ok_and(|found| found.len() == bytes.len() as u64);
    same_length && fs::read(path).is_ok_and(|found| found == bytes)
}

/// A hidden name beside `path`.
fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{ending}", path.file_name().unwrap_or_default().display()))
}

/// Creates a file, and the folders that it needs.
fn create(path: &Path) -> io::Result<File> {
    File::create(path).or_else(|_| {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::create(path)
    })
}

/// Replaces those of `files` that differ. None is replaced until all have been written. The
/// caller has [taken its turn](take_turn).
pub fn replace(files: &[(PathBuf, &[u8])]) -> Result<(), Problem> {
    let part = |path: &Path| beside(path, "part");
    let changed: Vec<_> = files.iter().filter(|(path, bytes)| !holds(path, bytes)).collect();
    let written = changed.iter().try_for_each(|(path, bytes)| {
        let file = create(&part(path));
        let written =
            file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
        written.map_err(|error| Problem::io("write", path, &error))
    });
    let renamed = written.and_then(|()| {
        changed.iter().try_for_each(|(path, _)| {
            fs::rename(part(path), path).map_err(|error| Problem::io("write", path, &error))
        })
    });
    renamed.inspect_err(|_| changed.iter().for_each(|(path, _)| _ = fs::remove_file(part(path))))
}

/// An output folder that is being brought up to date. Changed files wait in a folder beside it
/// until [`Folder::commit`]. A list beside it says which of its files a build made, and only those
/// are ever removed.
pub struct Folder {
    path: PathBuf,
    staging: PathBuf,
    existed: bool,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    names: BTreeSet<String>,
    changed: usize,
}

impl Folder {
    /// Starts on `path`, unless it would mix with the sources of the project in `root`.
    pub fn open(path: &Path, root: &Path) -> Result<Self, Problem> {
        let (real, root) = (resolve(path), resolve(root));
        let sources = ["content", "styles"].map(|name| resolve(&root.join(name)));
        let mixes = |source: &PathBuf| real.starts_with(source) || source.starts_with(&real);
        if root.starts_with(&real) || sources.iter().any(mixes) {
            let message = format!("the output folder {} overlaps the sources", path.display());
            return Err(Problem::new(message).hint("build into a folder of its own"));
        }
        let staging = beside(&real, "staging");
        // Whatever is there was left by a build that was killed.
        _ = fs::remove_dir_all(&staging);
        Ok(Self { existed: real.exists(), path: real, staging, made: Mutex::default() })
    }

    /// Makes the file `name`, a relative path with `/` between its parts.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let same = self.existed && holds(&self.path.join(name), bytes);
        self.stage(name, same, |file| file.write_all(bytes))
    }

    /// Makes the file `name` a copy of `from`, which may be larger than memory.
    pub fn copy(&self, name: &str, from: &Path) -> Result<(), Problem> {
        let mut source = File::open(from).map_err(|error| Problem::io("read", from, &error))?;
        let same = self.existed && same_contents(from, &self.path.join(name)).unwrap_or(false);
        self.stage(name, same, |file| io::copy(&mut source, file).map(drop))
    }

    fn stage(
        &self,
        name: &str,
        same: bool,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Problem> {
        if !is_inside(name) {
            return Err(Problem::new(format!("\"{name}\" would lie outside the output folder")));
        }
        if !same {
            let written = create(&self.staging.join(name)).and_then(|mut file| write(&mut file));
            written.map_err(|error| Problem::io("write", &self.path.join(name), &error))?;
        }
        let mut made = self.made.lock().expect("no holder panics");
        made.names.insert(name.to_owned());
        made.changed += usize::from(!same);
        Ok(())
    }

    /// Moves the changed files in, and removes those that are no longer made. Gives the number
    /// changed.
    pub fn commit(mut self) -> Result<usize, Problem> {
        let Made { names, changed } =
            std::mem::take(self.made.get_mut().expect("no holder panics"));
        let list = beside(&self.path, "files");
        let earlier = fs::read_to_string(&list).unwrap_or_default();
        let stale: Vec<_> = earlier.lines().filter(|name| !names.contains(*name)).collect();
        let save = |extra: &[&str]| {
            let all = names.iter().map(String::as_str).chain(extra.iter().copied());
            replace(&[(
                list.clone(),
                all.flat_map(|name| [name, "\n"]).collect::<String>().as_bytes(),
            )])
        };
        if names.is_empty() && stale.is_empty() {
            return Ok(0);
        }
        // Listed before they exist, so that no kill can leave a file that is never cleared away.
        save(&stale)?;
        // A file that is in the way of a new folder, or the other way round, has to go first.
        let in_the_way = |name: &&str| {
            self.staging.join(name).is_dir()
                || Path::new(name).ancestors().any(|it| self.staging.join(it).is_file())
        };
        stale.iter().copied().filter(in_the_way).for_each(|name| self.remove(name));
        if changed > 0 {
            // Every new file arrives before any old one is replaced, so that no page of the site
            // links to a file that is still to come.
            let mut replacements = Vec::new();
            add_new(&self.staging, &self.path, &mut replacements)?;
            for (from, to) in replacements {
                fs::rename(from, &to).map_err(|error| Problem::io("write", &to, &error))?;
            }
        }
        stale.iter().for_each(|name| self.remove(name));
        save(&[])?;
        Ok(changed)
    }

    fn remove(&self, name: &str) {
        if is_inside(name) && fs::remove_file(self.path.join(name)).is_ok() {
            let folders = Path::new(name).ancestors().skip(1).filter(|it| *it != Path::new(""));
            _ = folders.into_iter().try_for_each(|folder| fs::remove_dir(self.path.join(folder)));
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.staging);
        // A first build that fails leaves no empty `output` behind.
        if !self.existed {
            _ = self.path.parent().map(fs::remove_dir);
        }
    }
}

fn is_inside(name: &str) -> bool {
    let plain = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    plain && !name.is_empty() && !name.contains('\n')
}

/// A path with its links followed, as far as it exists.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = path
        .ancestors()
        .find_map(|known| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?)));
    crate::project::tidy(&real.unwrap_or(path))
}

fn same_contents(a: &Path, b: &Path) -> io::Result<bool> {
    use io::BufRead;
    let open = |path| File::open(path).map(io::BufReader::new);
    let (mut a, mut b) = (open(a)?, open(b)?);
    loop {
        let (left, right) = (a.fill_buf()?, b.fill_buf()?);
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        a.consume(length);
        b.consume(length);
    }
}

/// Moves the files of one tree that another lacks, and lists the moves that would replace a file.
fn add_new(from: &Path, to: &Path, later: &mut Vec<(PathBuf, PathBuf)>) -> Result<(), Problem> {
    let fail = |error| Problem::io("write", to, &error);
    if !to.exists() {
        return fs::rename(from, to).map_err(fail);
    }
    if !from.is_dir() {
        later.push((from.to_owned(), to.to_owned()));
        return Ok(());
    }
    let names = fs::read_dir(from).map_err(fail)?.map(|entry| Ok(entry?.file_name()));
    let names = names.collect::<io::Result<Vec<_>>>().map_err(fail)?;
    names.iter().try_for_each(|name| add_new(&from.join(name), &to.join(name), later))
}
