//! Trees of HTML or SVG elements, written once for both a page's markup and the player's frames.

use super::Markup;

/// Where elements go. One is written with `open`, its attributes, and then either `empty`, or
/// `inside`, its children and `close`.
pub trait Elements {
    fn open(&mut self, tag: &str) -> &mut Self;

    /// An attribute whose value is any text.
    fn attribute(&mut self, name: &str, text: &str) -> &mut Self;

    /// An attribute whose value the program writes itself, with nothing in it to escape.
    fn plain(&mut self, name: &str, value: &dyn Fn(&mut Markup) -> &mut Markup) -> &mut Self;

    fn empty(&mut self);

    fn inside(&mut self) -> &mut Self;

    /// A child that is any text.
    fn text(&mut self, text: &str) -> &mut Self;

    fn close(&mut self, tag: &str) -> &mut Self;

    fn number(&mut self, name: &str, number: i32) -> &mut Self {
        self.plain(name, &|value| value.int(number))
    }

    /// A whole element, with no attributes and only text inside.
    fn tagged(&mut self, tag: &str, text: &str) -> &mut Self {
        self.open(tag).inside().text(text).close(tag)
    }
}

impl Elements for Markup {
    fn open(&mut self, tag: &str) -> &mut Self {
        self.raw("<").raw(tag)
    }

    fn attribute(&mut self, name: &str, text: &str) -> &mut Self {
        self.plain(name, &|value| value.text(text))
    }

    fn plain(&mut self, name: &str, value: &dyn Fn(&mut Self) -> &mut Self) -> &mut Self {
        value(self.raw(" ").raw(name).raw("=\"")).raw("\"")
    }

    fn empty(&mut self) {
        self.raw("/>");
    }

    fn inside(&mut self) -> &mut Self {
        self.raw(">")
    }

    fn text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            match letter {
                '<' => self.0.push_str("&lt;"),
                '>' => self.0.push_str("&gt;"),
                '&' => self.0.push_str("&amp;"),
                '"' => self.0.push_str("&quot;"),
                // XML has no way to write these.
                '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => self.0.push(' '),
                _ => self.0.push(letter),
            }
        }
        self
    }

    fn close(&mut self, tag: &str) -> &mut Self {
        self.raw("</").raw(tag).raw(">")
    }
}
