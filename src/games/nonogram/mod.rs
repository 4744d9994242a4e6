//! Nonograms: fill cells so that each row and column shows its runs, and a picture appears.

mod draw;
mod known;
mod line;
mod picture;
mod rules;
mod techniques;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::board::Line;
use crate::kit::logic::{Contradiction, Value};
use crate::kit::pencil::marking::{MarkPuzzle, Marking};
use crate::kit::pencil::{Look, Medium, Pencil};
use crate::kit::{Cell, Difficulty, Layout, Level, Size, code, size};
use crate::scene::Scene;
use crate::words::Phrase;
use known::Known;
use line::Clue;
use picture::Picture;
use rules::{Board, Grid, SIDES};

pub struct Nonogram;

impl Pencil for Nonogram {
    const NAME: &str = "nonogram";
    const TAG: &str = "NG";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(10, 10)),
        Level::new(Difficulty::Medium, size(15, 15)),
        Level::new(Difficulty::Hard, size(20, 20)),
        Level::new(Difficulty::Expert, size(25, 25)),
    ];
    const LESSON: &str = "NG1MUV6KipqkiIiIksg";
    const LETTERED: bool = false;

    type Board = Board;
    type Known = Known;
    type Tool = Marking;

    fn size(board: &Board) -> Size {
        board.size
    }

    fn encode(board: &Board, out: &mut code::Writer) {
        out.put(board.size.cols as u32, 6);
        out.put(board.size.rows as u32, 6);
        for clue in board.clues.iter() {
            out.put_number(clue.runs().len() as u32);
            clue.runs().iter().for_each(|&run| out.put_number(u32::from(run) - 1));
        }
        out.put(board.picture.is_some().into(), 1);
        if let Some(picture) = &board.picture {
            picture.encode(&board.clues, out);
        }
    }

    fn decode(bits: &mut code::Reader) -> Option<Board> {
        let size = size(bits.take(6)? as i32, bits.take(6)? as i32);
        let mut clues = Vec::new();
        for line in Line::all(size) {
            let mut clue = Clue::default();
            for _ in 0..bits.take_number()? {
                clue = clue.with(bits.take_number()? + 1, line.length(size))?;
            }
            clues.push(clue);
        }
        let has_picture = bits.take(1)? == 1;
        let picture = if has_picture { Some(Picture::decode(size, &clues, bits)?) } else { None };
        size.is_within(&SIDES).then(|| Board { size, clues: clues.into(), picture })
    }

    fn known(board: &Board) -> Result<Known, Contradiction> {
        Ok(Known::of(board))
    }

    fn is_won(board: &Board, entries: &[Value]) -> bool {
        Grid::filled(board.size, entries).clues() == board.clues
    }

    fn grid(board: &Board, medium: Medium) -> Layout {
        draw::grid(board, medium)
    }

    fn draw(board: &Board, look: &Look, scene: &mut Scene) {
        draw::draw(board, look, scene);
    }

    fn describe_clue(board: &Board, at: Cell) -> Option<Phrase> {
        let [row, col] = Line::through(at).map(|line| board.clues[line.index(board.size)]);
        Some(Phrase::key("nonogram.clues").with(row).with(col))
    }

    fn won(board: &Board) -> Phrase {
        match &board.picture {
            Some(picture) => Phrase::key("nonogram.won-picture").with(picture.name.clone()),
            None => Phrase::key("nonogram.won"),
        }
    }
}

impl MarkPuzzle for Nonogram {
    const STRAIGHT: bool = true;
}
