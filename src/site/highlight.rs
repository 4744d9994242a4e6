//! Colours code blocks, with classes that `styles/built-in/prose.css` gives meaning to.

use crate::scene::{Elements, Markup};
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
    let language = info.split([' ', ',', '{']).next().unwrap_or_default();
    let mut out = Markup::default();
    // It can scroll, so the keyboard must be able to reach it.
    out.raw("<pre tabindex=\"0\"><code");
    if !language.is_empty() {
        out.attribute("class", &format!("language-{language}"));
    }
    out.raw(">").raw(&coloured(language, code).unwrap_or_else(|| escaped(code)));
    out.0 + "</code></pre>\n"
}

fn escaped(code: &str) -> String {
    code.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn coloured(language: &str, code: &str) -> Option<String> {
    if ["", "text", "txt"].contains(&language) || code.lines().any(|line| line.len() > MAX_LINE) {
        return None;
    }
    let mut parser = ParseState::new(SYNTAXES.find_syntax_by_token(language)?);
    let (mut scopes, mut html, mut open) = (ScopeStack::new(), String::new(), "");
    let mut write = |text: &str, scopes: &ScopeStack| {
        let class_of = |scope: &Scope| CLASSES.iter().find(|(known, _)| known.is_prefix_of(*scope));
        let class = scopes.as_slice().iter().rev().find_map(class_of).map_or("", |it| it.1);
        if class != open && !text.is_empty() {
            html += if open.is_empty() { "" } else { "</span>" };
            html.extend((!class.is_empty()).then(|| format!("<span class=\"{class}\">")));
            open = class;
        }
        html += &escaped(text);
    };
    for line in code.split_inclusive('\n') {
        let mut done = 0;
        for (at, change) in parser.parse_line(line, &SYNTAXES).ok()? {
            write(line.get(done..at)?, &scopes);
            scopes.apply(&change).ok()?;
            done = at;
        }
        write(&line[done..], &scopes);
    }
    Some(html + if open.is_empty() { "" } else { "</span>" })
}
