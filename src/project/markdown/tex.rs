//! A formula's TeX, read once for the site and for books.

use crate::problem::Problem;
use pulldown_latex::event::Event;
use pulldown_latex::{Parser, Storage};

/// The most bytes in one formula. The parser's depth grows with its length.
const LONGEST: usize = 2_000;

/// The parts of a formula, in reading order.
pub fn read<'a>(tex: &'a str, storage: &'a Storage) -> Result<Vec<Event<'a>>, Problem> {
    if tex.len() > LONGEST {
        return Err(unreadable(&format!("it is longer than {LONGEST} characters")));
    }
    Parser::new(tex, storage).collect::<Result<_, _>>().map_err(|error| {
        let text = error.to_string();
        unreadable(text.lines().next().unwrap_or_default().trim_start_matches("parsing error: "))
    })
}

/// The problem of a formula that cannot be set.
pub fn unreadable(cause: &str) -> Problem {
    Problem::new(format!("cannot read this maths: {cause}"))
        .hint("mend the TeX; for a dollar sign, write \\$")
}
