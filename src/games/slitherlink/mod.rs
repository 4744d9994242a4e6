//! Slitherlink: draw one closed loop along the grid's edges, with as many sides of each numbered
//! cell as its clue says.
//!
//! A *place* is a cell, a dot or an edge, on the lattice that [`Feature`] describes.

mod draw;
mod known;
mod plane;
mod rules;
mod techniques;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::board::{Feature, Targets};
use crate::kit::logic::{Contradiction, Value};
use crate::kit::pencil::marking::{MarkPuzzle, Marking};
use crate::kit::pencil::{Look, Medium, Pencil};
use crate::kit::{Cell, Difficulty, Layout, Level, Size, code, size};
use crate::scene::Scene;
use crate::words::Phrase;
use known::Known;
use rules::{Board, HIGHEST_CLUE, SIDES};

pub struct Slitherlink;

impl Pencil for Slitherlink {
    const NAME: &str = "slitherlink";
    const TAG: &str = "SL";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(7, 7)),
        Level::new(Difficulty::Medium, size(10, 10)),
        Level::new(Difficulty::Hard, size(10, 10)),
        Level::new(Difficulty::Expert, size(10, 10)),
    ];
    const LESSON: &str = "SL1MY1EWsKW";
    const TARGETS: Targets = Targets::Edges;
    /// It places its coordinates itself.
    const LETTERED: bool = false;

    type Board = Board;
    type Known = Known;
    type Tool = Marking;

    fn size(board: &Board) -> Size {
        board.size
    }

    fn encode(board: &Board, out: &mut code::Writer) {
        out.put(board.size.cols as u32, 5);
        out.put(board.size.rows as u32, 5);
        for clue in &board.clues {
            out.put(clue.is_some().into(), 1);
            if let Some(clue) = *clue {
                out.put(clue.into(), 3);
            }
        }
    }

    fn decode(bits: &mut code::Reader) -> Option<Board> {
        let size = size(bits.take(5)? as i32, bits.take(5)? as i32);
        let mut clues = vec![None; size.area()];
        for clue in &mut clues {
            if bits.take(1)? == 1 {
                *clue = Some(bits.take_below(usize::from(HIGHEST_CLUE) + 1)? as u8);
            }
        }
        size.is_within(&SIDES).then_some(Board { size, clues })
    }

    fn known(board: &Board) -> Result<Known, Contradiction> {
        Ok(Known::of(board))
    }

    fn is_won(board: &Board, entries: &[Value]) -> bool {
        board.marked(entries).is_won()
    }

    fn clashes(board: &Board, entries: &[Value]) -> Vec<Cell> {
        board.marked(entries).clashes()
    }

    fn grid(board: &Board, medium: Medium) -> Layout {
        draw::grid(board.size, medium)
    }

    fn draw(board: &Board, look: &Look, scene: &mut Scene) {
        draw::draw(board, look, scene);
    }

    fn describe_clue(board: &Board, at: Cell) -> Option<Phrase> {
        let Feature::Cell(at) = Feature::at(at, board.lattice()) else { return None };
        let clue = board.clues[board.size.index(at)]?;
        Some(Phrase::key("slitherlink.clue").with(u32::from(clue)))
    }
}

impl MarkPuzzle for Slitherlink {}
