//! Hears of changes to a project's files.

use crate::paths;
use crate::problem::{Problem, shown};
use crate::project::{self, Project};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

/// An editor's save is several events. They are over when none has come for this long.
const QUIET: Duration = Duration::from_millis(8);

pub struct Watch {
    root: PathBuf,
    watcher: RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<notify::Event>>,
}

impl Watch {
    pub fn start(root: &Path) -> Result<Self, Problem> {
        let fail = |error| Problem::new(format!("cannot watch {}: {error}", shown(root)));
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(fail)?;
        // Not all that lies below it, which may include `output/`, `.git/` and more.
        watcher.watch(root, RecursiveMode::NonRecursive).map_err(fail)?;
        let mut watch = Self { root: root.to_owned(), watcher, events };
        watch.add_source_folders();
        Ok(watch)
    }

    /// Any of them may be made later.
    fn add_source_folders(&mut self) {
        for folder in Project::source_folders(&self.root) {
            _ = self.watcher.watch(&folder, RecursiveMode::Recursive);
        }
    }

    /// Watches a file that may lie outside those folders, such as a list of groups.
    pub fn add(&mut self, file: &Path) {
        if let Some(folder) = file.parent().filter(|folder| !self.is_in_sources(folder)) {
            _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    fn is_in_sources(&self, path: &Path) -> bool {
        Project::source_folders(&self.root).iter().any(|folder| path.starts_with(folder))
    }

    /// Waits for changes in the source folders, or to other files that are `wanted`. `None` if no
    /// more can come.
    pub fn wait(&mut self, wanted: impl Fn(&Path) -> bool) -> Option<Vec<PathBuf>> {
        let mut changed = Vec::new();
        while changed.is_empty() {
            changed = self.paths_of(self.events.recv().ok()?, &wanted);
        }
        while let Ok(event) = self.events.recv_timeout(QUIET) {
            changed.extend(self.paths_of(event, &wanted));
        }
        if changed.iter().any(|path| path.is_dir() && path.parent() == Some(&self.root)) {
            self.add_source_folders();
        }
        Some(changed)
    }

    fn paths_of(
        &self,
        event: notify::Result<notify::Event>,
        wanted: impl Fn(&Path) -> bool,
    ) -> Vec<PathBuf> {
        let matters =
            |path: &PathBuf| !self.is_scratch(path) && (self.is_in_sources(path) || wanted(path));
        match event {
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => Vec::new(),
            Ok(event) if !event.need_rescan() => event.paths.into_iter().filter(matters).collect(),
            // Events have been lost, so anything may have changed.
            _ => vec![self.root.clone()],
        }
    }

    /// Whether a path is in the output, or hidden and not one of the few that a site may publish.
    fn is_scratch(&self, path: &Path) -> bool {
        let is_hidden = |name: &OsStr| paths::is_hidden(name) && !project::is_for_hosts(name);
        match path.strip_prefix(&self.root) {
            Ok(inner) => inner.starts_with("output") || inner.iter().any(is_hidden),
            Err(_) => path.file_name().is_none_or(is_hidden),
        }
    }
}
