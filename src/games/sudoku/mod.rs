//! Sudoku: each digit once in every row, column and region. Also X, jigsaw and killer.

mod code;
mod draw;
mod grid;
mod rules;
mod techniques;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::logic::{Contradiction, Value};
use crate::kit::pencil::digits::{DigitPuzzle, Digits};
use crate::kit::pencil::{Look, Pencil};
use crate::kit::{Cell, Difficulty, Lesson, Level, Size, Variant, size};
use crate::scene::Scene;
use crate::words::Phrase;
use grid::Grid;
use rules::{Board, Kind};

pub struct Sudoku;

const fn variant(kind: Kind, lesson: &'static str) -> Variant {
    Variant { name: kind.name(), lesson: Lesson { code: lesson, steps: &[] } }
}

impl Pencil for Sudoku {
    const NAME: &str = "sudoku";
    const TAG: &str = "su";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(9, 9)),
        Level::new(Difficulty::Medium, size(9, 9)),
        Level::new(Difficulty::Hard, size(9, 9)),
        Level::new(Difficulty::Expert, size(9, 9)),
    ];
    const LESSON: &str = "su1MF33K--QeN";
    const VARIANTS: &[Variant] = &[
        variant(Kind::X, "su1MTfeX6j48f"),
        variant(Kind::Jigsaw, "su1MrKXE5XyWzmoZa"),
        variant(Kind::Killer, "su1M4jEhTdVVXNXdbPvqGg"),
    ];

    type Board = Board;
    type Known = Grid;
    type Tool = Digits;

    fn size(board: &Board) -> Size {
        board.rules.size()
    }

    fn variant(board: &Board) -> Option<&'static Variant> {
        Self::VARIANTS.iter().find(|variant| variant.name == board.rules.kind.name())
    }

    fn encode(board: &Board, out: &mut Writer) {
        code::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<Board> {
        code::decode(bits)
    }

    fn given(board: &Board, cell: usize) -> Value {
        board.givens[cell]
    }

    fn known(board: &Board) -> Result<Grid, Contradiction> {
        Grid::new(board)
    }

    fn is_won(board: &Board, entries: &[Value]) -> bool {
        board.rules.is_won(entries)
    }

    fn clashes(board: &Board, entries: &[Value]) -> Vec<Cell> {
        board.rules.clashes(entries).iter().map(|cell| board.rules.size().cell(cell)).collect()
    }

    fn draw_ground(board: &Board, look: &Look, scene: &mut Scene) {
        draw::ground(&board.rules, look, scene);
    }

    fn draw(board: &Board, look: &Look, scene: &mut Scene) {
        draw::lines(&board.rules, look, scene);
    }

    fn describe_clue(Board { rules, .. }: &Board, at: Cell) -> Option<Phrase> {
        let cell = rules.size().index(at);
        let region = rules.regions.of(cell) + 1;
        let key = if rules.kind == Kind::Jigsaw { "sudoku.region" } else { "sudoku.box" };
        let mut said = Phrase::List(vec![Phrase::key(key).with(region)]);
        if rules.houses[rules.diagonals()].iter().any(|diagonal| diagonal.has(cell)) {
            said = said.with(Phrase::key("sudoku.on-diagonal"));
        }
        if rules.kind == Kind::Killer {
            let cage = rules.cages.of(cell);
            let cells = rules.cages.all()[cage].iter().map(|cell| rules.size().cell(cell).into());
            let sum = Phrase::key("sudoku.cage").with(u32::from(rules.sums[cage]));
            said = said.with(sum.with(Phrase::List(cells.collect())));
        }
        Some(said)
    }
}

impl DigitPuzzle for Sudoku {
    const CHAINS: &[&str] = techniques::CHAINS;

    fn digits(board: &Board) -> Value {
        board.rules.side as Value
    }

    fn peers(board: &Board, cell: usize) -> Vec<usize> {
        board.rules.peers[cell].iter().collect()
    }

    fn has_corner_clues(board: &Board) -> bool {
        board.rules.kind == Kind::Killer
    }
}
