//! Loads the project again after each change, reusing all that has not changed.

use super::{Event, Shared, watch::Watch};
use crate::build::{Options, open_catalog, orders::needs};
use crate::catalog::{Catalog, lock::Lock};
use crate::paths;
use crate::problem::{Problem, Problems};
use crate::project::{Now, Project, When};
use crate::site::Site;
use crate::site::content::{Cache, Content};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub struct Loader {
    root: PathBuf,
    options: Options,
    clock: fn() -> When,
    watch: Watch,
    /// The last good site, and what has changed since it was loaded.
    last: Option<Arc<Site>>,
    changed: Vec<PathBuf>,
    /// What was wrong at the last load.
    errors: Option<String>,
}

impl Loader {
    pub fn new(root: PathBuf, options: Options, clock: fn() -> When) -> Result<Self, Problem> {
        let watch = Watch::start(&root)?;
        Ok(Self { root, options, clock, watch, last: None, changed: Vec::new(), errors: None })
    }

    /// Waits for a change. False if none can come.
    pub fn wait(&mut self) -> bool {
        // A project that fails may be waiting for any file at all.
        let wanted = |path: &Path| self.errors.is_some() || is_read(path, self.last.as_deref());
        let Some(changed) = self.watch.wait(wanted) else { return false };
        self.changed.extend(changed);
        true
    }

    pub fn load(&mut self, shared: &Shared, tell: &impl Fn(Event)) {
        let loaded = self.read().map(Arc::new);
        let errors = loaded.as_ref().err().map(|problems| problems.errors(false));
        let are_errors_new = errors != self.errors;
        self.errors.clone_from(&errors);
        shared.publish(&loaded, errors);
        // Only news is told. The messages may be going to a file that is watched, and each would
        // then cause another.
        match loaded {
            Ok(site) => {
                if are_errors_new || self.is_news(&site) {
                    tell(Event::Loaded(site.routes.len()));
                }
                site.content.material.iter().for_each(|file| self.watch.add(file));
                self.changed.clear();
                self.last = Some(site);
            }
            Err(problems) if are_errors_new => tell(Event::Failed(&problems)),
            Err(_) => {}
        }
    }

    fn is_news(&self, site: &Site) -> bool {
        self.last.as_ref().is_none_or(|last| last.routes.len() != site.routes.len())
            || self.changed.iter().any(|path| is_read(path, Some(site)))
    }

    fn read(&self) -> Result<Site, Problems> {
        let when = (self.clock)();
        let last = self.last.as_ref().filter(|last| self.are_settings_current(last, when));
        let (mut project, catalog, cache) = match last {
            Some(last) => (last.project.clone(), last.catalog.clone(), self.unchanged_pages(last)),
            None => {
                let (project, catalog) = self.read_settings(when)?;
                (project, catalog, Cache::new())
            }
        };
        project.config.now = Now::new(when, project.config.now.zone);
        let today = project.config.now.today;
        let content = Content::load(&project, self.options.drafts, &cache)?;
        let books = needs(Some(&project.config), project.books.iter().filter(|book| book.publish))?;
        Site::load(project, content, catalog, &books, today, &())
    }

    /// Pages, style sheets and copied files change no setting and no puzzle of another page.
    fn are_settings_current(&self, last: &Site, when: When) -> bool {
        let is_only_shown = |path: &PathBuf| {
            let inside = |folder| path.starts_with(self.root.join(folder)) && !path.is_dir();
            let is_page = inside("content") && !inside("content/books");
            (is_page || inside("styles") || inside("static"))
                && !last.content.material.contains(path)
        };
        let then = &last.project.config.now;
        Now::new(when, then.zone.clone()).today == then.today
            && self.changed.iter().all(is_only_shown)
    }

    fn unchanged_pages(&self, last: &Site) -> Cache {
        let mut cache = Cache::new();
        for article in &last.content.articles {
            cache.insert(article.page.document.source.path().to_owned(), article.clone());
        }
        for path in &self.changed {
            cache.remove(path);
        }
        cache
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

/// Whether a file is of a kind that projects are written in, or one that `site` was read from.
fn is_read(path: &Path, site: Option<&Site>) -> bool {
    let endings = ["md", "markdown", "toml", "css", "html", "lock"];
    endings.iter().any(|ending| paths::has_extension(path, ending))
        || site.is_some_and(|site| site.content.material.contains(path))
}
