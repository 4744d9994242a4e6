//! Just enough JSON for a frame. serde_json would add half again to each module.

use crate::scene::{Elements, Markup};

#[derive(Default)]
pub struct Json(pub Markup);

impl Json {
    /// An object that has been opened.
    pub fn object() -> Self {
        Self(Markup("{".into()))
    }

    /// Where the next member or value goes, after a comma if it needs one.
    pub fn next(&mut self) -> &mut Markup {
        let first = matches!(self.0.0.as_bytes().last(), None | Some(b'{' | b'[' | b':'));
        self.0.raw(if first { "" } else { "," })
    }

    pub fn key(&mut self, key: &str) -> &mut Markup {
        self.next().raw("\"").raw(key).raw("\":")
    }

    pub fn numbers(&mut self, key: &str, numbers: &[i32]) {
        self.key(key).raw("[");
        for &number in numbers {
            self.next().int(number);
        }
        self.0.raw("]");
    }
}

/// An element is `[tag, {attributes}, ...children]`. Any object's text is written as an attribute.
impl Elements for Json {
    fn open(&mut self, tag: &str) -> &mut Self {
        self.next().raw("[\"").raw(tag).raw("\",{");
        self
    }

    fn attribute(&mut self, name: &str, text: &str) -> &mut Self {
        self.key(name);
        self.text(text)
    }

    fn plain(&mut self, name: &str, value: &dyn Fn(&mut Markup) -> &mut Markup) -> &mut Self {
        value(self.key(name).raw("\"")).raw("\"");
        self
    }

    fn empty(&mut self) {
        self.0.raw("}]");
    }

    fn inside(&mut self) -> &mut Self {
        self.0.raw("}");
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        let out = &mut self.next().raw("\"").0;
        for letter in text.chars() {
            if matches!(letter, '"' | '\\' | '\n') {
                out.push('\\');
            }
            out.push(match letter {
                '\n' => 'n',
                '\0'..' ' => ' ',
                _ => letter,
            });
        }
        out.push('"');
        self
    }

    fn close(&mut self, _: &str) -> &mut Self {
        self.0.raw("]");
        self
    }
}
