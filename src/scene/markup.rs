//! SVG and HTML text, built without `format!`, which is slow here and large in the browser.

use super::Rgb;

#[derive(Clone, Debug, Default)]
pub struct Markup(pub String);

impl Markup {
    /// Markup that the program itself wrote.
    pub fn raw(&mut self, markup: &str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    pub fn int(&mut self, number: i32) -> &mut Self {
        if number < 0 {
            self.0.push('-');
        }
        self.digits(number.unsigned_abs());
        self
    }

    fn digits(&mut self, number: u32) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }

    /// `#rrggbb`.
    pub fn colour(&mut self, Rgb(red, green, blue): Rgb) -> &mut Self {
        self.0.push('#');
        for nibble in [red >> 4, red, green >> 4, green, blue >> 4, blue] {
            self.0.push(char::from(b"0123456789abcdef"[usize::from(nibble & 15)]));
        }
        self
    }
}
