//! Watches the project, and loads it again after each change, reusing all that has not changed.

use super::{Event, Shared};
use crate::build::{Options, open_catalog, orders::needs};
use crate::catalog::{Catalog, lock::Lock};
use crate::problem::{Problem, Problems};
use crate::project::{self, Now, Project, When};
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
    clock: fn() -> When,
    watcher: RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<notify::Event>>,
    /// The last good site, and what has changed since it was loaded.
    last: Option<Arc<Site>>,
    changed: Vec<PathBuf>,
    /// What was wrong at the last load.
    errors: Option<String>,
}

impl Loader {
    pub fn watch(root: PathBuf, options: Options, clock: fn() -> When) -> Result<Self, Problem> {
        let fail = |error| Problem::new(format!("cannot watch {}: {error}", root.display()));
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(fail)?;
        watcher.watch(&root, RecursiveMode::NonRecursive).map_err(fail)?;
        let (changed, errors) = Default::default();
        let mut loader =
            Self { root, options, clock, watcher, events, last: None, changed, errors };
        loader.watch_folders();
        Ok(loader)
    }

    /// Not the whole root, which may hold `output/`, `.git/` and more. Any may be made later.
    fn watch_folders(&mut self) {
        for folder in Project::source_folders(&self.root) {
            _ = self.watcher.watch(&folder, RecursiveMode::Recursive);
        }
    }

    /// Whether a change to `path` could change the site.
    fn matters(&self, path: &Path) -> bool {
        let inner = path.strip_prefix(&self.root).ok().or(path.file_name().map(Path::new));
        if inner.is_none_or(|inner| inner.starts_with("output") || inner.iter().any(is_scratch)) {
            return false;
        }
        // A project that fails may be waiting for any file at all.
        let has_failed = self.errors.is_some();
        has_failed
            || self.is_read(path)
            || Project::source_folders(&self.root).iter().any(|folder| path.starts_with(folder))
    }

    /// Whether a file is one that the project is known to be read from.
    fn is_read(&self, path: &Path) -> bool {
        let is_written = ["md", "markdown", "toml", "css", "html", "lock"]
            .iter()
            .any(|ending| project::has_extension(path, ending));
        is_written || self.last.as_ref().is_some_and(|last| last.content.material.contains(path))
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
                    let mut paths = event.paths;
                    paths.retain(|path| self.matters(path));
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
        let errors = loaded.as_ref().err().map(|problems| problems.errors(false));
        // The messages may be going to a file that is watched, so that each would cause another.
        let is_news = errors != self.errors
            || match (&loaded, &self.last) {
                (Ok(site), Some(last)) => {
                    site.routes.len() != last.routes.len()
                        || self.changed.iter().any(|path| self.is_read(path))
                }
                (loaded, _) => loaded.is_ok(),
            };
        self.errors.clone_from(&errors);
        let mut state = shared.state();
        state.version += 1;
        state.errors = errors;
        state.site = loaded.as_ref().ok().cloned().or(state.site.take());
        drop(state);
        shared.changed.notify_all();
        if is_news {
            tell(
                loaded.as_ref().map_or_else(Event::Failed, |site| Event::Loaded(site.routes.len())),
            );
        }
        if let Ok(site) = loaded {
            // A list of groups may lie outside the folders that are watched.
            let outside = site.content.material.iter().filter_map(|path| path.parent());
            let watched = Project::source_folders(&self.root);
            for folder in
                outside.filter(|folder| !watched.iter().any(|top| folder.starts_with(top)))
            {
                _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
            }
            self.changed.clear();
            self.last = Some(site);
        }
    }

    fn read(&self) -> Result<Site, Problems> {
        let when = (self.clock)();
        // Pages, style sheets and copied files change no setting and no puzzle of another page.
        let reusable = self.last.as_ref().filter(|last| {
            let now = &last.project.config.now;
            Now::new(when, now.zone.clone()).today == now.today
                && self.changed.iter().all(|path| {
                    let inside =
                        |folder| path.starts_with(self.root.join(folder)) && !path.is_dir();
                    let shown = inside("styles")
                        || inside("static")
                        || (inside("content") && !inside("content/books"));
                    shown && !last.content.material.contains(path)
                })
        });
        let mut cache = Cache::new();
        let (mut project, catalog) = match reusable {
            Some(last) => {
                let articles = last.content.articles.iter();
                cache.extend(articles.map(|article| {
                    (article.page.document.source.path().to_owned(), article.clone())
                }));
                self.changed.iter().for_each(|path| _ = cache.remove(path));
                (last.project.clone(), last.catalog.clone())
            }
            None => self.read_settings(when)?,
        };
        project.config.now = Now::new(when, project.config.now.zone);
        let (today, drafts) = (project.config.now.today, self.options.drafts);
        let content = Content::load(&project, drafts, &cache)?;
        let books = needs(Some(&project.config), project.books.iter().filter(|book| book.publish))?;
        Site::load(project, content, catalog, &books, today, &())
    }

    fn read_settings(&self, when: When) -> Result<(Project, Catalog), Problems> {
        let mut project = Project::open(&self.root, when)?;
        project.config.base_url.clone_from(&self.options.base_url);
        let mut lock = Lock::read(&project.lock())?;
        // A seed that was drawn and never locked lasts as long as the server.
        lock.seed = lock.seed.or(self.last.as_ref().map(|last| last.catalog.seed().to_owned()));
        let catalog = open_catalog(&project, lock, None)?;
        Ok((project, catalog))
    }
}

/// Whether a name is hidden, and not one of the few hidden ones that a site may publish.
fn is_scratch(name: &std::ffi::OsStr) -> bool {
    project::is_hidden(name) && !project::is_for_hosts(name)
}
