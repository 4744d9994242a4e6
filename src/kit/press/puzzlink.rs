//! What puzz.link's addresses share: `https://puzz.link/p?KIND/COLUMNS/ROWS/`, and then the parts
//! that each kind of puzzle has for itself. Its sister sites differ only before the `?`.

use crate::kit::board::regions::Regions;
use crate::kit::{Size, size};
use crate::problem::Problem;
use std::collections::HashSet;

/// For `--format`.
pub const FORMAT: &str = "puzzlink";

/// The kind of puzzle, and the parts after it.
fn parts(line: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let (site, query) = line.split_once('?')?;
    let (kind, rest) = query.split(['#', '&']).next()?.split_once('/')?;
    let kind = kind.trim_end_matches("_edit").trim_end_matches("_play");
    (!site.contains(['{', ' '])).then(|| (kind, rest.split('/')))
}

/// Whether a line is the address of a puzzle with one of these names.
pub fn is_of(line: &str, kinds: &[&str]) -> bool {
    parts(line).is_some_and(|(kind, _)| kinds.contains(&kind))
}

/// An address's size, which is not yet checked, and the `N` parts after it.
pub fn read<const N: usize>(line: &str) -> Result<(Size, [&str; N]), Problem> {
    let parts: Vec<_> = parts(line).into_iter().flat_map(|(_, parts)| parts).collect();
    let side = |text: &str| text.parse::<i16>().ok().map(i32::from);
    let cut_short = || damaged("is cut short");
    let ([cols, rows], rest) = parts.split_first_chunk().ok_or_else(cut_short)?;
    if cols.starts_with(char::is_alphabetic) {
        return Err(Problem::new("this puzz.link address is of a puzzle with changed rules")
            .hint("only the standard rules are read"));
    }
    let (cols, rows) = side(cols).zip(side(rows)).ok_or_else(|| damaged("has no size"))?;
    Ok((size(cols, rows), *rest.first_chunk().ok_or_else(cut_short)?))
}

/// The address of a puzzle. `body` is what follows its size.
pub fn write(kind: &str, size: Size, body: &str) -> String {
    format!("https://puzz.link/p?{kind}/{}/{}/{body}", size.cols, size.rows)
}

/// Regions are a bit for each edge that is a border, this many to a digit of base 32: first the
/// edges between columns, and then, afresh, those between rows.
const BITS: usize = 5;

/// The two cells of each edge, in the groups that the digits stand for.
fn groups(size: Size) -> Vec<Vec<(usize, usize)>> {
    let cols = size.cols as usize;
    let upright: Vec<_> = (0..size.area())
        .filter(|cell| (cell + 1) % cols != 0)
        .map(|cell| (cell, cell + 1))
        .collect();
    let level: Vec<_> = (0..size.area() - cols).map(|cell| (cell, cell + cols)).collect();
    upright.chunks(BITS).chain(level.chunks(BITS)).map(Vec::from).collect()
}

fn bit(place: usize) -> u32 {
    1 << (BITS - 1 - place)
}

pub fn read_regions(size: Size, digits: &str) -> Result<Regions, Problem> {
    let groups = groups(size);
    let digits: Option<Vec<_>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.filter(|digits| digits.len() == groups.len());
    let digits =
        digits.ok_or_else(|| damaged(&format!("does not hold the borders of a {size} board")))?;
    let mut borders = HashSet::new();
    for (edges, digit) in groups.iter().zip(digits) {
        let places = (0..edges.len()).filter(|&place| digit & bit(place) != 0);
        borders.extend(places.map(|place| edges[place]));
    }
    Ok(Regions::joining(size, |a, b| !borders.contains(&(a, b))))
}

pub fn write_regions(regions: &Regions) -> String {
    let digit = |edges: Vec<(usize, usize)>| {
        let is_border = |&place: &usize| regions.of(edges[place].0) != regions.of(edges[place].1);
        char::from_digit((0..edges.len()).filter(is_border).map(bit).sum(), 32)
    };
    groups(regions.size()).into_iter().filter_map(digit).collect()
}

/// `fault` goes on from "this puzz.link address".
pub fn damaged(fault: &str) -> Problem {
    Problem::new(format!("this puzz.link address {fault}")).hint("copy it again, whole")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_of_every_sister_site_are_read() {
        for start in
            ["https://puzz.link/p?loop", "http://pzv.jp/p.html?loop_edit", "puzz.link/p?loop"]
        {
            let address = format!("{start}/6/5/2/abc/#top");
            assert!(is_of(&address, &["loop"]) && !is_of(&address, &["star"]));
            assert_eq!(read(&address).unwrap(), (size(6, 5), ["2", "abc"]));
        }
    }

    #[test]
    fn a_damaged_address_says_how() {
        let fault = |query| read::<1>(&format!("https://puzz.link/p?{query}")).unwrap_err().message;
        assert!(fault("loop/6/5").ends_with("is cut short"));
        assert!(fault("loop/6/abc/1").ends_with("has no size"));
        assert!(fault("loop/v:/6/5/abc").ends_with("changed rules"));
    }
}
