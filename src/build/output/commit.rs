//! Brings an output folder up to date. A list beside the folder says which of its files a build
//! made, so that the author's own are never removed.

use super::folder::is_inside;
use super::{Guard, beside, folded, ours, replace};
use crate::problem::Problem;
use std::{
    collections::{BTreeSet, HashSet},
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// What becomes of files that bear this program's mark, if the list has been lost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unlisted {
    /// They go, since they would stay published.
    Remove,
    /// They stay, since other commands write there too.
    Keep,
}

/// Where a folder's list is.
pub(super) fn list_of(folder: &Path) -> PathBuf {
    beside(folder, "files")
}

pub(super) struct Commit<'a> {
    pub path: &'a Path,
    /// Where the changed files wait.
    pub staging: &'a Path,
    pub guard: &'a Guard,
    /// Every file of this build.
    pub names: &'a BTreeSet<String>,
    /// Those of earlier builds, unless their list has been lost.
    pub listed: Option<&'a HashSet<String>>,
}

impl Commit<'_> {
    /// Gives the names of the files that it removed.
    pub fn run(
        &self,
        present: &HashSet<String>,
        unlisted: Unlisted,
    ) -> Result<BTreeSet<String>, Problem> {
        let stale = self.stale(present, unlisted);
        if self.names.is_empty() && stale.is_empty() {
            return Ok(stale);
        }
        // Listed before they exist and until they are gone, so that no kill and no failure can
        // leave a file that is never cleared away.
        self.save_list(&stale)?;
        let (first, last) = self.by_urgency(&stale);
        first.into_iter().try_for_each(|name| self.remove(name))?;
        if self.staging.exists() {
            // Every new file arrives before any old one is replaced, so that no page of the site
            // links to a file that is still to come.
            let mut replacements = Vec::new();
            add_new(self.staging, self.path, &mut replacements)?;
            for (from, to) in replacements {
                fs::rename(from, &to).map_err(|error| Problem::io("write", &to, &error))?;
            }
        }
        last.into_iter().try_for_each(|name| self.remove(name))?;
        self.save_list(&BTreeSet::new())?;
        Ok(stale)
    }

    fn save_list(&self, stale: &BTreeSet<String>) -> Result<(), Problem> {
        let text: String = self.names.iter().chain(stale).flat_map(|name| [name, "\n"]).collect();
        replace(&[(list_of(self.path), text.as_bytes())])
    }

    /// The files that an earlier build made, and this one has not.
    fn stale(&self, present: &HashSet<String>, unlisted: Unlisted) -> BTreeSet<String> {
        let is_unmade = |name: &&str| !self.names.contains(*name);
        let listed = self.listed.into_iter().flatten().map(String::as_str).filter(is_unmade);
        let must_search = self.listed.is_none() && unlisted == Unlisted::Remove;
        let unmade = present.iter().map(String::as_str).filter(is_unmade);
        let marked = unmade.filter(|name| must_search && ours::is_marked(&self.path.join(name)));
        let may_go =
            |name: &&str| is_inside(name) && self.guard.spare(&self.path.join(name)).is_ok();
        listed.chain(marked).filter(may_go).map(str::to_owned).collect()
    }

    /// The stale files that have to go before the new ones arrive, and the rest. A file may be in
    /// the way of a folder or the other way round, and to some disks `Guide.html` is `guide.html`.
    fn by_urgency<'s>(&self, stale: &'s BTreeSet<String>) -> (Vec<&'s str>, Vec<&'s str>) {
        let made = std::cell::LazyCell::new(|| {
            self.names.iter().map(|name| folded(name)).collect::<HashSet<_>>()
        });
        stale.iter().map(String::as_str).partition(|name| {
            made.contains(&folded(name))
                || self.staging.join(name).is_dir()
                || Path::new(name).ancestors().any(|folder| self.staging.join(folder).is_file())
        })
    }

    /// Removes a file, and the folders that it leaves empty.
    fn remove(&self, name: &str) -> Result<(), Problem> {
        let path = self.path.join(name);
        match fs::remove_file(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => {
                return Err(Problem::io("remove", &path, &error)
                    .hint("it has been withdrawn: delete it before you publish this folder"));
            }
            Ok(()) => {
                let folders = path.ancestors().skip(1).take_while(|folder| *folder != self.path);
                _ = folders.into_iter().try_for_each(fs::remove_dir);
            }
        }
        Ok(())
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
