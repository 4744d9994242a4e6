//! Finds the parts of an SVG that a browser shows, and that usvg would skip or paint black.

use crate::problem::{Problem, excerpt};
use crate::scene::fonts;
use std::cell::RefCell;
use usvg::roxmltree::{Document, Node};

const PLAINER: &str = "save it as a plain SVG with its text as paths, or as a PNG";

/// Warnings about things that a browser does not draw either, or that change no shape or colour.
const HARMLESS: [&str; 17] = [
    "No match for",
    "Fallback from",
    "No fonts with",
    "font-",
    "@keyframes",
    "@charset",
    "@namespace",
    "zero-sized",
    "value. Skipped.",
    "less than 2 points",
    "Invalid gradient child",
    "value: ''",
    "value: 'auto'",
    "value: 'normal'",
    "value: 'none'",
    "value: 'null'",
    "value: 'undefined'",
];

thread_local! {
    /// The warnings of the reading that this thread is doing, if it is doing one.
    static HEARD: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// usvg and resvg tell what they leave out only to the log.
struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record) {
        HEARD.with_borrow_mut(|heard| {
            if let Some(warnings) = heard {
                warnings.push(record.args().to_string());
            }
        });
    }

    fn flush(&self) {}
}

/// Runs `work`, and fails if it left something out.
pub fn refusing<T>(work: impl FnOnce() -> T) -> Result<T, Problem> {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    let outer = HEARD.replace(Some(Vec::new()));
    let result = work();
    let warnings = HEARD.replace(outer).unwrap_or_default();
    let is_harmful = |warning: &&String| !HARMLESS.iter().any(|known| warning.contains(known));
    // An unknown rule is named only after the value that depends on it, which says more.
    let mut harmful = warnings.iter().filter(is_harmful);
    let about_value = harmful.clone().find(|warning| warning.contains("value: "));
    match about_value.or(harmful.next()) {
        Some(warning) => {
            let fault = warning.split(". ").next().unwrap_or(warning).trim_end_matches('.');
            let message = format!("part of it cannot be drawn ({})", excerpt(fault));
            Err(Problem::new(message).hint(PLAINER))
        }
        None => Ok(result),
    }
}

/// Fails on the elements that usvg drops without a warning.
pub fn check_elements(xml: &Document) -> Result<(), Problem> {
    let shows_something = |element: Node| {
        element.descendants().any(|node| match node.is_text() {
            true => node.text().is_some_and(|text| !text.trim().is_empty()),
            false => ["img", "svg"].contains(&node.tag_name().name()),
        })
    };
    // Illustrator keeps its own data behind an extension that no browser has.
    let is_for_browsers = |element: Node| {
        element.attribute("requiredExtensions").is_none_or(|name| name.contains("w3.org"))
    };
    let dropped = xml.descendants().find(|&element| match element.tag_name().name() {
        "foreignObject" => shows_something(element) && is_for_browsers(element),
        "flowRoot" => shows_something(element),
        "meshgradient" | "meshGradient" | "hatch" | "solidColor" => true,
        _ => false,
    });
    let Some(element) = dropped else { return Ok(()) };
    let (name, line) = (element.tag_name().name(), xml.text_pos_at(element.range().start).row);
    Err(Problem::new(format!("its <{name}> on line {line} cannot be drawn")).hint(PLAINER))
}

/// Fails on the first character that no font has.
pub fn check_letters(group: &usvg::Group) -> Result<(), Problem> {
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => check_letters(group)?,
            usvg::Node::Text(text) => {
                let shown = text.layouted().iter().filter(|span| span.visible);
                let glyphs = shown.flat_map(|span| &span.positioned_glyphs);
                let mut missing = glyphs.filter(|glyph| glyph.id.0 == 0);
                if let Some(letter) = missing.find_map(|glyph| glyph.text.chars().next()) {
                    let whole: String = text.chunks().iter().map(usvg::TextChunk::text).collect();
                    return Err(fonts::lacking(letter, &whole)
                        .hint("remove it, or in a picture convert the text to paths"));
                }
            }
            usvg::Node::Path(_) | usvg::Node::Image(_) => {}
        }
        let mut within = Ok(());
        if !matches!(node, usvg::Node::Image(_) | usvg::Node::Text(_)) {
            node.subroots(|root| within = within.clone().and(check_letters(root)));
        }
        within?;
    }
    Ok(())
}
