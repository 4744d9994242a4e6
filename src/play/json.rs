//! Just enough JSON for a frame. serde_json would add half again to each module.

use crate::scene::{Elements, Markup};

#[derive(Default)]
pub struct Json {
    markup: Markup,
}

impl Json {
    /// An object that has been opened.
    pub fn object() -> Self {
        Self { markup: Markup("{".into()) }
    }

    /// All that has been written.
    pub fn into_text(self) -> String {
        self.markup.0
    }

    /// Closes an [object](Json::object), and gives its text.
    pub fn finish(mut self) -> String {
        self.raw("}");
        self.into_text()
    }

    /// Adds brackets, or text that is JSON already.
    pub fn raw(&mut self, json: &str) {
        self.markup.raw(json);
    }

    /// Where the next member or value goes, after a comma if it needs one.
    pub fn next(&mut self) -> &mut Markup {
        let Markup(written) = &self.markup;
        let is_first = matches!(written.as_bytes().last(), None | Some(b'{' | b'[' | b':'));
        self.markup.raw(if is_first { "" } else { "," })
    }

    pub fn key(&mut self, key: &str) -> &mut Markup {
        self.next().raw("\"").raw(key).raw("\":")
    }

    pub fn numbers(&mut self, key: &str, numbers: &[i32]) {
        self.key(key).raw("[");
        for &number in numbers {
            self.next().int(number);
        }
        self.raw("]");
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
        self.raw("}]");
    }

    fn inside(&mut self) -> &mut Self {
        self.raw("}");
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
        self.raw("]");
        self
    }
}
