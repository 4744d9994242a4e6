//! TeX as MathML, which browsers set with no script.

use crate::problem::Problem;
use pulldown_latex::config::{DisplayMode, RenderConfig};
use pulldown_latex::event::{Content, Event};
use pulldown_latex::{Parser, ParserError, Storage, push_mathml};

/// The most bytes in one formula. The parser's depth grows with its length.
const LONGEST: usize = 10_000;

/// Whether a formula can be set.
pub fn check(tex: &str) -> Result<(), Problem> {
    inline(tex).map(drop)
}

/// A formula within a line.
pub fn inline(tex: &str) -> Result<String, Problem> {
    mathml(tex, DisplayMode::Inline)
}

/// A formula on a line of its own. A wide one scrolls, so the keyboard must be able to reach it.
pub fn display(tex: &str) -> Result<String, Problem> {
    let formula = mathml(tex, DisplayMode::Block)?;
    Ok(format!("<span class=\"formula\" tabindex=\"0\">{formula}</span>"))
}

fn mathml(tex: &str, display_mode: DisplayMode) -> Result<String, Problem> {
    if tex.len() > LONGEST {
        return Err(unreadable(&format!("it is longer than {LONGEST} characters")));
    }
    let storage = Storage::new();
    let events: Vec<_> = Parser::new(tex, &storage).collect::<Result<_, _>>().map_err(|error| {
        let text = error.to_string();
        unreadable(text.lines().next().unwrap_or_default().trim_start_matches("parsing error: "))
    })?;
    // The library escapes only what `\text` holds.
    let is_markup = |event: &Event| matches!(event, Event::Content(Content::Function(name)) if name.contains(['<', '&']));
    if events.iter().any(is_markup) {
        return Err(unreadable("an operator's name cannot hold < or &"));
    }
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut html = String::new();
    push_mathml(&mut html, events.into_iter().map(Ok::<_, ParserError>), config)
        .map_err(|error| unreadable(&error.to_string()))?;
    Ok(html
        .replace("><</", ">&lt;</")
        .replace("><\u{338}", ">&lt;\u{338}")
        .replace(">&<", ">&amp;<"))
}

fn unreadable(cause: &str) -> Problem {
    Problem::new(format!("cannot read this maths: {cause}"))
        .hint("mend the TeX; for a dollar sign, write \\$")
}
