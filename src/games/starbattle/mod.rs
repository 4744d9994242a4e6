//! Star Battle: place one or two stars in every row, column and region, with no two touching.
//!
//! A *house* is a row, a column or a region.

mod draw;
mod known;
mod techniques;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::board::regions::{CellSet, Regions};
use crate::kit::logic::{Contradiction, NO, Value, YES};
use crate::kit::pencil::marking::{MarkPuzzle, Marking};
use crate::kit::pencil::{Look, Medium, Pencil};
use crate::kit::{Cell, Difficulty, Layout, Level, Size, code, size};
use crate::scene::{Item, Point, Scene};
use crate::words::Phrase;
use known::Known;
use std::ops::RangeInclusive;

/// The lengths that a board's side may have. Boards from elsewhere may be larger than ours.
const SIDES: RangeInclusive<i32> = 4..=14;
const MOST_STARS: u8 = 2;

/// A square, cut into as many regions as it has rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    regions: Regions,
    /// How many each house holds.
    stars: u8,
}

pub struct StarBattle;

impl Pencil for StarBattle {
    const NAME: &str = "starbattle";
    const TAG: &str = "sb";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(6, 6)),
        Level::new(Difficulty::Medium, size(8, 8)),
        Level::new(Difficulty::Hard, size(10, 10)),
        Level::new(Difficulty::Expert, size(10, 10)),
    ];
    const LESSON: &str = "sb1Mr59vhjDYkX";

    type Board = Board;
    type Known = Known;
    type Tool = Marking;

    fn size(board: &Board) -> Size {
        board.regions.size()
    }

    fn encode(board: &Board, out: &mut code::Writer) {
        out.put(Self::size(board).cols as u32, 5);
        out.put(board.stars.into(), 2);
        board.regions.encode(out);
    }

    fn decode(bits: &mut code::Reader) -> Option<Board> {
        let side = Some(bits.take(5)? as i32).filter(|side| SIDES.contains(side))?;
        let stars = Some(bits.take(2)? as u8).filter(|stars| (1..=MOST_STARS).contains(stars))?;
        let regions = Regions::decode(size(side, side), bits)?;
        (regions.all().len() == side as usize).then_some(Board { regions, stars })
    }

    fn known(board: &Board) -> Result<Known, Contradiction> {
        Ok(Known::new(board.regions.all(), board.stars))
    }

    fn is_won(board: &Board, entries: &[Value]) -> bool {
        // With no house over its share, this many stars give every house its share.
        stars_in(entries).count() == board.regions.all().len() * usize::from(board.stars)
            && Self::clashes(board, entries).is_empty()
    }

    fn clashes(board: &Board, entries: &[Value]) -> Vec<Cell> {
        let size = Self::size(board);
        let stars: Vec<_> = stars_in(entries)
            .iter()
            .map(|star| (size.cell(star), board.regions.of(star)))
            .collect();
        let clashes = |&&(at, region): &&(Cell, usize)| {
            let (mut touching, mut houses) = (0, [0; 3]);
            for &(other, its_region) in &stars {
                touching +=
                    u8::from((other.row - at.row).abs() <= 1 && (other.col - at.col).abs() <= 1);
                for (count, shares) in houses.iter_mut().zip([
                    other.row == at.row,
                    other.col == at.col,
                    its_region == region,
                ]) {
                    *count += u8::from(shares);
                }
            }
            // Each count includes the star itself.
            touching > 1 || houses.iter().any(|&count| count > board.stars)
        };
        stars.iter().filter(clashes).map(|&(at, _)| at).collect()
    }

    fn draw_ground(board: &Board, look: &Look, scene: &mut Scene) {
        if look.medium == Medium::Screen {
            board.regions.add_tints(&look.grid, scene);
        }
    }

    fn draw(board: &Board, look: &Look, scene: &mut Scene) {
        draw::add_board(board, look, scene);
    }

    fn describe_clue(board: &Board, at: Cell) -> Option<Phrase> {
        Some(
            Phrase::key("starbattle.in-region")
                .with(board.regions.of(Self::size(board).index(at)) + 1),
        )
    }
}

impl MarkPuzzle for StarBattle {
    const FIRST: Value = NO;

    fn draw_noes(_: &Look, centres: &[Point], scene: &mut Scene) {
        draw::add_dots(centres, scene);
    }

    fn sketch(layout: &Layout, stars: &[Cell], dots: &[Cell]) -> Vec<Item> {
        draw::sketch(layout, stars, dots)
    }
}

fn stars_in(entries: &[Value]) -> CellSet {
    (0..entries.len()).filter(|&cell| entries[cell] == YES).collect()
}
