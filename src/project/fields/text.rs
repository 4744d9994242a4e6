//! Keys, flags, lines and dates as people type them.

use crate::problem::{Problem, excerpt};
use jiff::civil::Date;

/// The most characters in a title, a caption or another one-line setting.
const MAX_LINE: usize = 1000;

/// What a flag says, if it is one.
pub(in crate::project) fn truth(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

pub(in crate::project) fn same_key(typed: &str, key: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    typed.len() == key.len() && typed.bytes().map(plain).eq(key.bytes().map(plain))
}

/// Text with its spaces and line breaks closed up.
pub fn one_line(key: &str, text: &str) -> Result<String, Problem> {
    let line = text.split(char::is_control).map(str::trim).filter(|part| !part.is_empty());
    let line = line.collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        0 => Err(Problem::new(format!("`{key}` is empty")).hint("fill it in, or remove it")),
        1..=MAX_LINE => Ok(line),
        _ => Err(Problem::new(format!("`{key}` is longer than {MAX_LINE} characters"))),
    }
}

/// Reads a date that starts with its year. A time of day after it is passed over.
pub fn date(text: &str) -> Result<Date, Problem> {
    let day = text.trim().split(['T', 't', ' ']).next().unwrap_or_default();
    let parts: Vec<_> = day.split(['-', '/', '.']).map(|part| part.parse::<i16>().ok()).collect();
    let hint = "write the year, the month and the day: 2027-01-31";
    let [Some(year @ 1000..=9000), Some(month @ 0..100), Some(day @ 0..100)] = parts[..] else {
        let message = format!("\"{}\" is not a date that starts with its year", excerpt(text));
        return Err(Problem::new(message).hint(hint));
    };
    Date::new(year, month as i8, day as i8)
        .map_err(|_| Problem::new(format!("there is no such date as {}", text.trim())).hint(hint))
}
