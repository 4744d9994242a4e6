//! The fingerprint of all that decides a build's output: the files, the options, the day and this
//! program.

use crate::build::{Options, loaded::Sources, output::hash_file};
use crate::parallel;
use crate::problem::shown;
use crate::project::{CONFIG, LOCK, Project, WELL_KNOWN, is_markdown};
use std::collections::{BTreeSet, HashMap};
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

/// A project's files as they were before the build read any, so that one that is saved while it
/// runs counts as changed the next time. Each is known by its path from the root.
pub struct Inputs {
    root: PathBuf,
    /// The config, and all in the source folders but the pages, whose text the build holds anyway.
    usual: BTreeSet<PathBuf>,
    /// Of those, of the lock, and of the other files that the last build read.
    hashes: HashMap<PathBuf, Option<u64>>,
}

impl Inputs {
    pub fn take(root: &Path, named_last_time: &[PathBuf]) -> Self {
        let mut usual = BTreeSet::from([PathBuf::from(CONFIG)]);
        for folder in Project::source_folders(root) {
            let walk = WalkDir::new(folder).into_iter();
            for entry in walk.filter_entry(|entry| entry.file_name() != ".git").flatten() {
                let name = entry.path().strip_prefix(root).unwrap_or(entry.path());
                if !entry.file_type().is_dir() && !is_page(name) {
                    usual.insert(name.to_owned());
                }
            }
        }
        let lock = [PathBuf::from(LOCK)];
        let files: Vec<_> = usual.iter().chain(named_last_time).chain(&lock).collect();
        let hashes = parallel::map(&files, |&name| (name.clone(), hash_file(&root.join(name), 0)));
        let hashes = hashes.into_iter().collect();
        Self { root: root.to_owned(), usual, hashes }
    }

    /// The lock's hash before the build.
    pub fn first_lock(&self) -> Option<u64> {
        self.hashes[Path::new(LOCK)]
    }

    /// The same as it is now.
    pub fn lock(&self) -> Option<u64> {
        hash_file(&self.root.join(LOCK), 0)
    }

    /// The files beside the usual ones and the lock that these sources are read from.
    pub fn named(&self, sources: &Sources) -> Vec<PathBuf> {
        let root = &sources.project.root;
        let from_root = |path: PathBuf| path.strip_prefix(root).unwrap_or(&path).to_owned();
        let named: BTreeSet<_> = sources.inputs().map(from_root).collect();
        named.difference(&self.usual).filter(|name| *name != LOCK).cloned().collect()
    }

    /// Of all but the lock, which the build may add to. `None` if this program cannot find its own
    /// file, and so cannot tell itself from another release.
    pub fn fingerprint(&self, sources: &Sources, options: &Options) -> Option<u64> {
        let hasher = &mut Xxh3::new();
        for name in self.usual.iter().chain(&self.named(sources)) {
            let earlier = self.hashes.get(name).copied();
            (name, earlier.unwrap_or_else(|| hash_file(&self.root.join(name), 0))).hash(hasher);
        }
        let program = std::env::current_exe().ok()?;
        let file = program.metadata().ok()?;
        (program, file.len(), file.modified().ok()?).hash(hasher);

        // The moment counts only by what it decides: the day, and which pages are due.
        let Options { when: _, output, base_url, drafts, locked, past, unattended, only } = options;
        (base_url, drafts, locked, past, unattended, only).hash(hasher);
        let now = &sources.project.config.now;
        (now.today, now.last_begun()).hash(hasher);
        // Messages name files from the folder that the command is run in.
        (shown(&sources.project.lock()), output).hash(hasher);

        if let Some(content) = &sources.content {
            for pages in [&content.articles, &content.held_back] {
                pages.len().hash(hasher);
                for page in pages {
                    (&page.path, page.page.document.source.text()).hash(hasher);
                }
            }
            content.coming_orders().count().hash(hasher);
            content.notes().into_iter().for_each(|note| note.message.hash(hasher));
        }
        Some(Hasher::finish(hasher))
    }
}

/// Whether a path from the root is that of Markdown that is read as a page, if at all.
fn is_page(name: &Path) -> bool {
    let Ok(name) = name.strip_prefix("content") else { return false };
    let top = name.iter().next().unwrap_or_default();
    is_markdown(name) && !top.eq_ignore_ascii_case("books") && top != WELL_KNOWN
}
