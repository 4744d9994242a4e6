//! TeX as MathML, which browsers set with no script.

use crate::problem::Problem;
use crate::project::tex::{self, unreadable};
use pulldown_latex::config::{DisplayMode, RenderConfig};
use pulldown_latex::event::{Content, Event};
use pulldown_latex::{ParserError, Storage, push_mathml};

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
    let storage = Storage::new();
    let events = tex::read(tex, &storage)?;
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
