//! The templates that an author can override in `theme/`. The built-in ones are compiled by askama
//! and an author's are run by MiniJinja, from the same text and over the same plain values.

mod boards;
mod engine;

use super::layout::{Page, PageValues, html};
use super::{Site, address};
use crate::problem::{Problem, Problems, Source};
use crate::project::Project;
use minijinja::{Environment, value::Serde};
use serde::Serialize;
use std::{collections::BTreeMap, fs, path::PathBuf};

/// The folder of an author's templates.
pub const THEME: &str = "theme";

/// Each template that can be overridden, with its built-in text.
pub const TEMPLATES: [(&str, &str); 4] = [
    ("layout.html", include_str!("../../../templates/theme/layout.html")),
    ("home.html", include_str!("../../../templates/theme/home.html")),
    ("article.html", include_str!("../../../templates/theme/article.html")),
    ("list.html", include_str!("../../../templates/theme/list.html")),
];

/// The author's templates.
#[derive(Default)]
pub struct Templates {
    engine: Environment<'static>,
    sources: BTreeMap<String, Source>,
}

/// A rendered template.
pub struct Filled {
    pub html: String,
    /// Whether it placed a board, for which its page must load the shell.
    pub has_board: bool,
}

impl Page {
    /// The page with this as its content.
    pub fn holding(self, filled: Filled) -> Self {
        Self { main: filled.html, scripted: self.scripted || filled.has_board, ..self }
    }
}

/// What every template has, beside its own values.
#[derive(Serialize)]
struct Context<'a, T> {
    root: String,
    page: PageValues<'a>,
    #[serde(flatten)]
    own: &'a T,
}

impl Templates {
    /// Reads `theme/*.html`. Those of other names are there to be included.
    pub fn read(site: &Site) -> Result<Self, Problems> {
        let mut templates = Self::default();
        for path in files(&site.project)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let usual = TEMPLATES.iter().find(|(usual, _)| usual.eq_ignore_ascii_case(&name));
            let name = usual.map_or(&*name, |(usual, _)| usual);
            templates.sources.insert(name.to_owned(), Source::read(&path)?);
        }
        if templates.sources.is_empty() {
            return Ok(templates);
        }
        let mut engine = engine::new(site);
        Problems::gather(templates.sources.iter().map(|(name, source)| {
            let added = engine.add_template_owned(name.clone(), source.text().to_owned());
            added.map_err(|error| templates.problem(&error))
        }))?;
        templates.engine = engine;
        Ok(templates)
    }

    /// A warning for each file that nothing uses, which is likely a misspelt name.
    pub fn unused(&self) -> Vec<Problem> {
        let is_used = |name: &str| {
            TEMPLATES.iter().any(|(usual, _)| *usual == name)
                || self.sources.values().any(|source| source.text().contains(name))
        };
        let unused = self.sources.iter().filter(|(name, _)| !is_used(name));
        let warning = |(_, source): (_, &Source)| {
            Problem::new(format!("{} is not used", source.name())).hint(
                "the templates are layout.html, home.html, article.html and list.html, and what they include",
            )
        };
        unused.map(warning).collect()
    }
}

fn files(project: &Project) -> Result<Vec<PathBuf>, Problem> {
    let folder = project.root.join(THEME);
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths =
        fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| Problem::io("read", &folder, &error))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".html") && !name.starts_with('.')
    });
    Ok(paths)
}

impl Site {
    /// Renders one of [`TEMPLATES`] for the page at `at`: the author's if there is one.
    pub(super) fn fill<T: askama::Template + Serialize>(
        &self,
        name: &str,
        values: T,
        at: &str,
        page: &Page,
    ) -> Result<Filled, Problem> {
        let templates = &self.templates;
        if !templates.sources.contains_key(name) {
            return Ok(Filled { html: html(values), has_board: false });
        }
        let context =
            Context { root: address::root(at), page: self.page_values(at, page), own: &values };
        let template = templates.engine.get_template(name);
        let rendered = template.and_then(|template| template.render(Serde(&context)));
        let rendered = rendered.map_err(|error| templates.problem(&error).within(at))?;
        self.place_boards(at, rendered)
    }
}
