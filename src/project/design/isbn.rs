//! Reads an ISBN.

use crate::problem::{Problem, excerpt};

/// The number as it was written, without the letters ISBN, if its check digit is right.
pub(super) fn read(text: &str) -> Result<String, Problem> {
    let upper = text.trim().to_uppercase();
    let number = ["ISBN-13", "ISBN-10", "ISBN"].iter().find_map(|name| upper.strip_prefix(name));
    let number = number.unwrap_or(&upper).trim_start_matches([':', ' ']);
    let marks: Vec<_> = number.chars().filter(|mark| !"-‐‑– ".contains(*mark)).collect();
    let digit = |(index, mark): (usize, &char)| match mark {
        'X' if index == 9 && marks.len() == 10 => Some(10),
        _ => mark.to_digit(10),
    };
    let digits: Vec<_> =
        marks.iter().enumerate().map(digit).collect::<Option<_>>().unwrap_or_default();
    let sum = |weight: fn(u32) -> u32| {
        (0..).zip(&digits).map(|(at, digit)| weight(at) * digit).sum::<u32>()
    };
    let fault = match digits[..] {
        [9, 7, 8 | 9, ..] if digits.len() == 13 && sum(|at| 1 + at % 2 * 2) % 10 == 0 => None,
        _ if digits.len() == 10 && sum(|at| 10 - at) % 11 == 0 => None,
        _ if [10, 13].contains(&digits.len()) => Some("its digits do not agree with the last one"),
        _ => Some("an ISBN has 13 digits, or 10"),
    };
    fault.map_or(Ok(number.to_owned()), |fault| {
        Err(Problem::new(format!("\"{}\" is not an ISBN: {fault}", excerpt(text)))
            .hint("copy it again from where it was issued"))
    })
}

/// An ISBN that has been [`read`], as an EAN. One of ten digits goes under the prefix 978.
pub(super) fn thirteen_digits(isbn: &str) -> [u8; 13] {
    let typed: Vec<_> = isbn.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let mut digits = [9, 7, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    match typed.len() {
        13 => digits.copy_from_slice(&typed),
        _ => digits[3..12].copy_from_slice(&typed[..9]),
    }
    let weighted = digits[..12].iter().zip([1, 3].into_iter().cycle());
    let sum: u32 = weighted.map(|(&digit, weight)| u32::from(digit) * weight).sum();
    digits[12] = ((10 - sum % 10) % 10) as u8;
    digits
}
