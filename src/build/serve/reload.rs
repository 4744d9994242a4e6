//! Watches the project, and loads it again after each change, reusing all that has not changed.

use super::{Event, Shared};
use crate::build::{Options, orders::needs};
use crate::catalog::{Catalog, lock::Lock};
use crate::problem::{Problem, Problems};
use crate::project::{self, Project};
use crate::site::Site;
use crate::site::content::{Cache, Content};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    time::Duration,
};

/// An editor's save is several events. They are over when none has come for this long.
const QUIET: Duration = Duration::from_millis(8);

pub struct Loader {
    root: PathBuf,
    options: Options,
    watcher: RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<notify::Event>>,
    /// The last good site, and what has changed since it was loaded.
    last: Option<Arc<Site>>,
    changed: Vec<PathBuf>,
}

impl Loader {
    pub fn watch(root: PathBuf, options: Options) -> Result<Self, Problem> {
        let fail = |error| Problem::new(format!("cannot watch {}: {error}", root.display()));
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(fail)?;
        watcher.watch(&root, RecursiveMode::NonRecursive).map_err(fail)?;
        let mut loader = Self { root, options, watcher, events, last: None, changed: Vec::new() };
        loader.watch_folders();
        Ok(loader)
    }

    /// Not the whole root, which may hold `output/`, `.git/` and more. Either may be made later.
    fn watch_folders(&mut self) {
        for name in ["content", "styles"] {
            _ = self.watcher.watch(&self.root.join(name), RecursiveMode::Recursive);
        }
    }

    /// Waits for a change. False if none can come.
    pub fn wait(&mut self) -> bool {
        let before = self.changed.len();
        loop {
            let event = match self.changed.len() > before {
                true => match self.events.recv_timeout(QUIET) {
                    Ok(event) => event,
                    Err(_) => break,
                },
                false => match self.events.recv() {
                    Ok(event) => event,
                    Err(_) => return false,
                },
            };
            match event {
                Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
                Ok(event) if !event.need_rescan() => {
                    let paths = event.paths.into_iter().filter(|path| matters(&self.root, path));
                    self.changed.extend(paths);
                }
                _ => self.changed.push(self.root.clone()),
            }
        }
        if self.changed[before..]
            .iter()
            .any(|path| path.is_dir() && path.parent() == Some(&self.root))
        {
            self.watch_folders();
        }
        true
    }

    pub fn load(&mut self, shared: &Shared, tell: &impl Fn(Event)) {
        let loaded = self.read().map(Arc::new);
        let mut state = shared.state();
        state.version += 1;
        state.errors = loaded.as_ref().err().map(|problems| problems.errors(false));
        state.site = loaded.as_ref().ok().cloned().or(state.site.take());
        drop(state);
        shared.changed.notify_all();
        match loaded {
            Ok(site) => {
                tell(Event::Loaded(site.routes.len()));
                // A list of groups may lie outside the folders that are watched.
                let outside = site.content.material.iter().filter_map(|path| path.parent());
                for folder in outside.filter(|it| !it.starts_with(self.root.join("content"))) {
                    _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
                }
                self.changed.clear();
                self.last = Some(site);
            }
            Err(problems) => tell(Event::Failed(&problems)),
        }
    }

    fn read(&self) -> Result<Site, Problems> {
        // Pages, style sheets and copied files change no setting and no puzzle of another page.
        let reusable = self.last.as_ref().filter(|last| {
            self.changed.iter().all(|path| {
                let inside = |folder| path.starts_with(self.root.join(folder)) && !path.is_dir();
                let shown = inside("styles") || (inside("content") && !inside("content/books"));
                shown && !last.content.material.contains(path)
            })
        });
        let mut cache = Cache::new();
        let (project, catalog) = match reusable {
            Some(last) => {
                let articles = last.content.articles.iter();
                cache.extend(
                    articles.map(|it| (it.page.document.source.path().to_owned(), it.clone())),
                );
                self.changed.iter().for_each(|path| _ = cache.remove(path));
                (last.project.clone(), last.catalog.clone())
            }
            None => self.read_settings()?,
        };
        let (today, drafts) = (project.config.now.today, self.options.drafts);
        let content = Content::read(&project, today, drafts, &cache)?;
        let books = needs(&project, project.books.iter().filter(|book| book.publish))?;
        Site::load(project, content, catalog, &books, today, &())
    }

    fn read_settings(&self) -> Result<(Project, Catalog), Problems> {
        let mut project = Project::open(&self.root, self.options.when)?;
        project.config.base_url.clone_from(&self.options.base_url);
        let mut lock = Lock::read(&project.lock())?;
        // A seed that was drawn and never locked lasts as long as the server.
        lock.seed = lock.seed.or(self.last.as_ref().map(|last| last.catalog.seed().to_owned()));
        let mut catalog = Catalog::new(lock, project.config.seed.as_deref(), project.orders())?;
        catalog.today = Some(project.config.now.today);
        Ok((project, catalog))
    }
}

/// Whether a change to `path` could change the site.
fn matters(root: &Path, path: &Path) -> bool {
    let inner = path.strip_prefix(root).ok().or(path.file_name().map(Path::new));
    inner.is_some_and(|inner| !inner.starts_with("output") && !inner.iter().any(project::is_hidden))
}
