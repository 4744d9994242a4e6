//! Problems as text, with the line at fault quoted.

use super::{Problem, Problems, list};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;

/// More than this many, and the first would have scrolled away.
const MOST_SHOWN: usize = 50;

impl Problem {
    /// The problem as an error, with terminal colours if `styled`.
    pub fn error(&self, styled: bool) -> String {
        self.render(Level::ERROR, styled)
    }

    /// The problem as a warning, with terminal colours if `styled`.
    pub fn warning(&self, styled: bool) -> String {
        self.render(Level::WARNING, styled)
    }

    /// The same words as a note, for what is worth knowing and no fault.
    pub fn note(&self, styled: bool) -> String {
        self.render(Level::NOTE, styled)
    }

    fn render(&self, level: Level, styled: bool) -> String {
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let Some(place) = &self.place {
            let name = place.source.name();
            group = match place.span.clone() {
                Some(span) => group.element(
                    Snippet::source(place.source.text())
                        .line_start(place.source.first_line())
                        .path(name)
                        .annotation(AnnotationKind::Primary.span(span)),
                ),
                None => group.element(Origin::path(name)),
            };
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(hint));
        }
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl Problems {
    /// The problems as errors, with terminal colours if `styled`.
    pub fn errors(&self, styled: bool) -> String {
        let mut shown: Vec<_> =
            self.0.iter().take(MOST_SHOWN).map(|problem| problem.error(styled)).collect();
        if self.0.len() > MOST_SHOWN {
            shown.push(format!(
                "… and {} more. In a project, `puzzlefolio check` lists them all",
                self.0.len() - MOST_SHOWN
            ));
        }
        shown.join("\n\n")
    }

    /// All of them as errors: in full if they are few, and else a line each, by kind.
    pub fn all_errors(&self, styled: bool) -> String {
        if self.0.len() > MOST_SHOWN {
            list::by_kind(&self.0, "error")
        } else {
            self.errors(styled)
        }
    }

    /// All of them as warnings, in the same way.
    pub fn all_warnings(&self, styled: bool) -> String {
        if self.0.len() > MOST_SHOWN {
            return list::by_kind(&self.0, "warning");
        }
        self.0.iter().map(|warning| warning.warning(styled)).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.error(false))
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.errors(false))
    }
}
