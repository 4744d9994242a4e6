//! MiniJinja as an author's templates meet it: what they can use, and how their mistakes are told.

use super::{Templates, boards::Placeable};
use crate::problem::Problem;
use crate::site::Site;
use crate::words::Words;
use askama::filters::{Escaper, Html};
use minijinja::value::{Object, Serde, from_args};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, State, UndefinedBehavior, Value};
use std::sync::Arc;

/// The most steps for one page, which stops a loop that never ends.
const MOST_STEPS: u64 = 10_000_000;

pub fn new(site: &Site) -> Environment<'static> {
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
    let boards = Placeable::of(&site.project);
    engine.add_function("board", move |name: &str| {
        boards.mark(name).map(Value::from_safe_string).map_err(mistake)
    });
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

impl Templates {
    pub(super) fn problem(&self, error: &Error) -> Problem {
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
