//! How a word is spelt in the grid: in capitals, with no spaces or punctuation, and with the accents
//! that its language's own puzzles keep.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy)]
pub struct Spelling {
    /// The accented Latin capitals that stay; `None` where all do, as letters in their own right.
    kept: Option<&'static str>,
    /// Whether Ä, Ö and Ü become AE, OE and UE.
    spells_out_umlauts: bool,
    /// Whether the capital of i keeps its dot.
    dots_its_i: bool,
}

/// A language tag without its region.
pub fn base_language(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl Spelling {
    pub fn of(language: &str) -> Self {
        let language = base_language(language);
        let kept = match language {
            "en" | "fr" | "de" | "it" | "nl" | "pt" | "ca" | "ga" | "id" => Some(""),
            "es" | "gl" | "eu" => Some("Ñ"),
            "sv" | "fi" => Some("ÅÄÖ"),
            "da" | "no" | "nb" | "nn" => Some("ÆØÅ"),
            _ => None,
        };
        Self {
            kept,
            spells_out_umlauts: language == "de",
            dots_its_i: matches!(language, "tr" | "az"),
        }
    }

    pub fn spell(self, word: &str) -> Vec<char> {
        let dotted = |letter| if letter == 'i' && self.dots_its_i { 'İ' } else { letter };
        let capitals = word.nfkc().map(dotted).flat_map(char::to_uppercase).nfc();
        let mut spelt = Vec::new();
        for letter in capitals.filter(|letter| letter.is_alphanumeric()) {
            let is_greek = matches!(letter, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}');
            let is_latin = matches!(letter, '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
            if is_greek || (is_latin && self.kept.is_some_and(|kept| !kept.contains(letter))) {
                self.fold(letter, &mut spelt);
            } else {
                spelt.push(letter);
            }
        }
        spelt
    }

    fn fold(self, letter: char, spelt: &mut Vec<char>) {
        let plain = match letter {
            'Ä' if self.spells_out_umlauts => "AE",
            'Ö' if self.spells_out_umlauts => "OE",
            'Ü' if self.spells_out_umlauts => "UE",
            'Æ' => "AE",
            'Œ' => "OE",
            'ẞ' => "SS",
            'Ø' => "O",
            'Ł' => "L",
            'Đ' | 'Ð' => "D",
            _ => return spelt.extend(letter.nfd().filter(|&part| !is_combining_mark(part))),
        };
        spelt.extend(plain.chars());
    }
}
