//! What follows a code fence: the language, and options as Zola, Hugo and others spell them.

use std::ops::RangeInclusive;

/// The names that other highlighters know, with the file endings that ours does.
const OTHER_NAMES: [(&str, &str); 12] = [
    ("csharp", "cs"),
    ("c-sharp", "cs"),
    ("gdscript", "gd"),
    ("godot", "gd"),
    ("fsharp", "fs"),
    ("shell", "sh"),
    ("console", "sh"),
    ("golang", "go"),
    ("objc", "m"),
    ("jsonc", "json"),
    ("jsx", "tsx"),
    ("gdshader", "glsl"),
];

#[derive(Default)]
pub struct Info<'a> {
    pub language: &'a str,
    /// The number of the first line, if lines are numbered.
    pub first_number: Option<usize>,
    /// Counted from 1 within the block.
    marked: Vec<RangeInclusive<usize>>,
}

impl<'a> Info<'a> {
    /// Reads `rust,linenos,hl_lines=1 3-5`, `go {linenos=table,hl_lines=[1,"3-5"]}` or `js {1,3-5}`.
    pub fn read(text: &'a str) -> Self {
        let language = text.split([' ', ',', '{']).next().unwrap_or_default();
        let is_gap = |letter: char| letter.is_whitespace() || ",{}[]=\"'".contains(letter);
        let (mut is_numbered, mut first, mut marked, mut key) = (false, 1, Vec::new(), "hl_lines");
        for word in text[language.len()..].split(is_gap).filter(|word| !word.is_empty()) {
            match (key, word, lines(word)) {
                ("hl_lines" | "mark_lines", _, Some(range)) => marked.push(range),
                ("linenostart", _, Some(range)) => first = *range.start(),
                ("linenos", "false", _) => is_numbered = false,
                (_, _, Some(_)) => {}
                (_, word, None) => {
                    key = if word.eq_ignore_ascii_case("linenos") { "linenos" } else { word };
                    is_numbered |= key == "linenos";
                }
            }
        }
        Self { language, first_number: is_numbered.then_some(first), marked }
    }

    /// The language by a name that the highlighter knows.
    pub fn token(&self) -> &str {
        let found = OTHER_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(self.language));
        found.map_or(self.language, |(_, ending)| ending)
    }

    /// Whether each line needs an element of its own.
    pub fn has_lines(&self) -> bool {
        self.first_number.is_some() || !self.marked.is_empty()
    }

    pub fn is_marked(&self, line: usize) -> bool {
        self.marked.iter().any(|range| range.contains(&line))
    }
}

/// Reads `3` or `3-5`.
fn lines(word: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    let number = |text: &str| text.parse::<u32>().ok().map(|number| number as usize);
    Some(number(first)?..=number(last)?)
}
