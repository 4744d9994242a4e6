//! How wide text is, for drawings that must place it without a font.

/// A letter's width in hundredths of the type size: never less than it has in Noto Sans.
pub fn advance(letter: char) -> i32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '!' | '\'' | '’' | '‘' | 'ì'..='ï' => {
            28
        }
        'f' | 't' | 'I' | 'J' | '-' | '(' | ')' | '/' => 38,
        'r' | '_' => 45,
        'c' | 's' | 'k' | 'v' | 'x'..='z' => 54,
        'a' | 'e' | '0'..='9' => 58,
        'm' | 'M' | 'W' | 'Ŵ' | '@' | '%' | 'Æ' | 'æ' | 'œ' | 'Œ' => 95,
        'w' | 'A'..='Z' | '&' | 'À'..='Þ' | 'φ' | 'ψ' | 'ω' | 'ώ' | 'м' | 'ф' | 'ы' | 'ж' => {
            80
        }
        'ш' | 'щ' | 'ю' => 92,
        'b'..='u' | 'à'..='ÿ' => 62,
        '!'..='~' | 'ß' | 'ά'..='ώ' | 'а'..='я' => 70,
        'Ā'..='ſ' => 89,
        _ => 112,
    }
}
