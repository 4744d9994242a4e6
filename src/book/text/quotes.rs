//! Turns typed quotes, dashes and dots into a printer's marks, as the book's language has them.

use crate::words::Words;

/// Follows the text of one paragraph, which may come in parts.
pub struct Quotes<'a> {
    /// What opens and what closes a quotation, and then one within it.
    marks: [(&'a str, &'a str); 2],
    open: [bool; 2],
    previous: Option<char>,
}

impl<'a> Quotes<'a> {
    pub fn new(words: &'a Words) -> Self {
        let marks = ["book.quote", "book.quote-within"]
            .map(|key| words.get(key).split_once("{0}").unwrap_or(("\"", "\"")));
        Self { marks, open: [false; 2], previous: None }
    }

    /// Takes note of text that stays as it is typed.
    pub fn pass(&mut self, text: &str) {
        self.previous = text.chars().last().or(self.previous);
    }

    pub fn curl(&mut self, text: &str) -> String {
        let text = text.replace("---", "—").replace("--", "–").replace("...", "…");
        let (mut curled, mut letters) = (String::new(), text.chars().peekable());
        while let Some(letter) = letters.next() {
            let next = letters.peek().copied();
            match letter {
                '"' => curled += self.mark(0, next).unwrap_or("\""),
                '\'' => curled += self.mark(1, next).unwrap_or("’"),
                _ => curled.push(letter),
            }
            self.previous = Some(letter);
        }
        curled
    }

    /// `None` for an apostrophe, or for the sign of inches.
    fn mark(&mut self, depth: usize, next: Option<char>) -> Option<&'a str> {
        let starts_word = |before: char| match before {
            '"' => self.open[0],
            '\'' => self.open[1],
            _ => before.is_whitespace() || "([{—–-/¿¡".contains(before),
        };
        let opens = self.previous.is_none_or(starts_word) && !next.is_some_and(char::is_whitespace);
        let is_apostrophe = match (depth, opens) {
            (1, true) => next.is_some_and(|next| next.is_ascii_digit()),
            (1, false) => next.is_some_and(char::is_alphanumeric),
            _ => false,
        };
        if is_apostrophe || !opens && !self.open[depth] {
            return None;
        }
        self.open[depth] = opens;
        Some(if opens { self.marks[depth].0 } else { self.marks[depth].1 })
    }
}

/// A text that stands alone.
pub fn curl(text: &str, words: &Words) -> String {
    Quotes::new(words).curl(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_marks_and_an_apostrophe_is_not_one() {
        let typed = "\"It's 'odd'\" -- the '90s' 6\" grid...";
        let cases = [
            ("en", "“It’s ‘odd’” – the ’90s’ 6\" grid…"),
            ("de", "„It’s ‚odd‘“ – the ’90s’ 6\" grid…"),
            ("es", "«It’s “odd”» – the ’90s’ 6\" grid…"),
            ("fr", "«\u{a0}It’s “odd”\u{a0}» – the ’90s’ 6\" grid…"),
        ];
        for (language, wanted) in cases {
            assert_eq!(curl(typed, &Words::built_in(language)), wanted);
        }
    }
}
