//! The templates that an author can override in `theme/`. The built-in ones are compiled by askama
//! and an author's are run by MiniJinja, from the same text and over the same plain values.

use super::layout::{Page, PageValues, html};
use super::{Site, address};
use crate::problem::{Problem, Problems, Source};
use crate::project::Project;
use crate::words::Words;
use askama::filters::{Escaper, Html};
use minijinja::value::{Object, Serde, from_args};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, State, UndefinedBehavior, Value};
use serde::Serialize;
use std::{collections::HashMap, fs, path::PathBuf, sync::Arc};

/// The folder of an author's templates.
pub const THEME: &str = "theme";

/// Each template that can be overridden, with its built-in text.
pub const TEMPLATES: [(&str, &str); 4] = [
    ("layout.html", include_str!("../../templates/theme/layout.html")),
    ("home.html", include_str!("../../templates/theme/home.html")),
    ("article.html", include_str!("../../templates/theme/article.html")),
    ("list.html", include_str!("../../templates/theme/list.html")),
];

/// The most steps for one page, which stops a loop that never ends.
const MOST_STEPS: u64 = 10_000_000;
/// What `board()` leaves in a page, round the board's name. No text can hold it, since `<` is escaped.
const BOARD_MARK: (&str, &str) = ("<!--puzzlefolio:board ", "-->");

/// The author's templates.
#[derive(Default)]
pub struct Templates {
    engine: Environment<'static>,
    sources: HashMap<String, Source>,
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
        let mut engine = engine(site);
        let mut sources: Vec<_> = templates.sources.iter().collect();
        sources.sort_by_key(|(name, _)| *name);
        Problems::gather(sources.into_iter().map(|(name, source)| {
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
        let mut unused: Vec<_> = self.sources.iter().filter(|(name, _)| !is_used(name)).collect();
        unused.sort_by_key(|(name, _)| *name);
        let warning = |(_, source): (_, &Source)| {
            Problem::new(format!("{} is not used", source.name())).hint(
                "the templates are layout.html, home.html, article.html and list.html, and what they include",
            )
        };
        unused.into_iter().map(warning).collect()
    }

    fn problem(&self, error: &Error) -> Problem {
        // The fault in an included file says more than the line that includes it.
        if let Some(cause) = std::error::Error::source(error).and_then(|cause| cause.downcast_ref())
        {
            return self.problem(cause);
        }
        let source = error.name().and_then(|name| self.sources.get(name));
        let place = source.map(|source| match error.range() {
            Some(span) => source.place(span),
            None => {
                let line = source.lines().nth(error.line().unwrap_or(1).saturating_sub(1));
                line.map_or_else(|| source.whole(), |(_, place)| place)
            }
        });
        let problem = match (error.kind(), error.detail()) {
            (ErrorKind::UndefinedError, _) => Problem::new("this value does not exist here").hint(
                "check its spelling in the manual's page on themes; if only some pages have it, ask first with {% if … %}",
            ),
            (ErrorKind::OutOfFuel, _) => Problem::new("this template never finishes"),
            (ErrorKind::InvalidOperation, Some(detail)) => Problem::new(detail),
            (kind, Some(detail)) => Problem::new(format!("{kind}: {detail}")),
            (kind, None) => Problem::new(kind.to_string()),
        };
        match place {
            Some(place) => problem.at(&place),
            None => problem,
        }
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

fn engine(site: &Site) -> Environment<'static> {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    engine.set_fuel(Some(MOST_STEPS));
    engine.set_debug(true);
    engine.set_auto_escape_callback(|_| AutoEscape::Html);
    // With askama's own escapes, so that an unchanged copy of a template gives the same bytes.
    engine.set_formatter(|out, _, value| {
        let written = match value.as_str() {
            Some(text) if value.is_safe() => out.write_str(text),
            Some(text) => Html.write_escaped_str(out, text),
            None if value.is_none() => Ok(()),
            None => Html.write_escaped_str(out, &value.to_string()),
        };
        Ok(written?)
    });
    engine.add_global("site", Serde(site.values()));
    engine.add_global("words", Value::from_object(WordTable(site.words().clone())));
    let counts = board_counts(&site.project);
    engine.add_function("board", move |name: &str| board_mark(name, &counts));
    engine
}

/// `words.get("site.feed")`.
#[derive(Debug)]
struct WordTable(Words);

impl Object for WordTable {
    fn call_method(
        self: &Arc<Self>,
        _: &mut State,
        method: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        if method != "get" {
            return Err(ErrorKind::UnknownMethod.into());
        }
        let (key,): (&str,) = from_args(arguments)?;
        let unknown =
            || mistake(Problem::unknown("word", key, self.0.entries().map(|(key, _)| key)));
        self.0.find(key).map(Value::from).ok_or_else(unknown)
    }
}

fn mistake(problem: Problem) -> Error {
    let hint = problem.hint.map(|hint| format!("; {hint}")).unwrap_or_default();
    Error::new(ErrorKind::InvalidOperation, problem.message + &hint)
}

/// The name of each collection with its number of puzzles, and of each run of dailies with none.
fn board_counts(project: &Project) -> Vec<(String, Option<usize>)> {
    let orders = project.config.collections.iter().map(|collection| &collection.order);
    let collections = orders.map(|order| (order.name.clone(), Some(order.slots.len())));
    project.config.dailies.iter().map(|run| (run.name(), None)).chain(collections).collect()
}

/// `board("pipes/daily")` or `board("pipes/hard/3")`. The engine cannot borrow the site, so the name
/// is only checked here, where a mistake has a line, and the board is drawn afterwards.
fn board_mark(name: &str, counts: &[(String, Option<usize>)]) -> Result<Value, Error> {
    let is_meant = |(known, count): &(String, Option<usize>)| match count {
        None => known == name,
        Some(count) => numbered(name).is_some_and(|(collection, number)| {
            collection == known && (1..=*count).contains(&number)
        }),
    };
    if counts.iter().any(is_meant) {
        return Ok(Value::from_safe_string([BOARD_MARK.0, name, BOARD_MARK.1].concat()));
    }
    let example = |(known, count): &(String, Option<usize>)| match count {
        Some(count) => format!("{known}/{count}"),
        None => known.clone(),
    };
    Err(mistake(Problem::unknown("board", name, counts.iter().map(example))))
}

fn numbered(name: &str) -> Option<(&str, usize)> {
    let (collection, number) = name.rsplit_once('/')?;
    Some((collection, number.parse().ok()?))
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
        if !rendered.contains(BOARD_MARK.0) {
            return Ok(Filled { html: rendered, has_board: false });
        }
        let mut pieces = rendered.split(BOARD_MARK.0);
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(BOARD_MARK.1)) {
            filled += &self.placed_board(at, name)?;
            filled += rest;
        }
        Ok(Filled { html: filled, has_board: true })
    }

    fn placed_board(&self, at: &str, name: &str) -> Result<String, Problem> {
        let config = &self.project.config;
        let collected = numbered(name).and_then(|(wanted, number)| {
            let mut orders = config.collections.iter().map(|collection| &collection.order);
            let order = orders.find(|order| order.name == wanted)?;
            Some(self.catalog.puzzle(&order.name, order.slots.get(number.checked_sub(1)?)?))
        });
        let board = match collected {
            Some(puzzle) => self.boards(at).hero(puzzle, false, Vec::new())?,
            None => self.todays_board(at, config.daily_named(name)?)?,
        };
        Ok(format!("<div class=\"placed\">{board}</div>"))
    }
}
