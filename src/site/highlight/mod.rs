//! Colours code blocks, with classes that `styles/built-in/prose.css` gives meaning to.

mod info;

use crate::scene::{Elements, Markup};
use info::Info;
use std::sync::LazyLock;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

/// Some grammars take quadratic time over a line, so longer ones are left plain.
const MAX_LINE: usize = 1000;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "comment"),
        ("string", "string"),
        ("constant", "constant"),
        ("keyword.operator", ""),
        ("keyword", "keyword"),
        ("storage", "keyword"),
        ("entity", "name"),
        ("support", "name"),
        ("markup.heading", "keyword"),
    ];
    classes
        .into_iter()
        .filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class)))
        .collect()
});

/// A `<pre>` element for a fenced block with this info string.
pub fn block(info: &str, code: &str) -> String {
    let info = Info::read(info);
    let plain = || code.split_inclusive('\n').map(escaped).collect();
    let lines = coloured(info.token(), code).unwrap_or_else(plain);
    let mut out = Markup::default();
    // It can scroll, so the keyboard must be able to reach it.
    out.raw("<pre tabindex=\"0\"><code");
    if !info.language.is_empty() {
        out.attribute("class", &format!("language-{}", info.language));
    }
    out.raw(">");
    for (index, line) in lines.iter().enumerate() {
        if !info.has_lines() {
            out.raw(line);
            continue;
        }
        let element = if info.is_marked(index + 1) { "mark" } else { "span" };
        out.open(element).attribute("class", "line");
        // The style sheet shows the number, so that it is not copied with the code.
        if let Some(first) = info.first_number {
            out.attribute("data-line", &(first + index).to_string());
        }
        out.inside().raw(line).close(element);
    }
    out.0 + "</code></pre>\n"
}

fn escaped(code: &str) -> String {
    code.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The HTML of each line, with its line break.
fn coloured(language: &str, code: &str) -> Option<Vec<String>> {
    if ["", "text", "txt"].contains(&language) || code.lines().any(|line| line.len() > MAX_LINE) {
        return None;
    }
    let mut parser = ParseState::new(SYNTAXES.find_syntax_by_token(language)?);
    let mut scopes = ScopeStack::new();
    let colour = |line: &str| {
        let (mut runs, mut done) = (Vec::new(), 0);
        for (at, change) in parser.parse_line(line, &SYNTAXES).ok()? {
            if at != done {
                runs.push((class_of(&scopes), line.get(done..at)?));
            }
            scopes.apply(&change).ok()?;
            done = at;
        }
        if done < line.len() {
            runs.push((class_of(&scopes), &line[done..]));
        }
        Some(runs.chunk_by(|one, next| one.0 == next.0).map(span).collect())
    };
    code.split_inclusive('\n').map(colour).collect()
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let class = |scope: &Scope| CLASSES.iter().find(|(known, _)| known.is_prefix_of(*scope));
    scopes.as_slice().iter().rev().find_map(class).map_or("", |(_, class)| class)
}

/// Runs of text that are all of one class.
fn span(runs: &[(&str, &str)]) -> String {
    let text = escaped(&runs.iter().map(|(_, text)| *text).collect::<String>());
    match runs[0].0 {
        "" => text,
        class => format!("<span class=\"{class}\">{text}</span>"),
    }
}
