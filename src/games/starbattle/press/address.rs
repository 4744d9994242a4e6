//! puzz.link's addresses. After the size come the stars, and then the regions.

use super::{checked_board, checked_size};
use crate::games::starbattle::Board;
use crate::kit::{Extent, Foreign, puzzlink};
use crate::problem::Problem;

const KIND: &str = "starbattle";

pub const FORMAT: Foreign<Board> = Foreign {
    name: puzzlink::FORMAT,
    extent: Extent::Line,
    claims: |line| puzzlink::is_of(line, &[KIND]),
    read,
    write: Some(write),
};

fn read(line: &str) -> Result<Board, Problem> {
    let (size, [stars, borders]) = puzzlink::read(line)?;
    checked_board(puzzlink::read_regions(checked_size(size)?, borders)?, stars)
}

fn write(Board { regions, stars }: &Board) -> Result<String, Problem> {
    let body = format!("{stars}/{}", puzzlink::write_regions(regions));
    Ok(puzzlink::write(KIND, regions.size(), &body))
}
