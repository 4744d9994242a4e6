//! Elements as HTML lets them be written: with classes for the commonest attributes, and with no
//! quotes round a plain value.

use crate::scene::{Elements, Markup, Paint};
use std::fmt::Write;

/// The attributes whose value, a role's number or a length, follows a letter in a class.
const PAINTS: [(&str, &str); 2] = [("fill", "F"), ("stroke", "S")];
const LENGTHS: [(&str, &str); 2] = [("stroke-width", "W"), ("font-size", "T")];
/// The longest length that has a class.
const LONGEST: u8 = 60;
/// The attributes that have a class for one value. Cut ends and mitred corners come together.
const FLAGS: [(&str, &str, &str); 5] = [
    ("stroke-linecap", "butt", "Q"),
    ("stroke-linejoin", "miter", "Q"),
    ("font-weight", "700", "B"),
    ("text-anchor", "start", "L"),
    ("text-anchor", "end", "R"),
];

/// The rules for those classes.
pub fn styles() -> String {
    let mut css = String::from(
        ".drawn { fill: none; stroke-linecap: round; stroke-linejoin: round; text-anchor: middle; }\n",
    );
    let mut rule = |class: &str, name: &str, value: &str| {
        _ = write!(css, ".drawn .{class}{{{name}:{value}}}");
    };
    for (name, letter) in PAINTS {
        for (index, role) in Paint::ROLES.into_iter().enumerate() {
            rule(&format!("{letter}{index}"), name, &format!("var(--{})", role.name()));
        }
    }
    for (name, letter) in LENGTHS {
        for length in 0..=LONGEST {
            rule(&format!("{letter}{length}"), name, &format!("{length}px"));
        }
    }
    FLAGS.into_iter().for_each(|(name, value, class)| rule(class, name, value));
    css + "\n"
}

/// A paint as [`Terse`] wants it: a colour, or a role's number.
pub fn paint(paint: Paint, out: &mut Markup) -> &mut Markup {
    match paint {
        Paint::Fixed(colour) => out.colour(colour),
        role => out.int(Paint::ROLES.iter().take_while(|&&other| other != role).count() as i32),
    }
}

#[derive(Default)]
pub struct Terse {
    out: Markup,
    /// Those of the element that is being opened, each after a space.
    classes: String,
    /// The value of the attribute that is being written.
    value: Markup,
}

impl Terse {
    pub fn after(start: Markup) -> Self {
        Self { out: start, ..Self::default() }
    }

    pub fn finish(self) -> String {
        self.out.0
    }

    /// Adds the class that stands for an attribute, and says whether there is one.
    fn abbreviate(&mut self, name: &str) -> bool {
        let value = self.value.0.as_str();
        if let Some((.., class)) = FLAGS.iter().find(|flag| (flag.0, flag.1) == (name, value)) {
            if !self.classes.ends_with(class) {
                self.classes.extend([" ", class]);
            }
            return true;
        }
        let numbered = PAINTS.iter().chain(&LENGTHS).find(|(known, _)| *known == name);
        let is_small = || value.parse::<u8>().is_ok_and(|number| number <= LONGEST);
        let Some((_, letter)) = numbered.filter(|_| is_small()) else { return false };
        self.classes.extend([" ", letter, value]);
        true
    }

    fn end_attributes(&mut self) {
        if !self.classes.is_empty() {
            write_attribute("class", &self.classes[1..], &mut self.out);
            self.classes.clear();
        }
    }
}

fn write_attribute(name: &str, value: &str, out: &mut Markup) {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"#-".contains(&byte);
    let quote = if !value.is_empty() && value.bytes().all(is_plain) { "" } else { "\"" };
    out.raw(" ").raw(name).raw("=").raw(quote).raw(value).raw(quote);
}

impl Elements for Terse {
    fn open(&mut self, tag: &str) -> &mut Self {
        self.out.open(tag);
        self
    }

    fn attribute(&mut self, name: &str, text: &str) -> &mut Self {
        self.plain(name, &|value| value.text(text))
    }

    fn plain(&mut self, name: &str, value: &dyn Fn(&mut Markup) -> &mut Markup) -> &mut Self {
        self.value.0.clear();
        value(&mut self.value);
        if !self.abbreviate(name) {
            write_attribute(name, &self.value.0, &mut self.out);
        }
        self
    }

    fn empty(&mut self) {
        self.end_attributes();
        // Straight after a bare value, the slash would be read as part of it.
        let gap = if self.out.0.ends_with('"') { "" } else { " " };
        self.out.raw(gap).empty();
    }

    fn inside(&mut self) -> &mut Self {
        self.end_attributes();
        self.out.inside();
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.out.text(text);
        self
    }

    fn close(&mut self, tag: &str) -> &mut Self {
        self.out.close(tag);
        self
    }
}
