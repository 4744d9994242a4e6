//! A project as a build reads it, and then with its puzzles in hand.

use super::Options;
use super::orders::{needs, open_catalog};
use super::output::Guard;
use crate::catalog::{Catalog, Progress, lock::Lock};
use crate::problem::Problems;
use crate::project::Project;
use crate::site::{Site, content::Content};
use std::path::{Path, PathBuf};

pub(super) struct Sources {
    pub project: Project,
    /// `None` if only books are being built.
    pub content: Option<Content>,
}

impl Sources {
    /// Reads the config, the books and the pages, so that the faults of all are reported together.
    pub fn read(root: &Path, options: &Options) -> Result<Self, Problems> {
        let mut project = Project::open(root, options.when).map_err(|mut problems| {
            if options.with_site() {
                problems.add(Content::faults(root, options.drafts));
            }
            problems
        })?;
        project.config.base_url = options.base_url.clone().or(project.config.base_url);
        let read = || Content::load(&project, options.drafts, &Default::default());
        let content = options.with_site().then(read).transpose()?;
        Ok(Self { project, content })
    }

    /// The config, the lock, the books, and every file that a setting or an embed names.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        let embedded = self.content.iter().flat_map(|content| content.material.iter().cloned());
        self.project.inputs().into_iter().chain(embedded)
    }

    /// A guard for all that was read.
    pub fn guard(&self) -> Guard {
        Guard::sparing(self.inputs()).with_folders(Project::source_folders(&self.project.root))
    }

    /// Takes the puzzles from the lock, and makes those that it lacks.
    pub fn fill(self, options: &Options, progress: &dyn Progress) -> Result<Loaded, Problems> {
        let Self { project, content } = self;
        Problems::gather(options.books(&project).map(crate::book::check_length))?;
        let books = needs(Some(&project.config), options.books(&project))?;
        let mut catalog = open_catalog(&project, Lock::read(&project.lock())?, None)?;
        (catalog.frozen, catalog.may_change_past) = (options.locked, options.past);
        Problems::gather(options.books(&project).map(|book| catalog.hold_dates(book)))?;
        let Some(content) = content else {
            catalog.fill(&books.iter().collect::<Vec<_>>(), progress)?;
            return Ok(Loaded::Books(Box::new((project, catalog))));
        };
        catalog.hold_the_past()?;
        let today = project.config.now.today;
        Ok(Loaded::Site(Box::new(Site::load(project, content, catalog, &books, today, progress)?)))
    }
}

pub(super) enum Loaded {
    Site(Box<Site>),
    Books(Box<(Project, Catalog)>),
}

impl Loaded {
    pub fn project(&self) -> &Project {
        match self {
            Self::Site(site) => &site.project,
            Self::Books(books) => &books.0,
        }
    }

    pub fn catalog(&self) -> &Catalog {
        match self {
            Self::Site(site) => &site.catalog,
            Self::Books(books) => &books.1,
        }
    }

    pub fn site(&self) -> Option<&Site> {
        match self {
            Self::Site(site) => Some(site),
            Self::Books(_) => None,
        }
    }
}
