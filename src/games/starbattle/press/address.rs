//! puzz.link's addresses. After the stars comes a bit for each edge that is a border, five to a
//! digit of base 32: first the edges between columns, and then, afresh, those between rows.

use super::{checked_board, checked_size};
use crate::games::starbattle::Board;
use crate::kit::board::regions::Regions;
use crate::kit::{Extent, Foreign, Size, puzzlink};
use crate::problem::Problem;
use std::collections::HashSet;

const KIND: &str = "starbattle";
const BITS: usize = 5;

pub const FORMAT: Foreign<Board> = Foreign {
    name: puzzlink::FORMAT,
    extent: Extent::Line,
    claims: |line| puzzlink::is_of(line, &[KIND]),
    read,
    write: Some(write),
};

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

fn read(line: &str) -> Result<Board, Problem> {
    let (size, [stars, digits]) = puzzlink::read(line)?;
    let groups = groups(checked_size(size)?);
    let digits: Option<Vec<_>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.filter(|digits| digits.len() == groups.len());
    let digits = digits.ok_or_else(|| {
        puzzlink::damaged(&format!("does not hold the borders of a {size} board"))
    })?;
    let mut borders = HashSet::new();
    for (edges, digit) in groups.iter().zip(digits) {
        borders.extend(
            (0..edges.len()).filter(|&place| digit & bit(place) != 0).map(|place| edges[place]),
        );
    }
    checked_board(Regions::joining(size, |a, b| !borders.contains(&(a, b))), stars)
}

fn write(board: &Board) -> Result<String, Problem> {
    let Board { regions, stars } = board;
    let digit = |edges: Vec<(usize, usize)>| {
        let is_border = |&place: &usize| regions.of(edges[place].0) != regions.of(edges[place].1);
        char::from_digit((0..edges.len()).filter(is_border).map(bit).sum(), 32)
    };
    let digits: String = groups(regions.size()).into_iter().filter_map(digit).collect();
    Ok(puzzlink::write(KIND, regions.size(), &format!("{stars}/{digits}")))
}
